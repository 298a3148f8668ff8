package dev.errand.http;

import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.plugin.Cancellation;
import dev.errand.transport.Deadline;
import java.net.URI;
import javax.net.ssl.KeyManager;
import org.jspecify.annotations.Nullable;

/** A request to send through {@link Http}. */
public final class HttpRequest {
    private final String method;
    private final HttpUrl url;
    private final @Nullable String shownUrl;
    private final String role;
    private final @Nullable String userInfo;
    private final Headers headers;
    private final byte[] body;
    private final @Nullable Headers automaticHeaders;
    private final @Nullable Fields auth;
    private final Deadline deadline;
    private final @Nullable Cancellation cancellation;
    private final boolean followRedirects;
    private final long maxRedirects;
    private final @Nullable RedirectRule redirectRule;
    private final boolean cookies;
    private final boolean decompress;
    private final boolean verifyTls;
    private final String version;
    private final boolean hostNamesServer;
    private final @Nullable URI proxy;
    private final @Nullable KeyManager keyManager;

    private HttpRequest(Builder builder) {
        method = builder.method;
        url = builder.url;
        shownUrl = builder.shownUrl;
        role = builder.role;
        userInfo = builder.userInfo;
        headers = builder.headers;
        body = builder.body;
        automaticHeaders = builder.automaticHeaders;
        auth = builder.auth;
        deadline = builder.deadline;
        cancellation = builder.cancellation;
        followRedirects = builder.followRedirects;
        maxRedirects = builder.maxRedirects;
        redirectRule = builder.redirectRule;
        cookies = builder.cookies;
        decompress = builder.decompress;
        verifyTls = builder.verifyTls;
        version = builder.version;
        hostNamesServer = builder.hostNamesServer;
        proxy = builder.proxy;
        keyManager = builder.keyManager;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String method, HttpUrl url) {
        return new Builder(method, url);
    }

    /** The method. */
    public String method() {
        return method;
    }

    /** Where it goes. */
    public HttpUrl url() {
        return url;
    }

    /** The URL that the result shows. Null for a side request, such as a token call, that is not reported. */
    public @Nullable String shownUrl() {
        return shownUrl;
    }

    /** Why a side request is sent, such as {@code token}, for the exchanges that reports show. */
    public String role() {
        return role;
    }

    /** The decoded {@code user:password} of the URL, sent as Basic auth unless there is other auth; null for none. */
    public @Nullable String userInfo() {
        return userInfo;
    }

    /** The user's headers and those of the body and auth. */
    public Headers headers() {
        return headers;
    }

    /** The body. Not copied; do not change it. */
    public byte[] body() {
        return body;
    }

    /**
     * Added unless {@link #headers()} has the name; null for the usual {@code User-Agent} and {@code Accept} ones. A
     * {@code Content-Length} among them asks for that header whatever the method; its value is computed.
     */
    public @Nullable Headers automaticHeaders() {
        return automaticHeaders;
    }

    /** The {@code auth} map, whose {@code type} names an {@link AuthScheme}; null for none. */
    public @Nullable Fields auth() {
        return auth;
    }

    /** Covers every hop and the reading of the body. The time that auth takes is added to it. */
    public Deadline deadline() {
        return deadline;
    }

    /** Ends the request and the reading of its body early, in place of the send's own; null for that one. */
    public @Nullable Cancellation cancellation() {
        return cancellation;
    }

    /** Whether redirects are followed. */
    public boolean followRedirects() {
        return followRedirects;
    }

    /** How many are followed. */
    public long maxRedirects() {
        return maxRedirects;
    }

    /** Changes how a redirect is followed; null for the usual rules. */
    public @Nullable RedirectRule redirectRule() {
        return redirectRule;
    }

    /** Whether the unit's cookie jar is read and written. */
    public boolean cookies() {
        return cookies;
    }

    /** Whether content codings are asked for and decoded. */
    public boolean decompress() {
        return decompress;
    }

    /** Whether the server's certificate and name are checked. */
    public boolean verifyTls() {
        return verifyTls;
    }

    /** {@code auto}, {@code http1} or {@code http2}. */
    public String version() {
        return version;
    }

    /** Whether the name in a {@code Host} header is also the {@link Hop#serverName() TLS server's}. */
    public boolean hostNamesServer() {
        return hostNamesServer;
    }

    /** Its own {@link Hop#proxy() proxy}, for every hop; null for that of the options. */
    public @Nullable URI proxy() {
        return proxy;
    }

    /** Its own client certificate, for its origin alone; null for that of the options. */
    public @Nullable KeyManager keyManager() {
        return keyManager;
    }

    /** This request with one more header. */
    public HttpRequest withHeader(String name, String value) {
        return toBuilder().headers(headers.plus(name, value)).build();
    }

