package dev.errand.recap;

import dev.errand.report.Cause;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The first failures of a run, laid out as they come, so that no result is held. One place and message are one failure. */
final class Digest {
    static final int MAX_SHOWN = 20;

    /** Of different failures that are told apart. */
    static final int MAX_COUNTED = 10_000;

    private static final int MAX_OTHER_PATHS = 3;
    private static final long FNV_PRIME = 0x100000001b3L;

    /** One failure, and how often it came. */
    private static final class Shown {
        final List<Line> lines;
        final String path;
        final Set<String> otherPaths = new LinkedHashSet<>();
        long times = 1;

        Shown(Cause cause, String path) {
            this.lines = CauseLines.of(cause);
            this.path = path;
        }

        void again(String where) {
            times++;
            if (!where.equals(path) && otherPaths.size() <= MAX_OTHER_PATHS) {
                otherPaths.add(where);
            }
        }

        void addTo(List<Line> out) {
            out.add(lines.get(0).and(Style.NOTICE, times == 1 ? "" : "  (" + Line.count(times, "time") + ")"));
            out.addAll(lines.subList(1, lines.size()));
            if (!otherPaths.isEmpty()) {
                String named = otherPaths.stream().limit(MAX_OTHER_PATHS).collect(Collectors.joining(", "));
                out.add(Line.of(
                        Style.DIM, "  also in " + named + (otherPaths.size() > MAX_OTHER_PATHS ? " and others" : "")));
            }
        }
    }

    /** One result, with the failures that it was the first to have. */
    static final class Entry {
        private final String path;
        private final int iteration;
        private final List<String> notes = new ArrayList<>();
        private final List<Shown> failures;
        private final List<Line> traffic;

        private Entry(Result result, List<Shown> failures, List<Cause> causes) {
            this.failures = failures;
            path = result.path();
            iteration = result.inRunPhase() ? 0 : result.iteration() + 1;
            traffic = TrafficLines.of(result, causes);
            Integer row = result.row();
            if (row != null) {
                notes.add("row " + (row + 1));
            }
            if (result.retries() > 0) {
                notes.add("tried " + (result.retries() + 1) + " times");
            }
        }

        String path() {
            return path;
        }

        /** What follows the path. It holds nothing that a user or a server wrote. */
        String when(boolean iterated) {
            List<String> all = new ArrayList<>(notes);
            if (iterated && iteration > 0) {
                all.add(0, "iteration " + iteration);
            }
            return all.isEmpty() ? "" : "  (" + String.join(", ", all) + ")";
        }

        List<Line> lines() {
            List<Line> lines = new ArrayList<>();
            for (Shown failure : failures) {
                if (!lines.isEmpty()) {
                    lines.add(Line.BLANK);
                }
                failure.addTo(lines);
            }
            lines.addAll(traffic);
            return lines;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final List<String> flaky = new ArrayList<>();
    private final Map<Long, Shown> shown = new HashMap<>();
    private final Set<Long> seen = new HashSet<>();
    private boolean uncounted;
    private boolean hasSteps;

    /** Takes any result, and returns the failures that no earlier one had. */
    List<Cause> add(Result given) {
        hasSteps |= given.step() != null;
        if (given.passed()) {
            if (given.flaky() && flaky.size() < MAX_SHOWN) {
                Result result = given.masked();
                flaky.add(Line.clip(result.path() + ": " + result.retryErrors().get(0), Line.MAX_TEXT));
            }
            return List.of();
        }
        Result result = given.masked();
        List<Cause> fresh = new ArrayList<>();
        List<Shown> failures = new ArrayList<>();
        for (Cause cause : result.causes().isEmpty() ? unexplained(result) : result.causes()) {
            long key = key(result, cause);
            Shown earlier = shown.get(key);
            if (earlier != null) {
                earlier.again(result.path());
            } else if (seen.size() == MAX_COUNTED) {
                uncounted |= !seen.contains(key);
            } else if (seen.add(key)) {
                fresh.add(cause);
                if (shown.size() < MAX_SHOWN) {
                    Shown failure = new Shown(cause, result.path());
                    shown.put(key, failure);
                    failures.add(failure);
                }
            }
        }
        if (!failures.isEmpty()) {
            entries.add(new Entry(result, failures, fresh.subList(0, failures.size())));
        }
        return fresh;
    }

    /** A result that errand did not make may have no causes, and must still show. */
    private static List<Cause> unexplained(Result result) {
        return List.of(Cause.builder()
                .message(Objects.requireNonNullElse(result.error(), "failed"))
                .place(result.place())
                .build());
    }

    /** A cause that has no place of its own is told apart by its request and its test. */
    private static long key(Result result, Cause cause) {
        String where = cause.place().equals(result.place()) ? result.id() + "\0" + cause.title() : "";
        return (where + "\0" + cause.place() + "\0" + cause.message())
                .chars()
                .asLongStream()
                .reduce(1, (hash, c) -> (hash ^ c) * FNV_PRIME);
    }

    /** Whether the run is of scenarios. */
    boolean hasSteps() {
        return hasSteps;
    }

    List<Entry> entries() {
        return entries;
    }

    /** The first requests that passed on a retry, each with why it had failed. */
    List<String> flaky() {
        return flaky;
    }

    /** A sentence on the failures that are not shown; empty when all are. */
    String rest() {
        int more = seen.size() - shown.size();
        return more == 0
                ? ""
                : "… and " + (uncounted ? "over " : "") + Line.count(more, "more failure")
                        + ". --reporter html=FILE shows them all.";
    }
}
