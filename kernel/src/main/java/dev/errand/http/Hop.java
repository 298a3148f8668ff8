package dev.errand.http;

import dev.errand.model.Headers;
import dev.errand.plugin.Cancellation;
import dev.errand.transport.Deadline;
import java.net.URI;
import javax.net.ssl.KeyManager;
import org.jspecify.annotations.Nullable;

/** One request on the wire, for an {@link HttpEngine}. */
public final class Hop {
    private final String method;
    private final HttpUrl url;
    private final Cancellation cancellation;
    private final Headers headers;
    private final byte[] body;
    private final Deadline deadline;
    private final boolean verifyTls;
    private final String version;
    private final @Nullable String serverName;
    private final @Nullable URI proxy;
    private final @Nullable KeyManager keyManager;

    private Hop(Builder builder) {
        method = builder.method;
        url = builder.url;
        cancellation = builder.cancellation;
        headers = builder.headers;
        body = builder.body;
        deadline = builder.deadline;
        verifyTls = builder.verifyTls;
        version = builder.version;
        serverName = builder.serverName;
        proxy = builder.proxy;
        keyManager = builder.keyManager;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String method, HttpUrl url, Cancellation cancellation) {
        return new Builder(method, url, cancellation);
    }

    /** The method. */
    public String method() {
        return method;
    }

    /** Where it goes. */
    public HttpUrl url() {
        return url;
    }

    /** Ends the hop, and the reading of its body, early. */
    public Cancellation cancellation() {
        return cancellation;
    }

    /** Every header to send, in order, {@code Host} and {@code Content-Length} included. */
    public Headers headers() {
        return headers;
    }

    /** The body. Not copied; do not change it. */
    public byte[] body() {
        return body;
    }

    /** Covers DNS, connecting, TLS and the reading of the body. */
    public Deadline deadline() {
        return deadline;
    }

    /** Whether the server's certificate and name are checked. */
    public boolean verifyTls() {
        return verifyTls;
    }

    /** {@code auto}, {@code http1} or {@code http2}. */
    public String version() {
        return version;
    }

    /** The name that TLS asks for and that the certificate must have, in place of the URL's host; null for that. */
    public @Nullable String serverName() {
        return serverName;
    }

    /** The proxy, in place of what {@link Network#proxyFor} says; null for that. */
    public @Nullable URI proxy() {
        return proxy;
    }

    /** The client certificate, in place of {@link Network#keyManagers(HttpUrl)}; null for that. */
    public @Nullable KeyManager keyManager() {
        return keyManager;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(method, url, cancellation)
                .headers(headers)
                .body(body)
                .deadline(deadline)
                .verifyTls(verifyTls)
                .version(version)
                .serverName(serverName)
                .proxy(proxy)
                .keyManager(keyManager);
    }

    /** Each method sets what the method of the same name on {@link Hop} returns. Not thread-safe. */
    public static final class Builder {
        private String method;
        private HttpUrl url;
        private final Cancellation cancellation;
        private Headers headers = Headers.NONE;
        private byte[] body = new byte[0];
        private Deadline deadline = Deadline.NONE;
        private boolean verifyTls = true;
        private String version = "auto";
        private @Nullable String serverName;
        private @Nullable URI proxy;
        private @Nullable KeyManager keyManager;

        private Builder(String method, HttpUrl url, Cancellation cancellation) {
            this.method = method;
            this.url = url;
            this.cancellation = cancellation;
        }

        public Builder method(String method) {
            this.method = method;
            return this;
        }

        public Builder url(HttpUrl url) {
            this.url = url;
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

        public Builder deadline(Deadline deadline) {
            this.deadline = deadline;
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

        public Builder serverName(@Nullable String serverName) {
            this.serverName = serverName;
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

        public Hop build() {
            return new Hop(this);
        }
    }
}
