package dev.errand.http;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.transport.Send;
import org.jspecify.annotations.Nullable;

/**
 * Adds credentials to requests. Provide it under the {@code auth.type} that it serves. Called from any lane. The headers
 * that it adds are dropped on a redirect to another origin. A {@link Failure} fails the request.
 */
public interface AuthScheme {
    /** One request to authorize. Implemented by whoever provides {@link Http}. */
    interface Context {
        /** The {@code auth} map. */
        Fields fields();

        /** The request, complete but for automatic headers and cookies. */
        HttpRequest request();

        Send send();
    }

    /** The request to send. Called for each send. */
    HttpRequest authorize(Context context);

    /**
     * The request to send after a 401 from the original origin, or null to report the 401. Each request that a redirect
     * leads to may be challenged in its turn. The context has the refused one, less the headers that this scheme added.
     */
    default @Nullable HttpRequest answer(Context context, Headers challenge) {
        return null;
    }

    /**
     * As {@link #answer}, when an answer was itself refused, such as for a stale nonce. One request gets at most three
     * answers. Wrong credentials should not be tried again, since that may lock the account.
     */
    default @Nullable HttpRequest answerAgain(Context context, Headers challenge) {
        return null;
    }

    /**
     * The request to send after a redirect within the original origin, for credentials that depend on the URL, method or
     * body; null to keep the headers as they are. The context has the new request, less the headers that this scheme added.
     */
    default @Nullable HttpRequest redirected(Context context) {
        return null;
    }

    /** Whether an {@code Authorization} header that the user wrote switches this scheme off. */
    default boolean yieldsToHeader() {
        return true;
    }
}
