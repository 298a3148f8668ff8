package dev.errand.kernel.scheduling;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.discovery.Unit;
import dev.errand.kernel.sending.UnitState;
import dev.errand.kernel.variables.ScopedVariables;
import dev.errand.plan.PlanNode;
import dev.errand.report.Result;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A suite, or in one iteration a folder that is cut into units: its phases run once around them all. The lane that
 * takes its first unit sets it up, and whichever lane is the last to leave tears it down.
 */
final class Enclosure {
    final @Nullable Enclosure outer;
    final PlanNode node;
    final Unit first;
    final ResultQueue.Slot setUpSlot;

    /** Its own place among the members of the outer one. */
    final long place;

    /** False when the run had ended, or an outer suite was called off, before its set-up. */
    volatile boolean isEntered;

    private final CompletableFuture<UnitState> ready = new CompletableFuture<>();
    private final Map<Long, Supplier<ScopedVariables.Changes>> early = new HashMap<>();
    private final ScopedVariables.Changes changes = new ScopedVariables.Changes();
    private volatile @Nullable Result failure;
    private ResultQueue.@Nullable Slot tearDownSlot;
    private long members;
    private long gathered;

    /** One more than its running members, while further ones may come. */
    private long holds = 1;

    Enclosure(@Nullable Enclosure outer, PlanNode node, Unit first, ResultQueue.Slot setUpSlot) {
        this.outer = outer;
        this.node = node;
        this.first = first;
        this.setUpSlot = setUpSlot;
        this.place = outer == null ? 0 : outer.join();
    }

    /** Takes in a unit or an inner enclosure, in list order, and gives its place. */
    synchronized long join() {
        holds++;
        return members++;
    }

    void setUp(UnitState state, @Nullable Result failed) {
        failure = failed;
        ready.complete(state);
    }

    /** Waits for the set-up, and gives what it left. */
    UnitState state() {
        return ready.join();
    }

    /** The request that failed its set-up or an outer one, or null. Waits for the set-up. */
    @Nullable
    Result failure() {
        ready.join();
        return failure;
    }

    /** After the failed set-up of a suite nothing inside it is reported, not even as skipped. */
    boolean isCalledOff() {
        return outer == null ? failure() != null : outer.isCalledOff();
    }

    /** No more members will join. */
    synchronized void seal(ResultQueue.Slot slot) {
        tearDownSlot = slot;
    }

    synchronized ResultQueue.Slot tearDownSlot() {
        return requireNonNull(tearDownSlot);
    }

    /** Keeps what a member changed. Only when all before it are over is it known whether the member counts. */
    synchronized void gather(long member, ResultQueue.Slot slot, ScopedVariables.Changes own) {
        early.put(member, () -> slot.isDropped() ? new ScopedVariables.Changes() : own);
        while (early.containsKey(gathered)) {
            changes.addAll(requireNonNull(early.remove(gathered++)).get());
        }
    }

    synchronized ScopedVariables.Changes changes() {
        return changes;
    }

    /** True for the last to let go, who must tear it down. */
    synchronized boolean release() {
        return --holds == 0;
    }
}
