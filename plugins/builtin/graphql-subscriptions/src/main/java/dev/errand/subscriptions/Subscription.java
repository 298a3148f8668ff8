package dev.errand.subscriptions;

import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.support.Quote;
import org.jspecify.annotations.Nullable;

/** A subscription that the server has been asked for. Used on one thread. */
interface Subscription extends AutoCloseable {
    int QUOTED_CHARACTERS = 2048;

    /** The server will not serve it. Unlike a connection that breaks, this fails the request. */
    @SuppressWarnings("serial")
    final class Rejected extends Failure {
        Rejected(String reason) {
            super("The server rejected the subscription: " + Quote.of(reason, QUOTED_CHARACTERS));
        }
    }

    /** The answer to the HTTP request that began it. */
    HttpResponse handshake();

    /**
     * Blocks for the text of the next result; null once the server has ended the stream.
     *
     * @throws TimedOut at the stream's time limit
     * @throws Failure when reading fails
     */
    @Nullable
    String next();

    /** Tells the server that no more is wanted, if it still listens. */
    @Override
    void close();
}
