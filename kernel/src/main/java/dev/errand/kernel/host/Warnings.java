package dev.errand.kernel.host;

import dev.errand.model.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The distinct warnings of a run, each with the first unit that gave it. Thread-safe. */
public final class Warnings {
    /** Bounds memory when every one of many requests warns in other words. */
    static final int MAX_REMEMBERED = 10_000;

    private static final long NO_UNIT = -1;

    private final Map<Problem, Long> firstUnits = new LinkedHashMap<>();

    /** A lane shares its number with the threads that it starts. */
    @SuppressWarnings("ThreadLocalUsage") // Each run has lanes of its own.
    private final ThreadLocal<@Nullable AtomicLong> running = new InheritableThreadLocal<>();

    private volatile Consumer<Problem> told;

    Warnings(Consumer<Problem> told) {
        this.told = told;
    }

    /** Tells of it, unless it is known to have been given before. */
    void add(Problem problem) {
        if (remember(problem)) {
            told.accept(problem);
        }
    }

    private synchronized boolean remember(Problem problem) {
        boolean known = firstUnits.containsKey(problem);
        if (known || firstUnits.size() < MAX_REMEMBERED) {
            AtomicLong unit = running.get();
            firstUnits.merge(problem, unit == null ? NO_UNIT : unit.get(), Math::min);
        }
        return !known;
    }

    /** Before another run in the same session. */
    public synchronized void forget() {
        firstUnits.clear();
    }

    /** From now on they are only remembered. */
    public void keepQuiet() {
        told = problem -> {};
    }

    /** What the calling thread warns of from now on belongs to the unit whose number is in the result. */
    public AtomicLong followLane() {
        AtomicLong unit = new AtomicLong(NO_UNIT);
        running.set(unit);
        return unit;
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
