package dev.errand.network;

import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.transport.Send;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Where a connection goes.
 *
 * @param url the host and the port; it is secure for TLS
 * @param verifyTls whether the server's certificate and name are checked
 */
public record Endpoint(HttpUrl url, boolean verifyTls) {
    private static final Pattern WITH_PORT = Pattern.compile("[^/?#]*:\\d+([/?#].*)?");

    /**
     * A URL scheme.
     *
     * @param port its usual one, or 0 when a URL must give one
     */
    public record Scheme(String name, boolean tls, int port) {}

    /** The URL with the first scheme, unless it has one. */
    public static String complete(String typed, List<Scheme> schemes) {
        String url = typed.strip();
        if (url.isEmpty()) {
            throw new Failure("URL is empty");
        }
        return url.contains("://") ? url : schemes.get(0).name() + "://" + url;
    }

    /** Reads a {@link #complete} URL as HTTP would, which gives the inherited settings and auth too. */
    public static HttpRequest describe(String url, List<Scheme> schemes, Send send) {
        String name = url.substring(0, url.indexOf("://"));
        String rest = url.substring(name.length() + "://".length());
        Scheme scheme = schemes.stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Failure("Unsupported URL scheme '" + name + "' (use "
                        + schemes.stream().map(Scheme::name).collect(Collectors.joining(" or ")) + ")"));
        HttpRequest request =
                send.host().get(Http.class).describe(send, (scheme.tls() ? "https://" : "http://") + rest);
        if (WITH_PORT.matcher(rest).matches()) {
            return request;
        }
        HttpUrl bare = request.url();
        if (scheme.port() == 0) {
            throw new Failure("The URL has no port: write it as " + name + "://" + bare.host() + ":PORT");
        }
        return request.toBuilder()
                .url(new HttpUrl(bare.scheme(), bare.host(), scheme.port(), "/", null))
                .build();
    }

    public static Endpoint of(HttpRequest request) {
        return new Endpoint(request.url(), request.verifyTls());
    }

    /** The host as TLS names it: without an IPv6 address's brackets or a final dot. */
    public String serverName() {
        return url.host().replaceAll("[\\[\\]]|\\.$", "");
    }

    @Override
    public String toString() {
        return url.host() + ":" + url.port();
    }
}
