package dev.errand.kernel.scheduling;

import dev.errand.model.Value;
import dev.errand.plan.PlanNode;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the nodes around a request mean for it.
 *
 * @param phase the outermost phase that it is in
 * @param phaseOf the folder that has this phase; null for the run's
 * @param cleansUp whether it is in any tear-down, and so runs whatever went before
 * @param row the innermost row's number
 * @param values all rows, the inner ones winning
 * @param skipReason null when it is to be sent
 */
record Frame(
        Phase phase,
        @Nullable String phaseOf,
        boolean cleansUp,
        @Nullable Integer row,
        Map<String, Value> values,
        @Nullable String skipReason) {
    static Frame of(Map<String, Value> iterationRow) {
        return new Frame(Phase.MAIN, null, false, null, iterationRow, null);
    }

    Frame inPhase(Phase inner, PlanNode owner) {
        String id = owner.type() == PlanNode.Type.SUITE ? null : owner.id();
        boolean outermost = phase == Phase.MAIN;
        return new Frame(
                outermost ? inner : phase,
                outermost ? id : phaseOf,
                cleansUp || (inner == Phase.TEARDOWN && skipReason == null),
                row,
                values,
                skipReason);
    }

    Frame inRow(int number, Map<String, Value> inner) {
        Map<String, Value> all = new LinkedHashMap<>(values);
        all.putAll(inner);
        return new Frame(phase, phaseOf, cleansUp, number, all, skipReason);
    }

    Frame skipping(String reason) {
        return skipReason != null ? this : new Frame(phase, phaseOf, cleansUp, row, values, reason);
    }

    Frame afterFailedSetUp(@Nullable Result failed) {
        return failed == null ? this : skipping("Set-up failed: " + failed.path());
    }

    boolean inRunPhase() {
        return phase != Phase.MAIN && phaseOf == null;
    }
}
