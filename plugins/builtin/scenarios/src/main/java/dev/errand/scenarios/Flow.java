package dev.errand.scenarios;

import dev.errand.report.Result;

/** How a step ended, and so what comes next. Of steps at the same time, the last in this order decides. */
enum Flow {
    NEXT,
    LEAVE_LOOP,
    /** The scenario is over, and that is no failure. */
    END,
    /** A step failed, and none around it has let that pass yet. */
    FAILED,
    /** The scenario is over and has failed, whatever would let a failure pass. */
    ABORT;

    static Flow after(Result result) {
        return result.passed() ? NEXT : FAILED;
    }
}
