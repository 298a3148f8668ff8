package dev.errand.plugin;

import java.util.ArrayList;
import java.util.List;

/** The side of a {@link Cancellation} that can cancel, as to end one stream while the run goes on. Thread-safe. */
public final class Canceller implements Cancellation {
    private final List<Runnable> actions = new ArrayList<>();
    private volatile boolean cancelled;

    /** One that is not cancelled yet. */
    public Canceller() {}

    /** Actions run under the lock, so that none runs after its watch was closed. */
    public synchronized void cancel() {
        if (!cancelled) {
            cancelled = true;
            List.copyOf(actions).forEach(Canceller::runQuietly);
        }
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public synchronized Watch onCancel(Runnable action) {
        if (cancelled) {
            runQuietly(action);
        }
        actions.add(action);
        return () -> forget(action);
    }

    private synchronized void forget(Runnable action) {
        actions.remove(action);
    }

    private static void runQuietly(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException ignored) {
            // The work is being abandoned, and the remaining actions must still run.
        }
    }
}
