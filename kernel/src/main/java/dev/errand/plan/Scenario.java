package dev.errand.plan;

import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Value;
import dev.errand.report.Step;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A container that decides for itself, step by step, what is sent. Each of its iterations is a unit. */
public interface Scenario {
    /** Finds the scenarios of a suite. Provide it under any name. Called on the main thread, and only when they are wanted. */
    interface Source {
        /** All of them in running order, the unreadable ones too. */
        List<Scenario> find(Suite suite);
    }

    /** Unique in its suite. */
    String id();

    String name();

    Position place();

    /**
     * Its steps as they are written, each with its {@link Step#path() path} as its id.
     *
     * @throws Failure when it cannot be run, which stops errand with exit code 2
     */
    List<PlanNode> steps();

    /** Its own data, or none. Not asked when the run gives data. A {@link Failure} stops errand. */
    List<Map<String, Value>> rows();

    /** Null for once per row. */
    @Nullable
    Integer iterations();

    /** Reports what is wrong with it, for {@code errand check}. */
    void inspect(Inspection.Context context);

    /** Runs one iteration. Several lanes may call at once. */
    void run(Course course);
}
