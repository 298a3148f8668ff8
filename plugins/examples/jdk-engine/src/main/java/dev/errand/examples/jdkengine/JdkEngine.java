package dev.errand.examples.jdkengine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.errand.http.Hop;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Makes one hop. Redirects, cookies, auth and decoding happen above an engine, so the client's own stay off. */
final class JdkEngine implements HttpEngine {
    private record Route(
            boolean secure, boolean verifyTls, @Nullable URI proxy, List<KeyManager> identity) {}

    private final Network network;
    private final Map<Route, HttpClient> clients = new ConcurrentHashMap<>();

    JdkEngine(Network network) {
        this.network = network;
    }

    @Override
    public HttpResponse send(Hop hop) {
        List<KeyManager> identity =
                hop.keyManager() != null ? List.of(hop.keyManager()) : List.of(network.keyManagers(hop.url()));
        URI proxy = hop.proxy() != null ? hop.proxy() : network.proxyFor(hop.url());
        Route route = new Route(hop.url().isSecure(), hop.verifyTls(), proxy, identity);
        var pending = clients.computeIfAbsent(route, this::client).sendAsync(request(hop), BodyHandlers.ofPublisher());
        var response = Waiting.result(pending, hop);
        List<Header> headers = new ArrayList<>();
        response.headers()
                .map()
                .forEach((name, values) -> values.forEach(
                        value -> headers.add(new Header(name, Header.decode(value.getBytes(ISO_8859_1))))));
        headers.removeIf(header -> header.name().startsWith(":"));
        Body body = new Body(hop);
        response.body().subscribe(body);
        return HttpResponse.builder(response.statusCode())
                .headers(new Headers(headers))
                .body(body)
                .build();
    }

    private HttpClient client(Route route) {
        HttpClient.Builder client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY);
        URI proxy = route.proxy();
        if (proxy != null) {
            if (!proxy.getScheme().equals("http") || proxy.getHost() == null || proxy.getUserInfo() != null) {
                throw new Failure("The JDK engine takes only http:// proxies without credentials");
            }
            client.proxy(ProxySelector.of(new InetSocketAddress(proxy.getHost(), proxy.getPort())));
        }
        try {
            if (route.secure()) {
                SSLContext tls = SSLContext.getInstance("TLS");
                tls.init(route.identity().toArray(KeyManager[]::new), network.trustManagers(route.verifyTls()), null);
                client.sslContext(tls);
            }
            return client.build();
        } catch (GeneralSecurityException e) {
            throw new Failure("Could not set up TLS: " + e.getMessage(), e);
        }
    }

    private static HttpRequest request(Hop hop) {
        HttpUrl url = hop.url();
        if (hop.version().equals("http2")) {
            throw new Failure("The JDK engine can't insist on HTTP/2. Set settings.httpVersion to auto.");
        }
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url.origin() + escaped(url.target())))
                    .version(
                            url.isSecure() && hop.version().equals("auto")
                                    ? HttpClient.Version.HTTP_2
                                    : HttpClient.Version.HTTP_1_1)
                    .method(hop.method(), BodyPublishers.ofByteArray(hop.body()));
            for (Header header : hop.headers().without("Content-Length").all()) {
                if (!US_ASCII.newEncoder().canEncode(header.value())) {
                    // The client would send question marks.
                    throw new Failure(
                            "The JDK engine can't send the header '" + header.name() + "', which is not ASCII");
                }
                // The client writes the usual Host itself, and refuses any other.
                if (!header.equals(new Header("Host", url.authority()))) {
                    request.header(header.name(), header.value());
                }
            }
            return request.build();
        } catch (IllegalArgumentException e) {
            throw new Failure("The JDK engine can't send this URL, or one of these headers", e);
        }
    }

    /** Browsers send some characters as they are that {@link URI} rejects. */
    private static String escaped(String target) {
        String escaped = target.replaceAll("%(?!\\p{XDigit}{2})", "%25");
        for (char c : "[]\\^`{|}".toCharArray()) {
            escaped = escaped.replace(
                    String.valueOf(c), "%" + HexFormat.of().withUpperCase().toHexDigits((byte) c));
        }
        return escaped;
    }
}
