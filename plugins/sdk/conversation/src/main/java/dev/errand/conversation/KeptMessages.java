package dev.errand.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.report.ConsoleLine;
import dev.errand.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first messages of a conversation, which become the response's body. */
public final class KeptMessages {
    static final int MAX_MESSAGES = 1_000;
    static final long MAX_BYTES = 32L << 20;

    private final List<Object> kept = new ArrayList<>();
    private long bytes;
    private long dropped;

    public KeptMessages() {}

    /** Keeps a message of that many bytes, unless it or an earlier one went past the limits. */
    public void add(long size, Supplier<Object> message) {
        bytes += size;
        if (kept.size() < MAX_MESSAGES && bytes <= MAX_BYTES) {
            kept.add(message.get());
        } else {
            dropped++;
        }
    }

    /** What the body lacks and why, or null when it is whole. */
    public @Nullable String shortfall() {
        return dropped == 0
                ? null
                : "The body holds the first " + kept.size() + " of " + (kept.size() + dropped) + " messages (limit "
                        + MAX_MESSAGES + " messages or " + (MAX_BYTES >> 20) + " MB)";
    }

    /** The JSON array. The console is told of what it lacks. */
    public byte[] body(Consumer<ConsoleLine> console) {
        String shortfall = shortfall();
        if (shortfall != null) {
            console.accept(ConsoleLine.warn(shortfall));
        }
        return Json.pretty(kept).getBytes(UTF_8);
    }
}