    /** This request with encoded {@code name=value} pairs appended to its query, in the shown URL too. */
    public HttpRequest withQuery(String pairs) {
        String old = url.query();
        String query = old == null || old.isEmpty() ? pairs : old + "&" + pairs;
        Builder changed = toBuilder().url(new HttpUrl(url.scheme(), url.host(), url.port(), url.path(), query));
        if (shownUrl != null) {
            int fragment = shownUrl.contains("#") ? shownUrl.indexOf('#') : shownUrl.length();
            String start = shownUrl.substring(0, fragment);
            String joint = !start.contains("?") ? "?" : start.endsWith("?") ? "" : "&";
            changed.shownUrl(start + joint + pairs + shownUrl.substring(fragment));
        }
        return changed.build();
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(method, url)
                .shownUrl(shownUrl)
                .role(role)
                .userInfo(userInfo)
                .headers(headers)
                .body(body)
                .automaticHeaders(automaticHeaders)
                .auth(auth)
                .deadline(deadline)
                .cancellation(cancellation)
                .followRedirects(followRedirects)
                .maxRedirects(maxRedirects)
                .redirectRule(redirectRule)
                .cookies(cookies)
                .decompress(decompress)
                .verifyTls(verifyTls)
                .version(version)
                .hostNamesServer(hostNamesServer)
                .proxy(proxy)
                .keyManager(keyManager);
    }

    /** Each method sets what the method of the same name on {@link HttpRequest} returns. Not thread-safe. */
    public static final class Builder {
        private String method;
        private HttpUrl url;
        private @Nullable String shownUrl;
        private String role = "side request";
        private @Nullable String userInfo;
        private Headers headers = Headers.NONE;
        private byte[] body = new byte[0];
        private @Nullable Headers automaticHeaders;
        private @Nullable Fields auth;
        private Deadline deadline = Deadline.NONE;
        private @Nullable Cancellation cancellation;
        private boolean followRedirects = true;
        private long maxRedirects = 10;
        private @Nullable RedirectRule redirectRule;
        private boolean cookies = true;
        private boolean decompress = true;
        private boolean verifyTls = true;
        private String version = "auto";
        private boolean hostNamesServer;
        private @Nullable URI proxy;
        private @Nullable KeyManager keyManager;

        private Builder(String method, HttpUrl url) {
            this.method = method;
            this.url = url;
        }

        public Builder method(String method) {
            this.method = method;
            return this;
        }

        public Builder url(HttpUrl url) {
            this.url = url;
            return this;
        }

        public Builder shownUrl(@Nullable String shownUrl) {
            this.shownUrl = shownUrl;
            return this;
        }

        public Builder role(String role) {
            this.role = role;
            return this;
        }

        public Builder userInfo(@Nullable String userInfo) {
            this.userInfo = userInfo;
            return this;
        }

        public Builder headers(Headers headers) {
            this.headers = headers;
            return this;
        }

        public Builder body(byte[] body) {
            this.body = body;
            return this;
        }

        public Builder automaticHeaders(@Nullable Headers automaticHeaders) {
            this.automaticHeaders = automaticHeaders;
            return this;
        }

        public Builder auth(@Nullable Fields auth) {
            this.auth = auth;
            return this;
        }

        public Builder deadline(Deadline deadline) {
            this.deadline = deadline;
            return this;
        }

        public Builder cancellation(@Nullable Cancellation cancellation) {
            this.cancellation = cancellation;
            return this;
        }

        public Builder followRedirects(boolean followRedirects) {
            this.followRedirects = followRedirects;
            return this;
        }

        public Builder maxRedirects(long maxRedirects) {
            this.maxRedirects = maxRedirects;
            return this;
        }

        public Builder redirectRule(@Nullable RedirectRule redirectRule) {
            this.redirectRule = redirectRule;
            return this;
        }

        public Builder cookies(boolean cookies) {
            this.cookies = cookies;
            return this;
        }

        public Builder decompress(boolean decompress) {
            this.decompress = decompress;
            return this;
        }

        public Builder verifyTls(boolean verifyTls) {
            this.verifyTls = verifyTls;
            return this;
        }

        public Builder version(String version) {
            this.version = version;
            return this;
        }

        public Builder hostNamesServer(boolean hostNamesServer) {
            this.hostNamesServer = hostNamesServer;
            return this;
        }

        public Builder proxy(@Nullable URI proxy) {
            this.proxy = proxy;
            return this;
        }

        public Builder keyManager(@Nullable KeyManager keyManager) {
            this.keyManager = keyManager;
            return this;
        }

        public HttpRequest build() {
            return new HttpRequest(this);
        }
    }
}
