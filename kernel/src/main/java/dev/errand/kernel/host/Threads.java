package dev.errand.kernel.host;

/** The threads that requests run on. */
public final class Threads {
    /** Room for scripts that recurse deeply. */
    private static final long STACK_BYTES = 16L << 20;

    private static final long PATIENCE_MS = 1000;

    private Threads() {}

    /** It never keeps the process alive, as an adapter may ignore cancellation. */
    public static Thread create(String name, Runnable work) {
        Thread thread = new Thread(null, work, name, STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Waits a moment for a thread whose work is over, so that a run leaves none behind. */
    public static void await(Thread thread) {
        try {
            thread.join(PATIENCE_MS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
