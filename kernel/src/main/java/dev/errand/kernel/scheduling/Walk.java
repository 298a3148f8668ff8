package dev.errand.kernel.scheduling;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.discovery.ChosenScenario;
import dev.errand.kernel.discovery.Unit;
import dev.errand.kernel.host.Faults;
import dev.errand.kernel.sending.Lane;
import dev.errand.kernel.sending.Stopwatch;
import dev.errand.kernel.sending.SuiteRun;
import dev.errand.kernel.sending.Turn;
import dev.errand.kernel.sending.UnitState;
import dev.errand.model.Value;
import dev.errand.plan.PlanNode;
import dev.errand.plugin.Cancellation;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.report.Unfinished;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Walks a part of the tree on one lane, into one slot of results: a unit, or a phase that stands around units. */
final class Walk {
    static final int MAX_VISITS = 10_000;

    private final Lane lane;
    private final SuiteRun suite;
    private final UnitState state;
    private final ResultQueue.Slot slot;
    private final UnaryOperator<Result.Builder> shardMarks;
    private final @Nullable Replays replays;
    private int iteration;
    private int visits;
    private boolean halted;

    /** One list of nodes being walked. */
    private static final class Leg {
        final ListOrder order;
        final boolean isSetUp;

        /** The first failure in it. */
        @Nullable
        Result failure;

        boolean hasBegun;

        Leg(ListOrder order, boolean isSetUp) {
            this.order = order;
            this.isSetUp = isSetUp;
        }

        void note(@Nullable Result failed) {
            failure = failure == null ? failed : failure;
        }
    }

    Walk(
            Lane lane,
            UnitState state,
            ResultQueue.Slot slot,
            UnaryOperator<Result.Builder> shardMarks,
            @Nullable Replays replays) {
        this.replays = replays;
        this.lane = lane;
        this.suite = lane.suite();
        this.state = state;
        this.slot = slot;
        this.shardMarks = shardMarks;
    }

    /** Runs a unit; with the failure of a set-up around it, reports its requests as skipped. */
    void unit(Unit unit, @Nullable Result failedSetUp) {
        ChosenScenario scenario = unit.group().scenario();
        if (scenario != null) {
            drive(scenario, unit.firstIteration());
            return;
        }
        List<PlanNode> nodes = unit.group().nodes();
        ListOrder order = new ListOrder(suite, nodes);
        for (int i = 0; i < unit.iterations() && works(); i++) {
            order.forgetChoice();
            Frame frame = startIteration(unit.firstIteration() + i).afterFailedSetUp(failedSetUp);
            list(nodes, 0, new Leg(order, false), frame);
        }
        if (works()) {
            slot.standsAt(null);
        }
    }

    /** Runs a unit of one request from where that stood before. Whatever it chooses to run next does not run. */
    void replay(Unit unit, Replays.Start start) {
        startIteration(start.iteration());
        List<PlanNode> nodes = unit.group().nodes();
        list(nodes, 0, new Leg(new ListOrder(suite, nodes, true), false), start.frame());
    }

    private void drive(ChosenScenario scenario, int number) {
        if (!works()) {
            return;
        }
        slot.standsAt(new Unfinished(number, scenario.id()));
        try {
            ScenarioCourse.run(scenario, number, lane, state, slot, shardMarks);
            if (works()) {
                slot.standsAt(null);
            }
        } catch (CancellationException expected) {
            // The step that was under way stays unrecorded.
        } catch (RuntimeException | Error fault) {
            endRun(new EarlyEnd(false, "Stopped: " + state.mask(Faults.describe(fault))));
        }
    }

    /** Runs one phase of a suite, or of a folder that is cut into units, and gives its first failure. */
    @Nullable
    Result phaseAround(PlanNode owner, Phase phase, int ofIteration, @Nullable Result failedSetUp) {
        Result failure = phase(owner, phase, startIteration(ofIteration).afterFailedSetUp(failedSetUp));
        if (works()) {
            slot.standsAt(null);
        }
        return failure;
    }

    private Frame startIteration(int number) {
        iteration = number;
        visits = 0;
        state.variables.startIteration();
        return Frame.of(suite.plan().row(number));
    }

    private @Nullable Result phase(PlanNode owner, Phase phase, Frame outer) {
        List<PlanNode> nodes = owner.children(phase);
        Leg leg = new Leg(new ListOrder(suite, nodes), phase == Phase.SETUP);
        Frame frame = outer.inPhase(phase, owner);
        int before = visits;
        visits = 0;
        list(nodes, 0, leg, frame);
        visits = before;
        if (!nodes.isEmpty() && frame.cleansUp() && slot.cleaningUp().isCancelled()) {
            suite.host()
                    .warn("the run was stopped, so "
                            + (owner.type() == PlanNode.Type.SUITE
                                    ? "its tear-down"
                                    : "the tear-down of '" + owner.path() + "'")
                            + (leg.hasBegun ? " did not finish" : " did not run"));
        }
        return leg.failure;
    }

