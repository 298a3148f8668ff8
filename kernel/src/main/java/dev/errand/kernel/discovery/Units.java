package dev.errand.kernel.discovery;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongPredicate;

/**
 * How one suite is cut into {@link Unit}s, and which of them this process runs. Units are made as they are asked for.
 *
 * @param first the number of its first unit in the whole run
 * @param span the iterations of each unit: one, or all
 * @param chosen by a unit's number
 * @param needsPhases whether its phases run even if none of its units does
 */
record Units(SuitePlan suite, List<Group> groups, long first, int span, LongPredicate chosen, boolean needsPhases) {
    /** Those of the whole run. */
    static int iterationsOf(List<Units> suites) {
        return suites.stream()
                .mapToInt(units -> units.suite().iterations())
                .max()
                .orElse(1);
    }

    /** Scenarios differ in their iterations, so one's units come before the next one's. Folders take turns. */
    private boolean ofScenarios() {
        return !suite.scenarios().isEmpty();
    }

    private long unitsBefore(int scenario) {
        long units = 0;
        for (int i = 0; i < scenario; i++) {
            units += suite.scenarios().get(i).iterations();
        }
        return units;
    }

    long count() {
        return ofScenarios() ? unitsBefore(groups.size()) : (long) groups.size() * (suite.iterations() / span);
    }

    long numberOf(int iteration, int group) {
        return first
                + (ofScenarios() ? unitsBefore(group) + iteration : (long) (iteration / span) * groups.size() + group);
    }

    Unit unit(long number) {
        long own = number - first;
        if (!ofScenarios()) {
            return new Unit(suite, number, (int) (own / groups.size()), span, groups.get((int) (own % groups.size())));
        }
        int group = 0;
        while (own >= suite.scenarios().get(group).iterations()) {
            own -= suite.scenarios().get(group++).iterations();
        }
        return new Unit(suite, number, (int) own, 1, groups.get(group));
    }

    /** Those of these units whose number passes the test. */
    Units only(LongPredicate test, boolean withPhases) {
        return new Units(suite, groups, first, span, chosen.and(test), withPhases);
    }

    /** The next number from this one on that runs here, or -1. */
    long nextChosen(long from) {
        long end = first + count();
        for (long number = from; number < end; number++) {
            if (chosen.test(number)) {
                return number;
            }
        }
        return -1;
    }

    Iterator<Unit> iterator() {
        long start = nextChosen(first);
        if (start < 0) {
            Unit phasesAlone = new Unit(suite, first, 0, 0, new Group(List.of(), List.of()));
            return (needsPhases ? List.of(phasesAlone) : List.<Unit>of()).iterator();
        }
        return new Iterator<>() {
            private long next = start;

            @Override
            public boolean hasNext() {
                return next >= 0;
            }

            @Override
            public Unit next() {
                if (next < 0) {
                    throw new NoSuchElementException();
                }
                Unit unit = unit(next);
                next = nextChosen(next + 1);
                return unit;
            }
        };
    }
}
