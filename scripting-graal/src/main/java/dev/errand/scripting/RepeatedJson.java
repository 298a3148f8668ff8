package dev.errand.scripting;

import java.util.HashMap;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * A short path for {@code response.json()}. Iterations and polls get responses that differ only in their values, and
 * the interpreter fills in a literal several times as fast as it runs {@code JSON.parse}.
 */
final class RepeatedJson {
    /** A short run would not win back the time that loading the parser takes. */
    static final int CALLS_TO_BEGIN = 64;

    /** Compiling a literal costs about as much as parsing its text so many times. */
    static final int SIGHTINGS_TO_COMPILE = 12;

    static final int MAX_BYTES = 16 << 10;
    static final int MAX_LAYOUTS = 200;

    private final Context context;
    private final Map<String, Integer> sightings = new HashMap<>();
    private final Map<String, Value> compiled = new HashMap<>();
    private long calls;

    RepeatedJson(Context context) {
        this.context = context;
    }

    /** Counts a call, and says whether {@link #parse} is worth trying. */
    boolean wants(int bytes) {
        return ++calls > CALLS_TO_BEGIN && bytes <= MAX_BYTES;
    }

    /** What {@code JSON.parse} would give, or null to leave the text to it. */
    @Nullable
    Value parse(String text) {
        JsonLayout layout = JsonLayout.of(text);
        Value function = layout == null ? null : functionFor(layout);
        return layout == null || function == null
                ? null
                : function.execute(layout.scalars().toArray());
    }

    private @Nullable Value functionFor(JsonLayout layout) {
        Value function = compiled.get(layout.literal());
        if (function != null || compiled.size() == MAX_LAYOUTS) {
            return function;
        }
        if (sightings.merge(layout.literal(), 1, Integer::sum) >= SIGHTINGS_TO_COMPILE) {
            function = context.eval("js", layout.function());
            compiled.put(layout.literal(), function);
            sightings.remove(layout.literal());
        } else if (sightings.size() > MAX_LAYOUTS) {
            sightings.clear();
        }
        return function;
    }
}
