package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** RFC 6749's grants that need no browser. Tokens last for the run and are shared by its lanes. */
final class OAuth2 implements AuthScheme {
    /** One grant's token. Lanes that want it while it is being fetched wait, so that it is fetched once. */
    private static final class Slot {
        final ReentrantLock lock = new ReentrantLock();

        @Nullable
        Token token;
    }

    private final Map<Grant, Slot> slots = new ConcurrentHashMap<>();
    private final Clock clock;

    OAuth2(Clock clock) {
        this.clock = clock;
    }

    @Override
    public HttpRequest authorize(Context context) {
        // Waiting for a token and fetching it each have a time limit of their own.
        return context.send().offTheClock(() -> withToken(context));
    }

    private HttpRequest withToken(Context context) {
        Grant grant = Grant.of(context);
        Slot slot = slots.computeIfAbsent(grant, key -> new Slot());
        acquire(slot, Deadline.after(context.send().timeout()));
        try {
            Token token = slot.token;
            if (token == null || token.isStale(clock.instant())) {
                token = renew(new TokenEndpoint(context, grant, clock), token);
                slot.token = token;
            }
            return Credentials.withToken(context, context.fields().text("headerPrefix", "Bearer"), token.access());
        } finally {
            slot.lock.unlock();
        }
    }

    private static Token renew(TokenEndpoint endpoint, @Nullable Token stale) {
        if (stale == null || stale.refresh().isEmpty()) {
            return endpoint.grant();
        }
        try {
            return endpoint.refresh(stale.refresh());
        } catch (Failure refused) {
            // Refresh tokens expire too. If the endpoint is at fault, the new grant will say so.
            return endpoint.grant();
        }
    }

    private static void acquire(Slot slot, Deadline deadline) {
        try {
            if (!slot.lock.tryLock(deadline.remainingNanos(), TimeUnit.NANOSECONDS)) {
                throw new Failure("Token request timed out after " + deadline);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("Stopped while waiting for an OAuth 2.0 token", e);
        }
    }
}
