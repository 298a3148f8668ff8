package dev.errand.scripting;

import java.time.Duration;

/** Why a script was not let run to its end. */
enum Stop {
    TIME,
    MEMORY,
    TESTS,
    SANDBOX_LOST,
    CANCELLED;

    String describe(Duration timeLimit) {
        long ms = timeLimit.toMillis();
        return switch (this) {
            case TIME ->
                "The script took longer than " + (ms % 1000 == 0 ? ms / 1000 + " s" : ms + " ms") + " and was stopped";
            case MEMORY -> "The script ran out of memory and was stopped";
            case TESTS -> "The script declared more than " + Execution.MAX_TESTS + " tests and was stopped";
            case SANDBOX_LOST ->
                "The script was stopped because a script of a request that it ran spoiled their sandbox";
            case CANCELLED -> "The script was stopped because the run was cancelled";
        };
    }
}
