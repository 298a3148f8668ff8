package dev.errand.kernel.results;

import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Host;
import dev.errand.report.ReportReader;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.report.Summary;
import dev.errand.report.Unfinished;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins saved reports into one run: shards back in order, and separate runs one after another. */
public final class Merge implements AutoCloseable {
    private final List<ReportReader.Saved> reports = new ArrayList<>();
    private final List<SavedRun> runs = new ArrayList<>();
    private final AdapterHost host;

    /** Opens the reports; one that cannot be read, or a missing or repeated shard, is a {@link Failure}. */
    public Merge(AdapterHost host, List<String> paths) {
        this.host = host;
        Set<Path> files = new HashSet<>();
        try {
            for (String typed : paths) {
                LoadContext file = host.file(typed, false);
                if (!files.add(file.path().normalize())) {
                    throw new Failure(typed + " is given twice");
                }
                ReportReader.Saved report = host.call(ReportReader.class, Host.DEFAULT, it -> it.open(file));
                reports.add(report);
                runOf(report.summary()).add(typed, report);
            }
            runs.forEach(SavedRun::requireWhole);
        } catch (Failure failure) {
            close();
            throw failure;
        }
    }

    @Override
    public void close() {
        reports.forEach(ReportReader.Saved::close);
    }

    private SavedRun runOf(Summary summary) {
        for (SavedRun run : runs) {
            if (run.takes(summary)) {
                return run;
            }
        }
        SavedRun run = new SavedRun();
        runs.add(run);
        return run;
    }

    public String name() {
        return requireNonNullElse(distinct(Summary::name, " + "), "");
    }

    public int iterations() {
        return summaries().mapToInt(Summary::iterations).max().orElse(1);
    }

    /** Gives every result to the sink, and returns the summary of the whole. */
    public Summary replay(ResultSink sink, Cancellation stop) {
        List<String> unreached = new ArrayList<>();
        List<Unfinished> unfinished = new ArrayList<>();
        Tally tally = new Tally();
        summaries().forEach(tally::add);
        for (SavedRun run : runs) {
            String prefix = prefix(run);
            unreached.addAll(run
                    .replay(
                            result -> {
                                if (stop.isCancelled()) {
                                    throw new Failure("stopped by a signal; no report file was written");
                                }
                                sink.accept(renamed(result, prefix), tally.keeps(result));
                            },
                            tally::subtract)
                    .stream()
                    .map(id -> prefix + id)
                    .toList());
            run.summaries()
                    .forEach(summary -> summary.unfinished()
                            .forEach(unit -> unfinished.add(new Unfinished(unit.iteration(), prefix + unit.id()))));
        }
        Summary whole = tally.summary(name(), summaries().anyMatch(summary -> summary.flaky() != null))
                .environment(distinct(Summary::environment, " + "))
                .startedAt(summaries().mapToDouble(Summary::startedAt).min().orElse(0))
                .durationMs(runs.stream().mapToDouble(Merge::longestShard).sum())
                .iterations(iterations())
                .stopped(summaries().anyMatch(Summary::stopped))
                .bailed(summaries().anyMatch(Summary::bailed))
                .error(distinct(Summary::error, "; "))
                .unreached(unreached)
                .unfinished(unfinished)
                .build();
        return Sections.ofMerge(whole, host, summaries().toList());
    }

    private static Result renamed(Result result, String prefix) {
        String folder = result.phaseOf();
        Step step = result.step();
        return result.toBuilder()
                .path(prefix + result.path())
                .id(prefix + result.id())
                .phaseOf(folder == null ? null : prefix + folder)
                .step(
                        step == null
                                ? null
                                : step.toBuilder()
                                        .scenario(prefix + step.scenario())
                                        .build())
                .unit(null)
                .suite(null)
                .build();
    }

    /** Keeps apart the requests of different runs that have one path. */
    private String prefix(SavedRun run) {
        if (runs.size() == 1) {
            return "";
        }
        String name = run.first().name();
        boolean shared =
                runs.stream().filter(other -> other.first().name().equals(name)).count() > 1;
        return name + (shared ? " (" + run.firstFile() + ")" : "") + "/";
    }

    private static double longestShard(SavedRun run) {
        return run.summaries().stream().mapToDouble(Summary::durationMs).max().orElse(0);
    }

    private @Nullable String distinct(Function<Summary, @Nullable String> part, String separator) {
        List<String> values =
                summaries().map(part).filter(Objects::nonNull).distinct().toList();
        return values.isEmpty() ? null : String.join(separator, values);
    }

    private Stream<Summary> summaries() {
        return runs.stream().flatMap(run -> run.summaries().stream());
    }
}
