package dev.errand.kernel.results;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.report.Phase;
import dev.errand.report.ReportReader;
import dev.errand.report.Result;
import dev.errand.report.Shard;
import dev.errand.report.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One whole run that was saved: a single report, or all the shards of one. */
final class SavedRun {
    private final List<Part> parts = new ArrayList<>();

    /** One report, read one result ahead. */
    private static final class Part {
        final String file;
        final ReportReader.Saved report;

        @Nullable
        Result head;

        Part(String file, ReportReader.Saved report) {
            this.file = file;
            this.report = report;
        }

        int index() {
            Shard shard = report.summary().shard();
            return shard == null ? 1 : shard.index();
        }

        /** Whether its next result is in that part of the suite; a folder's phases belong to their unit. */
        boolean isIn(int suite, Phase phase) {
            return head != null && suite() == suite && (head.inRunPhase() ? head.phase() : Phase.MAIN) == phase;
        }

        int suite() {
            return head == null ? Integer.MAX_VALUE : requireNonNullElse(head.suite(), 0);
        }

        int unit() {
            return requireNonNullElse(requireNonNull(head).unit(), 0);
        }

        Result take() {
            Result taken = requireNonNull(head);
            head = report.next();
            return taken;
        }
    }

    /** Whether a report is another shard of this run. */
    boolean takes(Summary other) {
        Summary first = first();
        return first.shard() != null
                && other.shard() != null
                && first.name().equals(other.name())
                && Objects.equals(first.environment(), other.environment());
    }

    void add(String file, ReportReader.Saved report) {
        parts.add(new Part(file, report));
        parts.sort(Comparator.comparingInt(Part::index));
    }

    Summary first() {
        return parts.get(0).report.summary();
    }

    String firstFile() {
        return parts.get(0).file;
    }

    List<Summary> summaries() {
        return parts.stream().map(part -> part.report.summary()).toList();
    }

    /** Throws unless each shard is there exactly once. */
    void requireWhole() {
        Shard shard = first().shard();
        if (shard == null) {
            return;
        }
        for (int i = 1; i < parts.size(); i++) {
            Part part = parts.get(i);
            Summary summary = part.report.summary();
            if (requireNonNull(summary.shard()).count() != shard.count()
                    || summary.iterations() != first().iterations()) {
                throw new Failure(firstFile() + " and " + part.file
                        + " are shards of different runs: their shard or iteration counts differ");
            }
            if (!Objects.equals(summary.plan(), first().plan())) {
                throw new Failure(
                        firstFile() + " and " + part.file
                                + " are shards of different plans: their requests, selection or --split differ; run every shard on the same files, with the same options");
            }
            if (part.index() == parts.get(i - 1).index()) {
                throw new Failure("shard " + part.index() + "/" + shard.count() + " is given twice: "
                        + parts.get(i - 1).file + " and " + part.file);
            }
        }
        if (parts.size() < shard.count()) {
            int missing = 1;
            while (missing <= parts.size() && parts.get(missing - 1).index() == missing) {
                missing++;
            }
            throw new Failure("shard " + missing + "/" + shard.count() + " of '" + first().name()
                    + "' is missing; give the reports of all " + shard.count() + " shards");
        }
    }

    /**
     * Gives each result in the order of the whole run to {@code keep}, and repeated ones to {@code drop}. Returns the ids
     * that no shard reached.
     */
    Set<String> replay(Consumer<Result> keep, Consumer<Result> drop) {
        Set<String> unreached = new LinkedHashSet<>();
        summaries().forEach(summary -> unreached.addAll(summary.unreached()));
        Consumer<Result> reach = keep.andThen(result -> unreached.remove(result.id()));
        parts.forEach(part -> part.head = part.report.next());
        for (int suite = nextSuite(); suite != Integer.MAX_VALUE; suite = nextSuite()) {
            once(suite, Phase.SETUP, reach, drop);
            for (Part next = nextInOrder(suite); next != null; next = nextInOrder(suite)) {
                reach.accept(next.take());
            }
            once(suite, Phase.TEARDOWN, reach, drop);
        }
        return unreached;
    }

    private int nextSuite() {
        return parts.stream().mapToInt(Part::suite).min().orElseThrow();
    }

    private @Nullable Part nextInOrder(int suite) {
        Part next = null;
        for (Part part : parts) {
            if (part.isIn(suite, Phase.MAIN) && (next == null || part.unit() < next.unit())) {
                next = part;
            }
        }
        return next;
    }

    private void once(int suite, Phase phase, Consumer<Result> keep, Consumer<Result> drop) {
        boolean seen = false;
        for (Part part : parts) {
            boolean repeated = seen;
            while (part.isIn(suite, phase)) {
                Result result = part.take();
                (repeated && result.passed() && !result.flaky() ? drop : keep).accept(result);
                seen = true;
            }
        }
    }
}
