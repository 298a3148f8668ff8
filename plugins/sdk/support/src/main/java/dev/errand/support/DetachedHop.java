package dev.errand.support;

import dev.errand.http.Cookie;
import dev.errand.http.Hop;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.Network;
import dev.errand.model.Headers;
import dev.errand.plugin.Cancellation;
import dev.errand.transport.Send;
import java.net.URI;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request for another thread to send. A {@link Send} must stay on its lane, so this goes straight to the engine. */
public final class DetachedHop {
    private DetachedHop() {}

    /** With the lane's auth and cookies as they are now, and no body or time limit. It asks for no compression. */
    public static Hop of(HttpRequest plain, Send send, Cancellation stop) {
        Http http = send.host().get(Http.class);
        HttpRequest request = http.authorize(plain, send);
        Headers headers = request.headers()
                .without("Accept-Encoding")
                .without("Content-Length")
                .without("Transfer-Encoding")
                .withDefault("Host", request.url().authority())
                .withDefault("User-Agent", "errand/" + send.host().version());
        URI proxy = send.host().get(Network.class).proxyFor(request.url());
        if (proxy == null || !proxy.getScheme().equals("http")) {
            headers = headers.without("Proxy-Authorization");
        }
        String cookies = Stream.concat(
                        headers.values("Cookie").stream(),
                        http.cookies(send).matching(request.url()).stream().map(Cookie::pair))
                .collect(Collectors.joining("; "));
        return Hop.builder(request.method(), request.url(), stop)
                .headers(cookies.isEmpty() ? headers : headers.without("Cookie").plus("Cookie", cookies))
                .verifyTls(request.verifyTls())
                .version(request.version())
                .build();
    }
}
