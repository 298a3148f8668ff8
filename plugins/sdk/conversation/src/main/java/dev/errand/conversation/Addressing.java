package dev.errand.conversation;

import dev.errand.model.Fields;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * How a protocol's waits and message scripts pick messages by more than their content.
 *
 * @param key the key of their rows, and the {@link Packet#facts fact} that it is compared with
 * @param covers takes the key's value and the fact
 * @param prelude one line of JavaScript that adds the protocol's members to {@code pm}
 */
public record Addressing(String key, BiPredicate<String, String> covers, String prelude) {
    /** For a protocol whose messages are content alone. */
    public static final Addressing NONE = new Addressing("", (wanted, actual) -> true, "");

    Predicate<Packet> filter(Fields row) {
        String wanted = row.text(key).strip();
        return packet -> wanted.isEmpty()
                || covers.test(wanted, String.valueOf(packet.facts().get(key)));
    }

    /** The end of a wait's name, with variables left as written. */
    String description(Fields row) {
        String wanted = row.literal(key, "").strip();
        return wanted.isEmpty() ? "" : " (" + key + " " + wanted + ")";
    }
}
