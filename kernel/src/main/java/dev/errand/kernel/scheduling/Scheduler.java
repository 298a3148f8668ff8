package dev.errand.kernel.scheduling;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.discovery.Unit;
import dev.errand.kernel.host.Faults;
import dev.errand.kernel.host.Threads;
import dev.errand.plan.PlanNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shares out the units among the lanes, and opens the slots for their results in the order of a sequential run. */
final class Scheduler {
    /**
     * What a lane does next.
     *
     * @param left the enclosures that no later unit is in, innermost first
     * @param entered those that this unit is the first of, outermost first
     * @param work null when the run has no more
     */
    record Assignment(
            List<Enclosure> left,
            List<Enclosure> entered,
            @Nullable Work work) {}

    /** A unit, with the innermost enclosure around it and its place there. */
    record Work(Unit unit, Enclosure inside, long place, ResultQueue.Slot slot) {}

    private final Iterator<Unit> units;
    private final ResultQueue queue;
    private final long mostLanes;
    private final Function<Scheduler, Runnable> worker;
    private final List<Thread> lanes = new ArrayList<>();
    private final Deque<Enclosure> open = new ArrayDeque<>();
    private @Nullable Unit last;
    private int running;

    Scheduler(Iterator<Unit> units, ResultQueue queue, long mostLanes, Function<Scheduler, Runnable> worker) {
        this.units = units;
        this.queue = queue;
        this.mostLanes = mostLanes;
        this.worker = worker;
    }

    synchronized void startLane() {
        Runnable work = worker.apply(this);
        Thread lane = Threads.create("errand-lane-" + (lanes.size() + 1), () -> {
            try {
                work.run();
            } catch (Throwable fault) {
                queue.abandon("Stopped: " + Faults.describe(fault));
            } finally {
                laneEnded();
            }
        });
        lane.start();
        lanes.add(lane);
        running++;
    }

    private synchronized void laneEnded() {
        if (--running == 0) {
            queue.finish();
        }
    }

    /** After the run. A lane that is stuck is not waited for. */
    void awaitLanes() {
        List<Thread> ended;
        synchronized (this) {
            ended = running == 0 ? List.copyOf(lanes) : List.of();
        }
        ended.forEach(Threads::await);
    }

    synchronized Assignment assign() {
        Unit unit = queue.takesWork() && units.hasNext() ? units.next() : null;
        boolean sameSuite = unit != null
                && last != null
                && last.suite().number() == unit.suite().number();
        int kept = sameSuite ? 1 + requireNonNull(unit).foldersSharedWith(last) : 0;
        last = unit;
        List<Enclosure> left = new ArrayList<>();
        while (open.size() > kept) {
            Enclosure over = open.pop();
            over.seal(queue.openTearDownOf(over.setUpSlot));
            left.add(over);
        }
        if (unit == null) {
            return new Assignment(left, List.of(), null);
        }
        List<Enclosure> entered = new ArrayList<>();
        for (int depth = kept; depth <= unit.group().around().size(); depth++) {
            PlanNode node =
                    depth == 0 ? unit.suite().node() : unit.group().around().get(depth - 1);
            open.push(new Enclosure(open.peek(), node, unit, queue.open()));
            entered.add(open.element());
        }
        Work work = new Work(unit, open.element(), open.element().join(), queue.open());
        if (lanes.size() < mostLanes && units.hasNext()) {
            startLane();
        }
        return new Assignment(left, entered, work);
    }
}
