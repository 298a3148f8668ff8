package dev.errand.conversation;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.errand.report.ConsoleLine;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The first messages of a conversation, which become the response's body. */
public final class KeptMessages {
    static final int MAX_MESSAGES = 1_000;
    static final long MAX_BYTES = 32L << 20;

    private final JsonArray kept = new JsonArray();
    private long bytes;
    private long dropped;

    public KeptMessages() {}

    /** Keeps a message of that many bytes, unless it or an earlier one went past the limits. */
    public void add(long size, Supplier<JsonElement> message) {
        bytes += size;
        if (kept.size() < MAX_MESSAGES && bytes <= MAX_BYTES) {
            kept.add(message.get());
        } else {
            dropped++;
        }
    }

    /** The JSON array. The console is told of what it lacks. */
    public byte[] body(Consumer<ConsoleLine> console) {
        if (dropped > 0) {
            console.accept(ConsoleLine.warn("The body holds the first " + kept.size() + " of " + (kept.size() + dropped)
                    + " messages (limit " + MAX_MESSAGES + " messages or " + (MAX_BYTES >> 20) + " MB)"));
        }
        return Json.body(kept);
    }
}
