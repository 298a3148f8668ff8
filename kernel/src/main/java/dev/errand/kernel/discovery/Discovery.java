package dev.errand.kernel.discovery;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.DataLoader;
import dev.errand.load.Dialect;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Value;
import dev.errand.plan.PlanNode;
import dev.errand.plan.Scenario;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import dev.errand.report.Phase;
import dev.errand.report.Shard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the files and settings of a run into a {@link Plan}. Whatever is wrong is a {@link Failure}. */
public final class Discovery {
    private final AdapterHost host;
    private final Options options;
    private final List<String> paths;

    private @Nullable List<Source> chosenSources;

    private record Loaded(int number, Source source, Suite suite, Selection selection) {}

    public Discovery(AdapterHost host, List<String> paths) {
        this.host = host;
        this.options = host.options();
        this.paths = paths;
    }

    /** The plan of a run. Each call reads the files anew. */
    public Plan plan() {
        return discover(false);
    }

    /** The plan for a listing, which shows the units of a split even where a run would not use them. */
    public Plan preview() {
        return discover(true);
    }

    private Plan discover(boolean preview) {
        List<Source> sources = chosenSources != null ? chosenSources : Source.of(host, paths, false);
        chosenSources = sources;
        Shard shard = options.get(Settings.SHARD);
        List<Loaded> all = new ArrayList<>();
        for (Source source : sources) {
            Suite suite = source.load();
            all.add(new Loaded(all.size(), source, suite, new Selection(suite, source)));
        }
        requireMatches(all.stream().map(Loaded::selection).toList());
        boolean split = shard != null
                || options.has(Settings.SCENARIO)
                || options.has(Settings.RERUN_FAILED)
                || options.has(Settings.PARALLEL)
                || (preview && options.has(Settings.SPLIT));
        List<Units> suites = new ArrayList<>();
        long units = 0;
        for (Loaded loaded : all) {
            if (!loaded.selection().isLeftOut) {
                suites.add(cut(plan(loaded, prefix(loaded, all)), loaded.selection(), split, units));
                units += suites.get(suites.size() - 1).count();
            }
        }
        warnOfIdleSettings(all, split);
        if (shard != null) {
            suites = share(suites, shard, units);
        }
        String report = options.get(Settings.RERUN_FAILED);
        return new Plan(report == null ? suites : Rerun.failedIn(report, suites, host), split, all.size() > 1, shard);
    }

    /** A selector must match in one suite at least. */
    private static void requireMatches(List<Selection> selections) {
        selections.get(0).misses.forEach((selector, failure) -> {
            if (selections.stream().allMatch(selection -> selection.misses.containsKey(selector))) {
                throw failure;
            }
        });
        if (selections.stream().allMatch(selection -> selection.contradictsItself || selection.isLeftOut)) {
            throw new Failure("--tag matches none of the requests that --folder and --request choose");
        }
    }

    /** As a merge of separate runs would name the suite. */
    private static String prefix(Loaded loaded, List<Loaded> all) {
        if (all.size() == 1) {
            return "";
        }
        String name = loaded.suite().name();
        boolean shared =
                all.stream().filter(other -> other.suite().name().equals(name)).count() > 1;
        return name + (shared ? " (" + loaded.source().typed().replaceFirst("(?<=.)/+$", "") + ")" : "") + "/";
    }

    private SuitePlan plan(Loaded loaded, String prefix) {
        Source source = loaded.source();
        Overrides overrides = new Overrides(source.host());
        StartingVariables fromFiles = source.variables();
        overrides.secretNames.addAll(fromFiles.secretNames());
        List<Map<String, Value>> rows = rows(source.host(), loaded.suite().dialect());
        long iterations = source.host().options().get(Settings.ITERATIONS, Math.max(1L, rows.size()));
        PlanNode node = Pruning.of(
                Outline.of(loaded.suite(), prefix, Position.of(source.typed()), host.workingDirectory()),
                loaded.selection());
        List<ChosenScenario> scenarios = new ArrayList<>();
        List<PlanNode> children = new ArrayList<>(node.children());
        for (Scenario scenario : loaded.selection().scenarios) {
            scenarios.add(ChosenScenario.of(scenario, node, rows, source.host()));
            children.add(scenarios.get(scenarios.size() - 1).node());
        }
        children.sort((a, b) -> a.phase().compareTo(b.phase()));
        node = node.toBuilder().children(children).build();
        String name = loaded.selection().name();
        boolean wantsAPhase = node.leaves().stream()
                .anyMatch(leaf -> loaded.selection().wanted.contains(leaf.request()));
        if (node.children(Phase.MAIN).isEmpty() && !(wantsAPhase && options.has(Settings.REQUEST))) {
            host.warn("there are no requests to run in '" + name + "'");
        }
        return new SuitePlan(
                loaded.number(),
                source,
                loaded.suite(),
                name,
                node,
                fromFiles.toBuilder().secretNames(overrides.secretNames).build(),
                overrides.values,
                rows,
                scenarios.stream().mapToInt(ChosenScenario::iterations).max().orElse((int) iterations),
                scenarios);
    }

    private static List<Map<String, Value>> rows(AdapterHost host, Dialect dialect) {
        String file = host.options().get(Settings.DATA);
        if (file == null) {
            return List.of();
        }
        try {
            return host.call(DataLoader.class, Host.DEFAULT, it -> it.rows(host.file(file, false), dialect));
        } catch (Failure failure) {
            throw new Failure("data file " + file + ": " + failure.getMessage(), failure);
        }
    }

    private Units cut(SuitePlan suite, Selection selection, boolean split, long first) {
        if (!suite.scenarios().isEmpty()) {
            List<Group> groups = suite.scenarios().stream()
                    .map(one -> new Group(List.of(), List.of(one.node()), one))
                    .toList();
            return new Units(suite, groups, first, 1, number -> true, true);
        }
        Settings.Split usual = paths.size() > 1
                ? Settings.Split.SUITE
                : suite.iterations() > 1 ? Settings.Split.ITERATION : Settings.Split.FOLDER;
        Settings.Split by = split ? options.get(Settings.SPLIT, usual) : Settings.Split.SUITE;
        List<Group> groups = by == Settings.Split.FOLDER
                ? Group.byFolder(suite.node(), selection.folders)
                : List.of(Group.whole(suite.node()));
        return new Units(
                suite, groups, first, by == Settings.Split.SUITE ? suite.iterations() : 1, number -> true, true);
    }

    /** The phases of a lone suite run on every shard; those of several, where the suite has a unit. */
    private List<Units> share(List<Units> suites, Shard shard, long units) {
        if (units < shard.index()) {
            host.note("shard " + shard.index() + "/" + shard.count() + " has no unit to run, as the run has " + units
                    + (units == 1 ? " unit" : " units"));
        }
        return suites.stream()
                .map(suite -> suite.only(
                        number -> number % shard.count() == shard.index() - 1, paths.size() == 1 || suite.count() == 0))
                .toList();
    }

    private void warnOfIdleSettings(List<Loaded> all, boolean split) {
        if (options.has(Settings.RETRY_DELAY)
                && !options.has(Settings.RETRIES)
                && all.stream().flatMap(it -> it.suite().requests().stream()).allMatch(it -> it.retries() == null)) {
            host.warn("--retry-delay has no effect without --retries");
        }
        if (options.has(Settings.SPLIT) && options.has(Settings.SCENARIO)) {
            host.warn("--split has no effect with --scenario, of which each iteration is a unit");
        } else if (options.has(Settings.SPLIT) && !split) {
            host.warn("--split has no effect without --parallel, --shard or --rerun-failed");
        }
    }
}
