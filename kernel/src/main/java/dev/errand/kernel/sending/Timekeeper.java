package dev.errand.kernel.sending;

import dev.errand.kernel.host.Threads;
import dev.errand.plugin.Cancellation;
import dev.errand.transport.Deadline;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The one thread of a run that looks at time limits. A send only adds itself to a set, and wakes nobody. */
public final class Timekeeper implements Runnable, AutoCloseable {
    private static final long TICK_MS = 25;

    private final Set<Runnable> watched = ConcurrentHashMap.newKeySet();
    private final Thread thread = new Thread(this, "errand-timekeeper");

    public void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Runs the check, which must not block, at each tick until the watch is closed. */
    Cancellation.Watch watch(Runnable check) {
        watched.add(check);
        return () -> watched.remove(check);
    }

    /** Runs the action once, when the deadline has passed. */
    public void at(Deadline deadline, Runnable action) {
        watched.add(new Runnable() {
            @Override
            public void run() {
                if (deadline.hasPassed() && watched.remove(this)) {
                    action.run();
                }
            }
        });
    }

    @Override
    public void run() {
        while (!thread.isInterrupted()) {
            LockSupport.parkNanos(TICK_MS * 1_000_000);
            try {
                watched.forEach(Runnable::run);
            } catch (OutOfMemoryError theLanesToReport) {
                // The limits must still hold once the memory is free again.
            }
        }
    }

    @Override
    public void close() {
        thread.interrupt();
        Threads.await(thread);
    }
}
