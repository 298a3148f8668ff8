package dev.errand.examples.jdkengine;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.model.Failure;
import dev.errand.plugin.Cancellation;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Waits as an engine must: no longer than the hop's deadline, and not once it is cancelled. */
final class Waiting {
    private Waiting() {}

    static <T> T result(CompletableFuture<T> pending, Hop hop) {
        try (Cancellation.Watch watch = hop.cancellation().onCancel(() -> pending.cancel(true))) {
            // A server that always has more to send must not outlast the deadline either.
            if (hop.deadline().hasPassed()) {
                throw hop.deadline().failure("Request");
            }
            return pending.get(hop.deadline().remainingNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw hop.deadline().failure("Request");
        } catch (ExecutionException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            String reason =
                    requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
            throw new Failure("The request to " + hop.url().authority() + " failed: " + reason, cause);
        } catch (InterruptedException | CancellationException e) {
            Thread.currentThread().interrupt();
            throw new Failure("The request was cancelled", e);
        } finally {
            pending.cancel(true);
        }
    }
}
