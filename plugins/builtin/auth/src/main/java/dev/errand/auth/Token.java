package dev.errand.auth;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a token endpoint gave.
 *
 * @param refresh empty when there is none
 * @param expires null when the endpoint did not say
 */
record Token(String access, String refresh, @Nullable Instant expires) {
    /** A token must outlast the request that it is put on. */
    static final Duration MARGIN = Duration.ofSeconds(30);

    boolean isStale(Instant now) {
        return expires != null && !now.plus(MARGIN).isBefore(expires);
    }

    @Override
    public String toString() {
        return "Token until " + expires;
    }
}
