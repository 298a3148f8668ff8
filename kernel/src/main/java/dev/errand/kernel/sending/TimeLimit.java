package dev.errand.kernel.sending;

import dev.errand.model.Failure;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.transport.Deadline;
import dev.errand.transport.Response;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds one call of a transport to its deadline: first it is cancelled and interrupted, then it is given up. */
final class TimeLimit implements Cancellation, Runnable {
    /** A transport that keeps the time itself has a better message, so it gets a moment to give it. */
    private static final Duration GRACE = Duration.ofMillis(300);

    /** The end of a stage may be followed by a farewell to the server. */
    private static final Duration GRACE_AFTER_A_STAGE = Duration.ofSeconds(3);

    private final Turn turn;
    private final Canceller expiry = new Canceller();
    private Deadline deadline = Deadline.NONE;
    private boolean staged;
    private @Nullable Thread sender;
    private @Nullable Deadline patience;
    private boolean givenUp;

    TimeLimit(Turn turn) {
        this.turn = turn;
    }

    Response enforce(Duration limit, Supplier<Response> transport) {
        begin(limit);
        try (Cancellation.Watch unused = turn.suite().run().timekeeper().watch(this)) {
            Response response = transport.get();
            requireInTime(true);
            return response;
        } catch (Failure failure) {
            requireInTime(false);
            throw failure;
        }
    }

    private synchronized void begin(Duration limit) {
        deadline = Deadline.after(limit);
        sender = Thread.currentThread();
    }

    private synchronized void requireInTime(boolean answered) {
        sender = null;
        if (givenUp) {
            throw new CancellationException();
        }
        if (expiry.isCancelled()) {
            Thread.interrupted();
            turn.checkCancelled();
        }
        if (expiry.isCancelled() || (answered && !staged && deadline.hasPassed())) {
            throw deadline.failure("Request");
        }
    }

    synchronized Deadline deadline() {
        return deadline;
    }

    synchronized Deadline startStage(Duration limit) {
        staged = true;
        deadline = Deadline.after(limit);
        return deadline;
    }

    <T> T offTheClock(Supplier<T> work) {
        long start = System.nanoTime();
        Deadline before;
        boolean wasStaged;
        synchronized (this) {
            before = deadline;
            wasStaged = staged;
            deadline = Deadline.NONE;
        }
        try {
            return work.get();
        } finally {
            synchronized (this) {
                if (!expiry.isCancelled()) {
                    deadline = before.postponed(System.nanoTime() - start);
                    staged = wasStaged;
                }
            }
        }
    }

    /** The timekeeper's look. */
    @Override
    public synchronized void run() {
        if (sender == null || givenUp) {
            return;
        }
        if (patience != null) {
            givenUp = patience.hasPassed();
            if (givenUp) {
                turn.lane()
                        .giveUp(deadline.failure("Request").getMessage() + ", and its transport could not be stopped");
            }
        } else if (deadline.postponed((staged ? GRACE_AFTER_A_STAGE : GRACE).toNanos())
                .hasPassed()) {
            patience = Deadline.after(Lane.PATIENCE);
            expiry.cancel();
            sender.interrupt();
        }
    }

    @Override
    public boolean isCancelled() {
        return expiry.isCancelled() || turn.cancellation().isCancelled();
    }

    @Override
    public Watch onCancel(Runnable action) {
        Watch own = expiry.onCancel(action);
        Watch units = turn.cancellation().onCancel(action);
        return () -> {
            own.close();
            units.close();
        };
    }
}
