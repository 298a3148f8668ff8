package dev.errand.kernel.run;

import dev.errand.plugin.Canceller;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries results from the lanes to the reporters in the order of a sequential run, and holds back lanes that get too
 * far ahead. Each unit has a slot; the reporters drain the oldest.
 */
final class ResultQueue {
    /** Roughly the characters that may wait, in the oldest slot and in all the others together. */
    static final long MAX_WAITING_WEIGHT = 4L << 20;

    private static final long WEIGHT_OF_AN_ITEM = 64;
    private static final long WEIGHT_OF_A_RESULT = 512;

    /** How long a stopped run waits for its lanes to let go of what they hold. */
    static final Duration GRACE = Duration.ofSeconds(4);

    record Entry(Result result, double elapsedMs, long weight) {}

    /** The results of one unit. */
    final class Slot {
        final Canceller cancellation = new Canceller();
        private final Deque<Entry> entries = new ArrayDeque<>();
        private long weight;
        private boolean closed;
        private @Nullable Ending ending;

        void add(Result result, double elapsedMs) {
            put(this, new Entry(result, elapsedMs, weigh(result)));
        }

        /** The unit is over. With an ending, the later units are cancelled and their results dropped. */
        void close(@Nullable Ending ending) {
            closeSlot(this, ending).forEach(later -> later.cancellation.cancel());
        }
    }

    private final Deque<Slot> slots = new ArrayDeque<>();
    private final List<Ending> endings = new ArrayList<>();
    private long weight;
    private boolean ended;
    private boolean finished;
    private @Nullable Deadline stopping;

    /** The slot after all the others; null once the run was stopped or, but for a tear-down, has ended early. */
    synchronized @Nullable Slot open(Phase phase) {
        if (finished || stopping != null || (ended && phase != Phase.TEARDOWN)) {
            return null;
        }
        Slot slot = new Slot();
        slots.add(slot);
        return slot;
    }

    /** Cancels every unit. What has finished is still delivered. */
    void stop() {
        stop(Deadline.after(GRACE));
    }

    void stop(Deadline grace) {
        List<Slot> open;
        synchronized (this) {
            if (finished) {
                return;
            }
            stopping = grace;
            open = List.copyOf(slots);
            notifyAll();
        }
        open.forEach(slot -> slot.cancellation.cancel());
    }

    /** Ends the run with an error, at once. What has finished is still delivered. */
    void abandon(String error) {
        List<Slot> open;
        synchronized (this) {
            open = List.copyOf(slots);
            finish(new Ending(false, error));
        }
        open.forEach(slot -> slot.cancellation.cancel());
    }

    /** No more slots will be opened. */
    synchronized void finish(@Nullable Ending ending) {
        if (ending != null) {
            endings.add(ending);
        }
        finished = true;
        notifyAll();
    }

    synchronized boolean wasStopped() {
        return stopping != null;
    }

    synchronized List<Ending> endings() {
        return List.copyOf(endings);
    }

    /** The next result if it is ready, else null. */
    synchronized @Nullable Entry poll() {
        for (Slot oldest = slots.peek(); oldest != null; oldest = slots.peek()) {
            Entry entry = oldest.entries.poll();
            if (entry != null) {
                if (weight >= MAX_WAITING_WEIGHT) {
                    notifyAll();
                }
                oldest.weight -= entry.weight();
                weight -= entry.weight();
                return entry;
            }
            if (!oldest.closed && !isAbandoned()) {
                break;
            }
            if (oldest.ending != null) {
                endings.add(oldest.ending);
            }
            slots.remove();
            notifyAll();
        }
        return null;
    }

    /** Waits for the next result; null when there will be none. */
    synchronized @Nullable Entry take() throws InterruptedException {
        Entry entry;
        while ((entry = poll()) == null && !isAbandoned()) {
            wait(stopping == null ? 0 : stopping.remainingNanos() / 1_000_000 + 1);
        }
        return entry != null ? entry : poll();
    }

    private boolean isAbandoned() {
        return finished || (stopping != null && stopping.hasPassed());
    }

    private synchronized void put(Slot slot, Entry entry) {
        if (slot.closed) {
            return;
        }
        slot.entries.add(entry);
        slot.weight += entry.weight();
        weight += entry.weight();
        if (slot == slots.peek()) {
            notifyAll();
        }
        try {
            while (!slot.closed
                    && stopping == null
                    && (slot == slots.peek() ? slot.weight : weight) >= MAX_WAITING_WEIGHT) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized List<Slot> closeSlot(Slot slot, @Nullable Ending ending) {
        List<Slot> later = new ArrayList<>();
        if (!slot.closed && ending != null && slots.contains(slot)) {
            slot.ending = ending;
            ended = true;
            while (slots.getLast() != slot) {
                Slot dropped = slots.removeLast();
                dropped.closed = true;
                weight -= dropped.weight;
                later.add(dropped);
            }
        }
        slot.closed = true;
        notifyAll();
        return later;
    }

    private static long weigh(Result result) {
        long total = WEIGHT_OF_A_RESULT + result.url().length() + length(result.error());
        for (ConsoleLine line : result.console()) {
            total += WEIGHT_OF_AN_ITEM + line.message().length();
        }
        for (String error : result.scriptErrors()) {
            total += WEIGHT_OF_AN_ITEM + error.length();
        }
        for (String error : result.retryErrors()) {
            total += WEIGHT_OF_AN_ITEM + error.length();
        }
        for (TestResult test : result.tests()) {
            total += WEIGHT_OF_AN_ITEM + test.name().length() + length(test.error());
        }
        return total;
    }

    private static int length(@Nullable String text) {
        return text == null ? 0 : text.length();
    }
}
