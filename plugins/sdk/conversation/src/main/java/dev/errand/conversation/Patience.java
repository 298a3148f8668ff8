package dev.errand.conversation;

import dev.errand.transport.Send;
import java.time.Duration;

/** How long to wait for one answer where no step says. */
public final class Patience {
    static final Duration USUAL = Duration.ofSeconds(5);

    private Patience() {}

    /** The request's own time limit, or that of {@code --timeout}; five seconds when neither is given. */
    public static Duration of(Send send) {
        return send.request().timeout() != null || send.host().options().has("--timeout") ? send.timeout() : USUAL;
    }
}
