package dev.errand.kernel.sending;

import org.jspecify.annotations.Nullable;

/** Whoever decides the order of requests, as {@code setNextRequest} sees it. */
public interface NextRequest {
    enum Answer {
        FOLLOWED,
        /** The request is in the run, and cannot be reached from here. */
        OUT_OF_REACH,
        UNKNOWN,
        IGNORED
    }

    /** A null target ends the iteration, as does one that is not followed. */
    Answer choose(@Nullable String target);
}
