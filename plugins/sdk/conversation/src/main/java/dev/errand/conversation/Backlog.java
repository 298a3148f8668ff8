package dev.errand.conversation;

import dev.errand.model.Failure;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Messages that have been read and wait their turn, in bounded memory. */
public final class Backlog<T> {
    static final long MAX_BYTES = 64L << 20;

    /** What holding a message costs besides its bytes. */
    static final int OVERHEAD = 256;

    private final Queue<T> waiting = new ArrayDeque<>();
    private final ToLongFunction<T> weight;
    private long bytes;

    public Backlog(ToLongFunction<T> weight) {
        this.weight = weight;
    }

    /** Throws a {@link Failure} when those that already wait are past the limit. */
    public void add(T message) {
        if (bytes > MAX_BYTES) {
            throw new Failure("The server sent messages faster than they could be handled: more than "
                    + (MAX_BYTES >> 20) + " MB were waiting");
        }
        waiting.add(message);
        bytes += weight.applyAsLong(message) + OVERHEAD;
    }

    public @Nullable T poll() {
        T message = waiting.poll();
        bytes -= message == null ? 0 : weight.applyAsLong(message) + OVERHEAD;
        return message;
    }

    int size() {
        return waiting.size();
    }
}
