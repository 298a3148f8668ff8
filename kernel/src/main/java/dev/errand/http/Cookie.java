package dev.errand.http;

import dev.errand.model.Header;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A cookie. */
public final class Cookie {
    private final String name;
    private final String value;
    private final String domain;
    private final String path;
    private final @Nullable Instant expires;
    private final @Nullable Duration maxAge;
    private final boolean hostOnly;
    private final boolean secure;
    private final boolean httpOnly;

    private Cookie(Builder builder) {
        name = builder.name;
        value = builder.value;
        domain = builder.domain;
        path = builder.path;
        expires = builder.expires;
        maxAge = builder.maxAge;
        hostOnly = builder.hostOnly;
        secure = builder.secure;
        httpOnly = builder.httpOnly;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String name, String value) {
        return new Builder(name, value);
    }

    /** The name. */
    public String name() {
        return Header.readable(name);
    }

    /** The value. */
    public String value() {
        return Header.readable(value);
    }

    /** Its part of a {@code Cookie} header, which {@link Header#encode} turns into the bytes that the server set. */
    public String pair() {
        return name.isEmpty() ? value : name + "=" + value;
    }

    /** Without a leading dot. */
    public String domain() {
        return domain;
    }

    /** The path. */
    public String path() {
        return path;
    }

    /** Null for a session cookie. */
    public @Nullable Instant expires() {
        return expires;
    }

    /** The {@code Max-Age} attribute, which {@link #expires()} already reflects; null without one. */
    public @Nullable Duration maxAge() {
        return maxAge;
    }

    /** Whether subdomains do not get it. */
    public boolean hostOnly() {
        return hostOnly;
    }

    /** The {@code Secure} attribute. */
    public boolean secure() {
        return secure;
    }

    /** The {@code HttpOnly} attribute. */
    public boolean httpOnly() {
        return httpOnly;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(name, value)
                .domain(domain)
                .path(path)
                .expires(expires)
                .maxAge(maxAge)
                .hostOnly(hostOnly)
                .secure(secure)
                .httpOnly(httpOnly);
    }

    /** Each method sets what the method of the same name on {@link Cookie} returns. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final String value;
        private String domain = "";
        private String path = "/";
        private @Nullable Instant expires;
        private @Nullable Duration maxAge;
        private boolean hostOnly = true;
        private boolean secure;
        private boolean httpOnly;

        private Builder(String name, String value) {
            this.name = name;
            this.value = value;
        }

        public Builder domain(String domain) {
            this.domain = domain;
            return this;
        }

        public Builder path(String path) {
            this.path = path;
            return this;
        }

        public Builder expires(@Nullable Instant expires) {
            this.expires = expires;
            return this;
        }

        public Builder maxAge(@Nullable Duration maxAge) {
            this.maxAge = maxAge;
            return this;
        }

        public Builder hostOnly(boolean hostOnly) {
            this.hostOnly = hostOnly;
            return this;
        }

        public Builder secure(boolean secure) {
            this.secure = secure;
            return this;
        }

        public Builder httpOnly(boolean httpOnly) {
            this.httpOnly = httpOnly;
            return this;
        }

        public Cookie build() {
            return new Cookie(this);
        }
    }
}
