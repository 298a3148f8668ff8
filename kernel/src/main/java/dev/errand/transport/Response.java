package dev.errand.transport;

import dev.errand.model.Headers;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came back, in HTTP's terms whatever the protocol. */
public final class Response {
    private final int status;
    private final String reason;
    private final Headers headers;
    private final byte[] body;
    private final long downloadedBytes;
    private final @Nullable Duration duration;
    private final @Nullable List<Event> events;
    private final @Nullable Boolean failed;
    private final @Nullable String incomplete;

    private Response(Builder builder) {
        status = builder.status;
        reason = builder.reason;
        headers = builder.headers;
        body = builder.body;
        downloadedBytes = builder.downloadedBytes;
        duration = builder.duration;
        events = builder.events;
        failed = builder.failed;
        incomplete = builder.incomplete;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(int status) {
        return new Builder(status);
    }

    /** The status code. */
    public int status() {
        return status;
    }

    /** The reason phrase. */
    public String reason() {
        return reason;
    }

    /** The headers. */
    public Headers headers() {
        return headers;
    }

    /** The decoded body, whose length is the result's size. Not copied; do not change it. */
    public byte[] body() {
        return body;
    }

    /** The time on the network; null to have errand time the whole send. */
    public @Nullable Duration duration() {
        return duration;
    }

    /** The events of a stream; null for any other response. */
    public @Nullable List<Event> events() {
        return events;
    }

    /** Whether the request fails when it has no tests; null for a status of 400 or more. */
    public @Nullable Boolean failed() {
        return failed;
    }

    /** The body as text in its {@link #charset()}, without a byte order mark. */
    public String text() {
        String text = new String(body, charset());
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** What the {@code charset} of its {@code Content-Type} means on the web, when Java has that; else UTF-8. */
    public Charset charset() {
        return WebCharsets.of(headers.values("Content-Type"));
    }

    /** The limit that cut its body or events, in words; null when it is whole. An {@link EventLog} says so itself. */
    public @Nullable String incomplete() {
        return incomplete;
    }

    /** The size of the body as it came, before decompression; that of {@link #body()} unless the transport says. */
    public long downloadedBytes() {
        return downloadedBytes < 0 ? body.length : downloadedBytes;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(status)
                .reason(reason)
                .headers(headers)
                .body(body)
                .downloadedBytes(downloadedBytes)
                .duration(duration)
                .events(events)
                .failed(failed)
                .incomplete(incomplete);
    }

    /** Each method sets what the method of the same name on {@link Response} returns. Not thread-safe. */
    public static final class Builder {
        private final int status;
        private String reason = "";
        private Headers headers = Headers.NONE;
        private byte[] body = new byte[0];
        private long downloadedBytes = -1;
        private @Nullable Duration duration;
        private @Nullable List<Event> events;
        private @Nullable Boolean failed;
        private @Nullable String incomplete;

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

        public Builder body(byte[] body) {
            this.body = body;
            return this;
        }

        public Builder downloadedBytes(long downloadedBytes) {
            this.downloadedBytes = downloadedBytes;
            return this;
        }

        public Builder duration(@Nullable Duration duration) {
            this.duration = duration;
            return this;
        }

        public Builder events(@Nullable List<Event> events) {
            this.events = events;
            return this;
        }

        public Builder failed(@Nullable Boolean failed) {
            this.failed = failed;
            return this;
        }

        public Builder incomplete(@Nullable String incomplete) {
            this.incomplete = incomplete;
            return this;
        }

        public Response build() {
            return new Response(this);
        }
    }
}
