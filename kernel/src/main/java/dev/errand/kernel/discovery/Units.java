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
    long count() {
        return (long) groups.size() * (suite.iterations() / span);
    }

    long numberOf(int iteration, int group) {
        return first + (long) (iteration / span) * groups.size() + group;
    }

    Unit unit(long number) {
        long own = number - first;
        return new Unit(suite, number, (int) (own / groups.size()), span, groups.get((int) (own % groups.size())));
    }

    /** Those of these units whose number passes the test. */
    Units only(LongPredicate test, boolean withPhases) {
        return new Units(suite, groups, first, span, chosen.and(test), withPhases);
    }

    /** The next number from this one on that runs here, or -1. */
    long nextChosen(long from) {
        for (long number = from; number < first + count(); number++) {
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
