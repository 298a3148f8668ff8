package dev.errand.kernel.run;

import dev.errand.kernel.host.Faults;
import dev.errand.kernel.plan.Selection;
import dev.errand.kernel.plan.Unit;
import dev.errand.model.Request;
import dev.errand.model.Variables;
import dev.errand.report.Phase;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first lane: runs the set-up, shares out the units among the lanes, and runs the tear-down. */
final class Conductor implements Runnable {
    private final Stage stage;
    private final ResultQueue queue;
    private final Iterator<Unit> units;
    private final UnitState base;
    private volatile @Nullable Ending fault;
    private long lastUnit = -1;
    private long lastReportedUnit = Long.MAX_VALUE;
    private Variables lastVariables;

    private record Assignment(Unit unit, ResultQueue.Slot slot) {}

    Conductor(Stage stage, ResultQueue queue) {
        this.stage = stage;
        this.queue = queue;
        this.units = stage.plan().units().iterator();
        this.base = UnitState.initial(stage);
        this.lastVariables = base.variables;
    }

    /** Units past this one ran ahead of the one that ended the run, and nothing of them counts. */
    synchronized long lastReportedUnit() {
        return lastReportedUnit;
    }

    /** The variables as the last unit that counts left them. */
    synchronized Variables variables() {
        return lastVariables;
    }

    @Override
    public void run() {
        try (base;
                Lane lane = new Lane(stage)) {
            Selection selection = stage.plan().selection();
            once(lane, Phase.SETUP, selection.setup());
            List<Thread> others = new ArrayList<>();
            for (int number = 2; number <= stage.rules().lanes() && hasMore(); number++) {
                others.add(Lane.start(number, this::help));
            }
            work(lane);
            for (Thread other : others) {
                other.join();
            }
            once(lane, Phase.TEARDOWN, selection.teardown());
        } catch (Throwable thrown) {
            fail(thrown);
        } finally {
            queue.finish(fault);
        }
    }

    private void help() {
        try (Lane lane = new Lane(stage)) {
            work(lane);
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    private void once(Lane lane, Phase phase, List<Request> requests) {
        if (requests.isEmpty()) {
            return;
        }
        ResultQueue.Slot slot = queue.open(phase);
        if (slot != null) {
            new UnitRun(lane, base, phase, new Unit(0, 0, 1, requests), slot).run();
            if (stage.plan().units().isolated()) {
                lane.forgetScriptGlobals();
            }
        } else if (phase == Phase.TEARDOWN) {
            stage.host().warn("the run was stopped, so its tear-down did not run");
        }
    }

    private void work(Lane lane) {
        for (Assignment next = assign(); next != null; next = assign()) {
            if (stage.plan().units().isolated()) {
                runIsolated(lane, next.unit(), next.slot());
            } else {
                new UnitRun(lane, base, Phase.MAIN, next.unit(), next.slot()).run();
            }
        }
    }

    private void runIsolated(Lane lane, Unit unit, ResultQueue.Slot slot) {
        stage.host().warnings().enterUnit(unit.number());
        try (UnitState state = base.fork()) {
            boolean endedRun = new UnitRun(lane, state, Phase.MAIN, unit, slot).run();
            ended(unit, state, endedRun);
            lane.forgetScriptGlobals();
        } catch (RuntimeException | Error thrown) {
            slot.close(fail(thrown));
        } finally {
            stage.host().warnings().leaveUnit();
        }
    }

    private Ending fail(Throwable thrown) {
        Ending ending = new Ending(false, "Stopped: " + Faults.describe(thrown));
        fault = ending;
        return ending;
    }

    private synchronized boolean hasMore() {
        return units.hasNext();
    }

    /** Slots are opened in the order of the units, which is the order of the reports. */
    private synchronized @Nullable Assignment assign() {
        ResultQueue.Slot slot = units.hasNext() ? queue.open(Phase.MAIN) : null;
        return slot == null ? null : new Assignment(units.next(), slot);
    }

    private synchronized void ended(Unit unit, UnitState state, boolean endedRun) {
        if (unit.number() <= lastReportedUnit && (endedRun || unit.number() > lastUnit)) {
            lastUnit = unit.number();
            lastVariables = state.variables;
            lastReportedUnit = endedRun ? lastUnit : lastReportedUnit;
        }
    }
}