    private void list(List<PlanNode> nodes, int depth, Leg leg, Frame outer) {
        for (int i = leg.order.next(nodes, depth, -1); i >= 0 && goesOn(outer); i = leg.order.next(nodes, depth, i)) {
            PlanNode node = nodes.get(i);
            if (replays != null && node.request() != null) {
                replays.remember(node, state, iteration, outer);
            }
            Frame frame = node.enabled() ? outer : outer.skipping("Disabled");
            if (node.rows().isEmpty()) {
                once(node, depth, leg, frame);
            } else {
                forEachRow(node, depth, leg, frame);
            }
        }
    }

    private void forEachRow(PlanNode node, int depth, Leg leg, Frame outer) {
        List<Map<String, Value>> rows = node.rows();
        int before = visits;
        for (int row = 0; row < rows.size() && goesOn(outer); row++) {
            visits = 0;
            Frame frame = outer.inRow(row, rows.get(row));
            do {
                once(node, depth, leg, frame);
            } while (leg.order.leadsTo(node) && goesOn(frame));
            if (leg.order.isJumping()) {
                if (row + 1 < rows.size() && goesOn(frame)) {
                    suite.host()
                            .note("setNextRequest left '" + node.path() + "' in row " + (row + 1) + " of " + rows.size()
                                    + ", so its later rows did not run");
                }
                break;
            }
        }
        visits = before + 1;
    }

    private void once(PlanNode node, int depth, Leg leg, Frame outer) {
        Frame frame = leg.isSetUp ? outer.afterFailedSetUp(leg.failure) : outer;
        if (node.request() != null) {
            request(node, leg, frame);
            return;
        }
        Result failedSetUp = phase(node, Phase.SETUP, frame);
        leg.note(failedSetUp);
        List<PlanNode> main = node.children(Phase.MAIN);
        if (failedSetUp != null) {
            leg.order.forgetChoice();
        }
        list(main, depth + 1, leg, frame.afterFailedSetUp(failedSetUp));
        leg.note(phase(node, Phase.TEARDOWN, frame));
    }

    private void request(PlanNode node, Leg leg, Frame frame) {
        if (frame.row() != null || leg.order.isJumping()) {
            slot.standsAt(new Unfinished(iteration, node.id()));
        }
        leg.order.forgetChoice();
        if (++visits > MAX_VISITS && visits > leg.order.size()) {
            leg.order.end();
            endRun(new EarlyEnd(
                    false,
                    "Stopped: iteration " + (iteration + 1) + " sent more than " + MAX_VISITS
                            + " requests (a setNextRequest loop?)"));
            return;
        }
        Stopwatch watch = Stopwatch.start();
        Result result = take(node, leg, frame);
        if (result == null) {
            return;
        }
        if (leg.order.isJumping()) {
            slot.standsAt(new Unfinished(iteration, node.id()));
        }
        result = shardMarks
                .apply(result.toBuilder()
                        .phase(frame.phase())
                        .phaseOf(frame.phaseOf())
                        .row(frame.row()))
                .build();
        leg.hasBegun = true;
        suite.listener().finished(result);
        slot.add(result, watch.elapsedMs());
        if (!result.passed()) {
            failed(result, leg, frame);
        }
    }

    /** Null when there is no result, as the turn was cancelled or errand itself failed. */
    private @Nullable Result take(PlanNode node, Leg leg, Frame frame) {
        Cancellation cancellation = frame.cleansUp() ? slot.cleaningUp() : slot.cancellation;
        Turn turn = new Turn(node, requireNonNull(node.request()), iteration, state, lane, cancellation);
        try {
            state.variables.useRow(frame.values());
            return frame.skipReason() == null ? turn.take(leg.order) : turn.skip(frame.skipReason());
        } catch (CancellationException expected) {
            return null;
        } catch (RuntimeException | Error fault) {
            endRun(new EarlyEnd(false, "Stopped: " + state.mask(Faults.describe(fault))));
            return null;
        }
    }

    private void failed(Result result, Leg leg, Frame frame) {
        leg.note(result);
        if (leg.isSetUp) {
            leg.order.forgetChoice();
        }
        boolean bail = suite.rules().bail();
        if (frame.inRunPhase() && frame.phase() == Phase.SETUP && !halted) {
            halted = true;
            slot.end(new EarlyEnd(bail, "Stopped: the set-up failed at '" + result.name() + "'"), bail);
        } else if (bail && !frame.inRunPhase()) {
            endRun(new EarlyEnd(true, null));
        }
    }

    private void endRun(EarlyEnd ending) {
        halted = true;
        slot.end(ending, true);
    }

    private boolean works() {
        return !halted && !slot.cancellation.isCancelled();
    }

    private boolean goesOn(Frame frame) {
        return frame.cleansUp() ? !slot.cleaningUp().isCancelled() : works();
    }
}
