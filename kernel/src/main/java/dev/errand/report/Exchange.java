package dev.errand.report;

import dev.errand.model.Headers;
import org.jspecify.annotations.Nullable;

/** One hop of a request as it went out and came back, masked whatever {@code --mask} says. Experimental. */
public final class Exchange {
    private final String method;
    private final String url;
    private final String role;
    private final boolean http;
    private final Headers requestHeaders;
    private final Body requestBody;
    private final @Nullable Integer status;
    private final String reason;
    private final Headers responseHeaders;
    private final Body responseBody;
    private final @Nullable String error;
    private final double startedAt;
    private final Timings timings;

    private Exchange(Builder builder) {
        method = builder.method;
        url = builder.url;
        role = builder.role;
        http = builder.http;
        requestHeaders = builder.requestHeaders;
        requestBody = builder.requestBody;
        status = builder.status;
        reason = builder.reason;
        responseHeaders = builder.responseHeaders;
        responseBody = builder.responseBody;
        error = builder.error;
        startedAt = builder.startedAt;
        timings = builder.timings;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String method, String url) {
        return new Builder(method, url);
    }

    public String method() {
        return method;
    }

    public String url() {
        return url;
    }

    /** Empty for the request's own last hop; else why it was sent, such as {@code redirect}, {@code pm.sendRequest} or {@code try 1}. */
    public String role() {
        return role;
    }

    /** Whether it is HTTP, and so has a {@link #curl()} line and a place in a HAR file. */
    public boolean http() {
        return http;
    }

    public Headers requestHeaders() {
        return requestHeaders;
    }

    public Body requestBody() {
        return requestBody;
    }

    /** Null when nothing came back. */
    public @Nullable Integer status() {
        return status;
    }

    public String reason() {
        return reason;
    }

    public Headers responseHeaders() {
        return responseHeaders;
    }

    public Body responseBody() {
        return responseBody;
    }

    /** Why nothing, or not all, came back; or null. */
    public @Nullable String error() {
        return error;
    }

    /** Unix epoch milliseconds. */
    public double startedAt() {
        return startedAt;
    }

    public Timings timings() {
        return timings;
    }

    /** One line for a POSIX shell that sends it again, once what is masked is filled in; null unless it is {@link #http()}. */
    public @Nullable String curl() {
        return http ? Curl.line(this) : null;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(method, url)
                .role(role)
                .http(http)
                .requestHeaders(requestHeaders)
                .requestBody(requestBody)
                .status(status)
                .reason(reason)
                .responseHeaders(responseHeaders)
                .responseBody(responseBody)
                .error(error)
                .startedAt(startedAt)
                .timings(timings);
    }

    /** Each method sets what the method of the same name on {@link Exchange} returns. Not thread-safe. */
    public static final class Builder {
        private final String method;
        private final String url;
        private String role = "";
        private boolean http = true;
        private Headers requestHeaders = Headers.NONE;
        private Body requestBody = Body.NONE;
        private @Nullable Integer status;
        private String reason = "";
        private Headers responseHeaders = Headers.NONE;
        private Body responseBody = Body.NONE;
        private @Nullable String error;
        private double startedAt;
        private Timings timings = Timings.UNKNOWN;

        private Builder(String method, String url) {
            this.method = method;
            this.url = url;
        }

        public Builder role(String role) {
            this.role = role;
            return this;
        }

        public Builder http(boolean http) {
            this.http = http;
            return this;
        }

        public Builder requestHeaders(Headers requestHeaders) {
            this.requestHeaders = requestHeaders;
            return this;
        }

        public Builder requestBody(Body requestBody) {
            this.requestBody = requestBody;
            return this;
        }

        public Builder status(@Nullable Integer status) {
            this.status = status;
            return this;
        }

        public Builder reason(String reason) {
            this.reason = reason;
            return this;
        }

        public Builder responseHeaders(Headers responseHeaders) {
            this.responseHeaders = responseHeaders;
            return this;
        }

        public Builder responseBody(Body responseBody) {
            this.responseBody = responseBody;
            return this;
        }

        public Builder error(@Nullable String error) {
            this.error = error;
            return this;
        }

        public Builder startedAt(double startedAt) {
            this.startedAt = startedAt;
            return this;
        }

        public Builder timings(Timings timings) {
            this.timings = timings;
            return this;
        }

        public Exchange build() {
            return new Exchange(this);
        }
    }
}
