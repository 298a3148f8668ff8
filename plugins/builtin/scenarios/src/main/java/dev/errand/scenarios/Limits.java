package dev.errand.scenarios;

import dev.errand.plan.Course;
import java.util.concurrent.atomic.AtomicInteger;

/** What one iteration has used of its limits. Its branches share it. */
final class Limits {
    static final int MAX_STEPS = 10_000;
    static final int MAX_LEVELS = 16;
    static final int MAX_CALLS = 8;
    static final int MAX_AT_ONCE = 100;
    static final int MAX_RETRIES = 99;
    static final int MAX_WAIT_MS = 600_000;

    /** The steps that are being taken at the same time. */
    final AtomicInteger atOnce = new AtomicInteger(1);

    private final AtomicInteger steps = new AtomicInteger();

    /** Counted apart, so that they still run after a loop that never ends. */
    private final AtomicInteger lastSteps = new AtomicInteger();

    /** Counts a step. Past the limit it ends the run, and is false. */
    boolean admit(Course course, boolean isLast) {
        if ((isLast ? lastSteps : steps).incrementAndGet() <= MAX_STEPS) {
            return true;
        }
        course.stop("Stopped: iteration " + (course.iteration() + 1) + " ran more than " + MAX_STEPS
                + " steps (a loop that never ends?)");
        return false;
    }
}
