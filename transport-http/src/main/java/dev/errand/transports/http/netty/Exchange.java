package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import io.netty.buffer.ByteBuf;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One request and its response on a connection. As a stream it is the body, and reading it runs the loop. */
final class Exchange extends InputStream {
    static final Duration LONGEST_IDLE = Duration.ofSeconds(30);

    private static final Duration LINGER = Duration.ofMillis(10);
    private static final int FULL_BYTES = 256 << 10;
    private static final String IDLE_HINT = "timeout=";

    /** Why a request that got no answer may be sent again. */
    enum Refusal {
        /** The connection ended, and the server may or may not have acted. */
        SILENCE,
        UNPROCESSED,
        WANTS_HTTP1
    }

    private final Hop hop;
    private final Connection connection;
    private final Loop loop;
    private final @Nullable Route route;
    private final ByteBuf unread;
    private @Nullable HttpResponse head;
    private volatile @Nullable Failure failure;
    private volatile boolean released;
    private @Nullable OutOfMemoryError exhaustion;
    private @Nullable Refusal refusal;
    private boolean answering;
    private boolean complete;

    /** Without a route, the connection stays with the caller once the response is complete. */
    Exchange(Hop hop, Connection connection, @Nullable Route route) {
        this.hop = hop;
        this.connection = connection;
        this.route = route;
        loop = connection.link().loop();
        unread = connection.link().alloc().heapBuffer(0);
    }

    /** Sends, and waits for the head. Null once any of an answer has come. */
    @Nullable
    Refusal send() {
        if (hop.deadline().hasPassed()) {
            close();
            throw hop.deadline().failure("Request");
        }
        connection.start(hop, this);
        await(() -> head != null || failure != null);
        return refusal != null || answering ? refusal : Refusal.SILENCE;
    }

    HttpResponse response() {
        if (head == null) {
            close();
            throw requireNonNull(failure);
        }
        return head;
    }

    /** Nobody waits for the body of a redirect or a challenge. If it follows at once, the connection is saved. */
    void lingerIfPassedOver() {
        int status = requireNonNull(head).status();
        if (status / 100 == 3 || status == 401) {
            try {
                loop.await(() -> complete || failure != null, Deadline.after(LINGER), hop.cancellation());
            } catch (Failure cancelled) {
                close();
                throw cancelled;
            }
        }
    }

    void onAnswering() {
        answering = true;
    }

    void onHead(int status, String reason, Iterator<Map.Entry<CharSequence, CharSequence>> fields) {
        List<Header> headers = new ArrayList<>();
        while (fields.hasNext()) {
            Map.Entry<CharSequence, CharSequence> field = fields.next();
            String name = field.getKey().toString();
            if (!name.startsWith(":")) {
                headers.add(new Header(name, text(field.getValue())));
            }
        }
        head = HttpResponse.builder(status)
                .reason(Header.readable(text(reason)))
                .headers(new Headers(headers))
                .body(this)
                .build();
    }

    boolean hasHead() {
        return head != null;
    }

    void onData(ByteBuf data) {
        // A chunked body ends with Netty's empty buffer, whose first copy takes milliseconds.
        if (data.isReadable()) {
            unread.writeBytes(data);
        }
    }

    /** Whether the server should be made to wait for the reader. */
    boolean isFull() {
        return unread.readableBytes() >= FULL_BYTES;
    }

    void onEnd() {
        complete = failure == null && exhaustion == null;
    }

    void onFailure(Failure cause) {
        if (!complete && failure == null) {
            failure = cause;
            released = true;
            connection.close();
        }
    }

    void onRefused(Refusal why, Failure cause) {
        if (head == null && failure == null) {
            refusal = why;
        }
        onFailure(cause);
    }

    /** The connection ended, with the error if there was one. */
    void onLost(@Nullable Throwable cause) {
        if (!complete && failure == null && exhaustion == null) {
            // Noted before anything more is allocated.
            exhaustion = Faults.own(cause);
            onFailure(Faults.lost(hop.url(), answering, cause));
        }
    }

    @Override
    public int read() {
        return fill() ? unread.readUnsignedByte() : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, unread.readableBytes());
        unread.readBytes(into, offset, count);
        return count;
    }

    @Override
    public int available() {
        return unread.readableBytes();
    }

    @Override
    public void close() {
        if (!released) {
            release();
        }
        loop.settle();
    }

    private void release() {
        released = true;
        Duration keep = head != null && complete && loop.isOwnThread() ? idleLimit(head.headers()) : Duration.ZERO;
        if (route != null && !keep.isZero() && connection.isReusable()) {
            connection.resume();
            loop.pool().put(route, connection, keep);
        } else {
            if (!complete) {
                failure = new Failure("The response was closed before its end");
            }
            connection.close();
        }
    }

    private boolean fill() {
        if (!unread.isReadable() && !complete && failure == null) {
            unread.clear();
            connection.resume();
            await(() -> unread.isReadable() || complete || failure != null);
        }
        if (unread.isReadable()) {
            return true;
        }
        if (!complete) {
            Faults.throwIfOwn(exhaustion);
            throw requireNonNull(failure);
        }
        close();
        return false;
    }

    private void await(BooleanSupplier condition) {
        try {
            if (!loop.await(() -> exhaustion != null || condition.getAsBoolean(), hop.deadline(), hop.cancellation())) {
                throw hop.deadline().failure("Request");
            }
            Faults.throwIfOwn(exhaustion);
        } catch (OutOfMemoryError e) {
            exhaustion = e;
            close();
            throw e;
        } catch (Failure e) {
            onFailure(e);
            close();
            throw e;
        }
    }

    /** A second less than the server announces, so that no request sets out just as it closes. */
    static Duration idleLimit(Headers headers) {
        String hint = requireNonNullElse(headers.first("Keep-Alive"), "");
        if (!hint.contains(IDLE_HINT)) {
            return LONGEST_IDLE;
        }
        long seconds = 0;
        for (int i = hint.indexOf(IDLE_HINT) + IDLE_HINT.length();
                i < hint.length() && Character.isDigit(hint.charAt(i));
                i++) {
            seconds = Math.min(seconds * 10 + Character.digit(hint.charAt(i), 10), LONGEST_IDLE.toSeconds() + 1);
        }
        return Duration.ofSeconds(Math.max(0, seconds - 1));
    }

    /** Netty gives one character for each byte. */
    private static String text(CharSequence bytes) {
        return Header.decode(bytes.toString().getBytes(ISO_8859_1));
    }
}
