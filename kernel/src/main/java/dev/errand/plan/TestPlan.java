package dev.errand.plan;

import dev.errand.report.Phase;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a run will do. Implemented by errand. Immutable. */
public interface TestPlan {
    /** One request's place in the order of the run. Implemented by errand. */
    interface Entry {
        /** The nodes from its suite down to the request, or to a step that holds no others. */
        List<PlanNode> nodes();

        /** The phase that its results carry. */
        Phase phase();

        /** The number of its unit in the whole run, from 0; null in the run's own phases. */
        @Nullable
        Long unit();
    }

    /** The run, with its suites, and in them what this process runs. */
    PlanNode root();

    /** The iterations of the whole run. */
    int iterations();

    /** Whether it is cut into units that each start afresh. */
    boolean isSplit();

    /** How many results there will be when no script changes the order. */
    long expectedResults();

    /** Tells of each request of each unit, in running order. Rows, and the iterations of one unit, are not repeated. */
    void forEach(Consumer<Entry> action);
}
