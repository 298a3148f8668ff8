package dev.errand.kernel.run;

import dev.errand.kernel.host.Faults;
import dev.errand.kernel.plan.Unit;
import dev.errand.model.Failure;
import dev.errand.model.Request;
import dev.errand.plugin.Cancellation;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Runs one unit, or the set-up or tear-down, on the current lane. */
final class UnitRun {
    static final int MAX_VISITS = 10_000;

    private final Lane lane;
    private final UnitState state;
    private final Phase phase;
    private final Unit unit;
    private final ResultQueue.Slot slot;

    UnitRun(Lane lane, UnitState state, Phase phase, Unit unit, ResultQueue.Slot slot) {
        this.lane = lane;
        this.state = state;
        this.phase = phase;
        this.unit = unit;
        this.slot = slot;
    }

    /** Runs until the unit is done or cancelled, and then closes its slot. True when it ended the whole run. */
    boolean run() {
        Ending ending = null;
        try (Cancellation.Watch unused = slot.cancellation.onCancel(Thread.currentThread()::interrupt)) {
            for (int i = 0; i < unit.iterations() && ending == null; i++) {
                ending = iterate(unit.firstIteration() + i);
            }
        } catch (CancellationException expected) {
            // The request that was under way stays unrecorded.
        } catch (RuntimeException | Error fault) {
            ending = new Ending(false, "Stopped: " + state.mask(Faults.describe(fault)));
        } finally {
            Thread.interrupted();
            slot.close(ending);
        }
        return ending != null;
    }

    private @Nullable Ending iterate(int iteration) {
        Stage stage = lane.stage;
        state.variables.startIteration(stage.plan().row(iteration));
        Course course = new Course(stage, unit.requests());
        int visits = 0;
        for (Request request = course.advance(); request != null; request = course.advance()) {
            if (++visits > Math.max(MAX_VISITS, unit.requests().size())) {
                return new Ending(
                        false,
                        "Stopped: iteration " + (iteration + 1) + " sent more than " + MAX_VISITS
                                + " requests (a setNextRequest loop?)");
            }
            Result result = visit(new Visit(request, phase, iteration, state, lane, slot.cancellation), course);
            if (!result.passed() && phase == Phase.SETUP) {
                return new Ending(stage.rules().bail(), "Stopped: the set-up failed at '" + request.name() + "'");
            }
            if (!result.passed() && phase == Phase.MAIN && stage.rules().bail()) {
                return new Ending(true, null);
            }
        }
        return null;
    }

    private Result visit(Visit visit, Course course) {
        visit.checkCancelled();
        Stopwatch watch = Stopwatch.start();
        Result result;
        try {
            result = RequestRun.run(visit, course);
        } catch (CancellationException interrupted) {
            visit.checkCancelled();
            throw new Failure(
                    "a plugin interrupted the lane that ran '" + visit.request().name() + "'", interrupted);
        }
        if (phase == Phase.MAIN && lane.stage.plan().shard() != null) {
            result = result.toBuilder().unit(Math.toIntExact(unit.number())).build();
        }
        lane.stage.listener().finished(result);
        slot.add(result, watch.elapsedMs());
        return result;
    }
}
