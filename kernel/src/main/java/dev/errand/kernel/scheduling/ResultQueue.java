package dev.errand.kernel.scheduling;

import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import dev.errand.report.Unfinished;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    private static final long WEIGHT_OF_COMPARED_VALUES = 64 << 10;

    /** How long a stopped run waits for its lanes to let go of what they hold. */
    static final Duration GRACE = Duration.ofSeconds(4);

    /** Waking the reporters costs a lane time, so results that follow each other closely go to them together. */
    private static final long GATHERING_MS = 20;

    record Entry(Result result, double elapsedMs, long weight) {}

    /** The results of one unit, or of one phase around units. */
    final class Slot {
        /** That of its work; tear-downs go on without. */
        final Canceller cancellation = new Canceller();

        /** Its own number, or for a tear-down that of the set-up. An early end drops the slots that are later by this. */
        final long since;

        private final long number;
        private final Deque<Entry> entries = new ArrayDeque<>();
        private long weight;
        private boolean closed;
        private boolean endsRun;
        private volatile boolean dropped;
        private @Nullable EarlyEnd ending;
        private volatile @Nullable Unfinished unfinished;

        private Slot(long number, long since) {
            this.number = number;
            this.since = since;
        }

        void add(Result result, double elapsedMs) {
            put(this, new Entry(result, elapsedMs, weigh(result)));
        }

        /** Says that results alone would not show the unit to be unfinished; null once it is finished. */
        void standsAt(@Nullable Unfinished place) {
            unfinished = place;
        }

        Cancellation cleaningUp() {
            return tearDowns;
        }

        /** Records an early end. If that ends the run, later units are cancelled and their results dropped. */
        void end(EarlyEnd why, boolean wholeRun) {
            endAt(this, why, wholeRun).forEach(later -> later.cancellation.cancel());
        }

        boolean isDropped() {
            return dropped;
        }

        void close() {
            synchronized (ResultQueue.this) {
                closed = true;
                ResultQueue.this.notifyAll();
            }
        }
    }

    private final Deque<Slot> slots = new ArrayDeque<>();
    private final Set<EarlyEnd> endings = new LinkedHashSet<>();
    private final List<Unfinished> unfinished = new ArrayList<>();
    private final Canceller tearDowns = new Canceller();
    private long weight;
    private long opened;
    private long lastThatCounts = Long.MAX_VALUE;
    private boolean cancelled;
    private boolean finished;
    private boolean awaited;
    private @Nullable Deadline stopping;

    synchronized boolean takesWork() {
        return !cancelled && lastThatCounts == Long.MAX_VALUE;
    }

    /** The slot after all the others. */
    synchronized Slot open() {
        return open(opened);
    }

    synchronized Slot openTearDownOf(Slot setUp) {
        return open(setUp.since);
    }

    private Slot open(long since) {
        Slot slot = new Slot(opened++, since);
        if (since > lastThatCounts) {
            drop(slot);
        } else {
            slots.add(slot);
        }
        if (slot.dropped || cancelled) {
            slot.cancellation.cancel();
        }
        return slot;
    }

    /** Cancels every unit for a signal. What finishes before the deadline is still delivered. */
    void stop(Deadline grace) {
        synchronized (this) {
            if (finished) {
                return;
            }
            stopping = stopping == null ? grace : stopping.earlier(grace);
            notifyAll();
        }
        cancelWork(null);
    }

    void stopTearDowns() {
        tearDowns.cancel();
    }

    /** Cancels every unit, with the run's error if there is one. Tear-downs go on. */
    void cancelWork(@Nullable String error) {
        List<Slot> open;
        synchronized (this) {
            if (error != null && !finished) {
                endings.add(new EarlyEnd(false, error));
            }
            cancelled = true;
            open = List.copyOf(slots);
        }
        open.forEach(slot -> slot.cancellation.cancel());
    }

    /** Ends the run with an error, at once. What has finished is still delivered. */
    void abandon(String error) {
        cancelWork(error);
        finish();
        stopTearDowns();
    }

    /** No more results will come. */
    synchronized void finish() {
        finished = true;
        notifyAll();
    }

    synchronized boolean wasStopped() {
        return stopping != null;
    }

    synchronized List<EarlyEnd> endings() {
        return List.copyOf(endings);
    }

    synchronized List<Unfinished> unfinished() {
        return List.copyOf(unfinished);
    }

    /** Slots past this number ran ahead of the one that ended the run, and nothing of them counts. */
    synchronized long lastThatCounts() {
        return lastThatCounts;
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
            Unfinished place = oldest.unfinished;
            if (place != null) {
                unfinished.add(place);
            }
            oldest.closed = true;
            slots.remove();
            notifyAll();
        }
        return null;
    }

    /** Waits for the next result; null when there will be none. */
    synchronized @Nullable Entry take() throws InterruptedException {
        Entry entry;
        awaited = false;
        while ((entry = poll()) == null && !isAbandoned()) {
            wait(!awaited ? GATHERING_MS : stopping == null ? 0 : stopping.remainingNanos() / 1_000_000 + 1);
            awaited = true;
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
        if (slot == slots.peek() && (awaited || slot.weight >= MAX_WAITING_WEIGHT)) {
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

    private synchronized List<Slot> endAt(Slot slot, EarlyEnd why, boolean wholeRun) {
        List<Slot> later = new ArrayList<>();
        if (slot.closed || slot.endsRun) {
            return later;
        }
        EarlyEnd before = slot.ending;
        slot.ending = before == null
                ? why
                : new EarlyEnd(before.bailed() || why.bailed(), before.error() != null ? before.error() : why.error());
        slot.endsRun = wholeRun;
        if (wholeRun) {
            lastThatCounts = Math.min(lastThatCounts, slot.number);
            slots.stream().filter(other -> other.since > slot.number).forEach(later::add);
            later.forEach(this::drop);
            slots.removeIf(Slot::isDropped);
            notifyAll();
        }
        return later;
    }

    private void drop(Slot slot) {
        slot.dropped = true;
        slot.closed = true;
        weight -= slot.weight;
    }

    private static long weigh(Result result) {
        long total = WEIGHT_OF_A_RESULT + result.url().length() + length(result.error());
        for (Exchange exchange : result.exchanges()) {
            total += 2 * WEIGHT_OF_A_RESULT
                    + exchange.requestBody().text().length()
                    + exchange.responseBody().text().length();
        }
        for (Cause cause : result.causes()) {
            total += WEIGHT_OF_A_RESULT * (1L + cause.differences().size())
                    + (cause.actual() == null ? 0 : WEIGHT_OF_COMPARED_VALUES);
        }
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
