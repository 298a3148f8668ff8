package dev.errand.plugin;

/**
 * Tells that work is no longer wanted: Ctrl+C, or an earlier unit has ended the run, as {@code --bail} does. The lane's
 * thread is interrupted as well. Return or throw promptly; the outcome is not recorded. Implemented by errand: for one
 * of your own, make a {@link Canceller}.
 */
public interface Cancellation {
    /** A wish to be told, until it is closed. */
    interface Watch extends AutoCloseable {
        @Override
        void close();
    }

    boolean isCancelled();

    /** Runs the action, which must not block, on the cancelling thread; at once when already cancelled. */
    Watch onCancel(Runnable action);
}
