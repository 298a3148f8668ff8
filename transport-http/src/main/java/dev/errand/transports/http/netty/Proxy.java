package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import java.net.URI;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** A proxy's address and credentials. */
record Proxy(boolean socks, String host, int port, @Nullable String userInfo) {
    static final String LOGIN = "Proxy-Authorization";

    /** It reads the authority itself, since {@link URI#getHost} knows no host such as {@code my_proxy}. */
    static Proxy of(URI uri) {
        String authority = uri.getAuthority();
        int at = authority.lastIndexOf('@');
        int colon = authority.lastIndexOf(':');
        return new Proxy(
                uri.getScheme().equals("socks5"),
                authority.substring(at + 1, colon),
                Integer.parseInt(authority.substring(colon + 1)),
                at < 0 ? null : authority.substring(0, at));
    }

    Headers authorize(Headers headers) {
        if (userInfo == null) {
            return headers;
        }
        return headers.withDefault(LOGIN, "Basic " + Base64.getEncoder().encodeToString(userInfo.getBytes(UTF_8)));
    }

    static Failure wantsCredentials() {
        return new Failure("Proxy requires authentication (407). Add credentials to the proxy URL, as in"
                + " --proxy http://user:password@host:port (only Basic auth is supported).");
    }

    static Failure refused(HttpUrl url, String answer) {
        return new Failure("Proxy refused tunnel to " + url.host() + ":" + url.port() + ": " + answer);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
