package dev.errand.load;

import dev.errand.model.Problem;
import java.util.List;

/**
 * All of one suite, as its loader has read it. Made by errand. Experimental.
 *
 * @param warnings what the loader warned of, which nobody has been told
 */
public record Contents(Suite suite, StartingVariables variables, List<Problem> warnings) {
    public Contents {
        warnings = List.copyOf(warnings);
    }
}
