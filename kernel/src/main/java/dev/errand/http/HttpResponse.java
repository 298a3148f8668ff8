package dev.errand.http;

import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.report.Timings;
import dev.errand.transport.TimedOut;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A response whose body is still to be read. Closing the body releases the connection. */
public final class HttpResponse {
    private final int status;
    private final String reason;
    private final Headers headers;
    private final InputStream body;
    private final @Nullable MessageChannel channel;
    private final Timings timings;
    private final @Nullable Headers sentHeaders;

    private HttpResponse(Builder builder) {
        status = builder.status;
        reason = builder.reason;
        headers = builder.headers;
        body = builder.body;
        channel = builder.channel;
        timings = builder.timings;
        sentHeaders = builder.sentHeaders;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(int status) {
        return new Builder(status);
    }

    /** The status code. */
    public int status() {
        return status;
    }

    /** The reason phrase; an engine leaves it empty when the server sent none. */
    public String reason() {
        return reason;
    }

    /** The headers as received. */
    public Headers headers() {
        return headers;
    }

    /** Gives bytes as they arrive. Reading throws {@link TimedOut} at the deadline, and another {@link Failure} when the body breaks off. */
    public InputStream body() {
        return body;
    }

    /** The channel of an upgrade that succeeded, else null. The deadline does not cover it. */
    public @Nullable MessageChannel channel() {
        return channel;
    }

    /** The times of DNS, connect and TLS, as far as the engine knows them. The others are not read. */
    public Timings timings() {
        return timings;
    }

    /** The request's headers where the engine changed those of the hop, as for a handshake; else null. */
    public @Nullable Headers sentHeaders() {
        return sentHeaders;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(status)
                .reason(reason)
                .headers(headers)
                .body(body)
                .channel(channel)
                .timings(timings)
                .sentHeaders(sentHeaders);
    }

    /** Each method sets what the method of the same name on {@link HttpResponse} returns. Not thread-safe. */
    public static final class Builder {
        private final int status;
        private String reason = "";
        private Headers headers = Headers.NONE;
        private InputStream body = InputStream.nullInputStream();
        private @Nullable MessageChannel channel;
        private Timings timings = Timings.UNKNOWN;
        private @Nullable Headers sentHeaders;

        private Builder(int status) {
            this.status = status;
        }

        public Builder reason(String reason) {
            this.reason = reason;
            return this;
        }

        public Builder headers(Headers headers) {
            this.headers = headers;
            return this;
        }

        public Builder body(InputStream body) {
            this.body = body;
            return this;
        }

        public Builder channel(@Nullable MessageChannel channel) {
            this.channel = channel;
            return this;
        }

        public Builder timings(Timings timings) {
            this.timings = timings;
            return this;
        }

        public Builder sentHeaders(@Nullable Headers sentHeaders) {
            this.sentHeaders = sentHeaders;
            return this;
        }

        public HttpResponse build() {
            return new HttpResponse(this);
        }
    }
}
