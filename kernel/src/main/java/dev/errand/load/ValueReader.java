package dev.errand.load;

import dev.errand.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads into structured values, for {@code {{user.address.city}}}. One is in use, as the default. Experimental. */
public interface ValueReader {
    /** What the keys and indexes lead to, or null. Called from any lane. */
    @Nullable
    Value part(Value whole, List<String> steps);
}
