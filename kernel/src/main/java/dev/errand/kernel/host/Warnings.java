package dev.errand.kernel.host;

import dev.errand.model.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The distinct warnings of a run, each with the first unit that gave it. Thread-safe. */
public final class Warnings {
    /** Bounds memory when every one of many requests warns in other words. */
    static final int MAX_REMEMBERED = 10_000;

    private static final long NO_UNIT = -1;

    private final Map<Problem, Long> firstUnits = new LinkedHashMap<>();
    private final Map<Thread, Long> running = new LinkedHashMap<>();

    /** True unless it is known to have been given before. */
    synchronized boolean add(Problem problem) {
        boolean known = firstUnits.containsKey(problem);
        if (known || firstUnits.size() < MAX_REMEMBERED) {
            firstUnits.merge(problem, running.getOrDefault(Thread.currentThread(), NO_UNIT), Math::min);
        }
        return !known;
    }

    /** What the calling thread warns of belongs to this unit, until {@link #leaveUnit}. */
    public synchronized void enterUnit(long number) {
        running.put(Thread.currentThread(), number);
    }

    public synchronized void leaveUnit() {
        running.remove(Thread.currentThread());
    }

    /** The warnings so far, in order. */
    public List<Problem> all() {
        return upToUnit(Long.MAX_VALUE);
    }

    /** The same, less those that only later units gave. */
    public synchronized List<Problem> upToUnit(long last) {
        List<Problem> given = new ArrayList<>();
        for (Map.Entry<Problem, Long> warning : firstUnits.entrySet()) {
            if (warning.getValue() <= last) {
                given.add(warning.getKey());
            }
        }
        return given;
    }
}
