package dev.errand.reports.html;

import dev.errand.report.Result;

/** Keeps the page small enough to open. Failed results have room of their own, so that passes cannot crowd them out. */
final class Allowance {
    private long forFailed;
    private long forOthers;

    Allowance(long forFailed, long forOthers) {
        this.forFailed = forFailed;
        this.forOthers = forOthers;
    }

    /** Whether there is room for so much, which the result then takes. */
    boolean admits(Result result, long characters) {
        if (characters > (result.passed() ? forOthers : forFailed)) {
            return false;
        }
        if (result.passed()) {
            forOthers -= characters;
        } else {
            forFailed -= characters;
        }
        return true;
    }
}
