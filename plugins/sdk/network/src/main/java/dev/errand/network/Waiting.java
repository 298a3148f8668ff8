package dev.errand.network;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Blocks the lane's thread until a deadline. Ctrl+C interrupts that thread. */
public final class Waiting {
    private Waiting() {}

    /**
     * The future's value.
     *
     * @param what the subject of {@code timed out after 3s}
     * @param explain words the future's own failure
     */
    public static <T> T on(Future<T> future, Deadline deadline, String what, Function<Throwable, Failure> explain) {
        try {
            return future.get(deadline.remainingNanos(), NANOSECONDS);
        } catch (TimeoutException e) {
            throw deadline.failure(what);
        } catch (ExecutionException e) {
            throw explain.apply(requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            throw cancelled(e);
        }
    }

    static Failure cancelled(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new Failure("The request was cancelled", cause);
    }
}
