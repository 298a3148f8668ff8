package dev.errand.kernel.scheduling;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.discovery.Plan;
import dev.errand.kernel.discovery.Unit;
import dev.errand.kernel.host.Warnings;
import dev.errand.kernel.sending.Lane;
import dev.errand.kernel.sending.SuiteRun;
import dev.errand.kernel.sending.UnitState;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One thread's part of a run: it takes assignments until there are none. */
final class Worker implements Runnable {
    private final Scheduler scheduler;
    private final Plan plan;
    private final Map<Integer, SuiteRun> suites;
    private final Map<Integer, UnitState> states;
    private final Warnings warnings;
    private final @Nullable Replays replays;
    private @Nullable AtomicLong warningsSlot;
    private @Nullable Lane lane;

    /** {@code suites} and {@code states} go by a suite's number. */
    Worker(
            Scheduler scheduler,
            Plan plan,
            Map<Integer, SuiteRun> suites,
            Map<Integer, UnitState> states,
            Warnings warnings,
            @Nullable Replays replays) {
        this.replays = replays;
        this.scheduler = scheduler;
        this.plan = plan;
        this.suites = suites;
        this.states = states;
        this.warnings = warnings;
    }

    @Override
    public void run() {
        warningsSlot = warnings.followLane();
        Scheduler.Work work;
        do {
            Scheduler.Assignment next = scheduler.assign();
            next.left().forEach(this::release);
            next.entered().forEach(this::setUp);
            work = next.work();
            if (work != null) {
                runUnit(work);
            }
        } while (work != null);
        closeLane();
    }

    private void setUp(Enclosure enclosure) {
        Enclosure outer = enclosure.outer;
        Result before = outer == null ? null : outer.failure();
        UnitState state = outer == null
                ? requireNonNull(states.get(enclosure.first.suite().number()))
                : outer.state().fork();
        enclosure.isEntered =
                !enclosure.setUpSlot.cancellation.isCancelled() && (outer == null || !outer.isCalledOff());
        Result failed = enclosure.isEntered ? phase(enclosure, Phase.SETUP, state, enclosure.setUpSlot) : null;
        enclosure.setUpSlot.close();
        enclosure.setUp(state, before != null ? before : failed);
    }

    private void runUnit(Scheduler.Work work) {
        Enclosure inside = work.inside();
        Replays.Start start = replays == null ? null : replays.of(work.unit());
        UnitState state = start != null
                ? start.state().fork()
                : plan.isSplit() ? inside.state().fork() : inside.state();
        if (start != null) {
            walk(work.unit(), false, state, work.slot()).replay(work.unit(), start);
        } else if (!inside.isCalledOff()) {
            walk(work.unit(), false, state, work.slot()).unit(work.unit(), inside.failure());
            forgetScriptGlobals();
        }
        if (plan.isSplit()) {
            state.close();
            inside.gather(work.place(), work.slot(), state.variables.changes());
        }
        work.slot().close();
        release(inside);
    }

    private void release(Enclosure enclosure) {
        if (!enclosure.release()) {
            return;
        }
        UnitState state = enclosure.state();
        state.variables.apply(enclosure.changes());
        if (enclosure.isEntered) {
            phase(enclosure, Phase.TEARDOWN, state, enclosure.tearDownSlot());
        }
        state.close();
        enclosure.tearDownSlot().close();
        Enclosure outer = enclosure.outer;
        if (outer != null) {
            outer.gather(enclosure.place, enclosure.setUpSlot, state.variables.changes());
            release(outer);
        }
    }

    private @Nullable Result phase(Enclosure enclosure, Phase phase, UnitState state, ResultQueue.Slot slot) {
        if (enclosure.node.children(phase).isEmpty()) {
            return null;
        }
        Enclosure outer = enclosure.outer;
        Result failed = walk(enclosure.first, outer == null, state, slot)
                .phaseAround(
                        enclosure.node,
                        phase,
                        outer == null ? 0 : enclosure.first.firstIteration(),
                        outer == null ? null : outer.failure());
        forgetScriptGlobals();
        return failed;
    }

    private Walk walk(Unit unit, boolean ofRun, UnitState state, ResultQueue.Slot slot) {
        requireNonNull(warningsSlot).set(slot.since);
        int number = unit.suite().number();
        if (lane == null || lane.suite().plan().number() != number) {
            closeLane();
            lane = new Lane(requireNonNull(suites.get(number)));
        }
        if (plan.shard() == null) {
            return new Walk(lane, state, slot, UnaryOperator.identity(), replays);
        }
        Integer unitMark = ofRun ? null : Integer.valueOf(Math.toIntExact(unit.number()));
        Integer suiteMark = plan.hasSeveralPaths() ? Integer.valueOf(number) : null;
        return new Walk(lane, state, slot, result -> result.unit(unitMark).suite(suiteMark), replays);
    }

    private void forgetScriptGlobals() {
        if (plan.isSplit() && lane != null) {
            lane.forgetScriptGlobals();
        }
    }

    private void closeLane() {
        if (lane != null) {
            lane.close();
        }
    }
}
