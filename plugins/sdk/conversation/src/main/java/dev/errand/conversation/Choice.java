package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import java.util.List;

/** Reads a key that has a few allowed values. */
public final class Choice {
    private Choice() {}

    /** The value, or a {@link Failure} at its place when it is not allowed. */
    public static String of(Fields fields, String key, String absent, String... allowed) {
        String value = fields.literal(key, absent);
        if (List.of(allowed).contains(value)) {
            return value;
        }
        Node place = fields.has(key) ? fields.node().get(key) : fields.node();
        throw new Failure(new Problem(place.position(), "'" + key + "' must be one of " + String.join(", ", allowed)));
    }
}
