package dev.errand.kernel.discovery;

import dev.errand.plan.PlanNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Requests that share variables and cookies, and so run in order on one lane.
 *
 * @param suite where they are
 * @param number its place in the whole run, from 0
 * @param firstIteration from 0
 * @param iterations how many it spans; none when only the suite's phases are to run
 * @param group what each of them runs
 */
public record Unit(SuitePlan suite, long number, int firstIteration, int iterations, Group group) {
    /** The folders around this unit that the other unit is in too, in the same iteration. */
    public int foldersSharedWith(@Nullable Unit other) {
        if (other == null || other.suite.number() != suite.number() || other.firstIteration != firstIteration) {
            return 0;
        }
        List<PlanNode> own = group.around();
        List<PlanNode> others = other.group.around();
        int shared = 0;
        while (shared < Math.min(own.size(), others.size()) && own.get(shared).equals(others.get(shared))) {
            shared++;
        }
        return shared;
    }
}
