package dev.errand.plan;

import dev.errand.load.Suite;
import dev.errand.model.Node;
import dev.errand.report.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds a {@link Section} to the summary, which reports carry and a merge adds up. Provide it under the section's key.
 * Each suite has its own, and that of the first does the sum. Called on the main thread. Experimental.
 */
public interface Measure {
    /** One sum. Implemented by errand. */
    interface Parts {
        /** What each suite has measured, or the data of each saved report; a missing node for one that has none. */
        List<Node> all();

        /** False for a shard, which cannot be judged by itself. */
        boolean areWhole();
    }

    /** Before the first request of a run. A {@code Failure} stops errand with exit code 2. */
    default void start(Suite suite) {}

    /** After the last request: the suite's part, in the shape of a section's data, or a missing node. */
    Node measured();

    /** The section of a run or a merge; null for none. */
    @Nullable
    Section sum(Parts parts);
}
