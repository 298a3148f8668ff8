package dev.errand.kernel.discovery;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plan.PlanNode;
import dev.errand.plugin.Host;
import dev.errand.report.Phase;
import dev.errand.report.ReportReader;
import dev.errand.report.Result;
import dev.errand.report.Shard;
import dev.errand.report.Step;
import dev.errand.report.Summary;
import dev.errand.report.Unfinished;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the units that failed in a saved report, or that its run never finished. */
final class Rerun {
    /** A group of a suite that needs a request; {@link #PHASE} for the suite's own phases. */
    private record Home(Units units, int group) {}

    private record Sent(int iteration, String id) {}

    private static final int PHASE = -1;

    private final String file;
    private final Summary summary;
    private final Map<String, List<Home>> byId = new HashMap<>();
    private final Map<String, List<Home>> byPath = new HashMap<>();
    private final Set<Long> again = new HashSet<>();
    private final Set<Sent> sent = new HashSet<>();
    private final List<Sent> failedWithoutId = new ArrayList<>();
    private final Set<Integer> setupFailed = new HashSet<>();
    private final Set<Integer> teardownFailed = new HashSet<>();
    private boolean hasIds;
    private long failures;

    private Rerun(String file, Summary summary, List<Units> suites) {
        this.file = file;
        this.summary = summary;
        for (Units units : suites) {
            for (int group = 0; group < units.groups().size(); group++) {
                ChosenScenario scenario = units.groups().get(group).scenario();
                if (scenario == null) {
                    index(units.groups().get(group).leaves(), new Home(units, group));
                } else {
                    byId.put(scenario.id(), List.of(new Home(units, group)));
                }
            }
            for (PlanNode node : units.suite().node().children()) {
                if (node.phase() != Phase.MAIN) {
                    index(node.leaves(), new Home(units, PHASE));
                }
            }
        }
    }

    private void index(List<PlanNode> leaves, Home home) {
        for (PlanNode leaf : leaves) {
            byId.computeIfAbsent(leaf.id(), id -> new ArrayList<>()).add(home);
            byPath.computeIfAbsent(leaf.path(), path -> new ArrayList<>()).add(home);
        }
    }

    /** Those units to run again; a {@link Failure} when the report is not of this run. */
    static List<Units> failedIn(String file, List<Units> suites, AdapterHost host) {
        try (ReportReader.Saved report =
                host.call(ReportReader.class, Host.DEFAULT, it -> it.open(host.file(file, false)))) {
            Summary summary = report.summary();
            int iterations = Units.iterationsOf(suites);
            if (summary.iterations() != iterations) {
                throw new Failure(file + " is of a run with " + summary.iterations() + " iterations, and this one has "
                        + iterations + "; give the same --data and --iterations again");
            }
            Rerun rerun = new Rerun(file, summary, suites);
            for (Result result = report.next(); result != null; result = report.next()) {
                rerun.observe(result);
            }
            return rerun.choose(suites, host);
        }
    }

    private void observe(Result result) {
        Step step = result.step();
        String key = step == null ? result.id() : step.scenario();
        hasIds |= !key.equals(result.path());
        if (endedEarly()) {
            sent.add(new Sent(result.iteration(), key));
        }
        if (result.passed()) {
            return;
        }
        failures++;
        List<Home> homes = byId.getOrDefault(key, List.of());
        if (result.inRunPhase()) {
            Set<Integer> suites = result.phase() == Phase.SETUP ? setupFailed : teardownFailed;
            homes.forEach(home -> suites.add(home.units().suite().number()));
            if (homes.isEmpty()) {
                suites.add(0);
            }
            return;
        }
        if (homes.stream().allMatch(home -> home.group() == PHASE)) {
            throw notInThisRun(result, "workspace and selection");
        }
        failedWithoutId.add(new Sent(result.iteration(), result.path()));
        boolean runsHere = runAgain(homes, result.iteration());
        // The failures in a report of the whole run may be shared out, but those of a shard have nowhere else to run.
        Shard shard = summary.shard();
        if (shard != null
                && !runsHere
                && byPath.getOrDefault(result.path(), homes).size() == homes.size()) {
            throw notInThisRun(result, "--split and --shard " + shard.index() + "/" + shard.count());
        }
    }

    /** True when one of the units runs in this process. */
    private boolean runAgain(List<Home> homes, int iteration) {
        boolean runsHere = false;
        for (Home home : homes) {
            if (home.group() != PHASE) {
                long number = home.units().numberOf(iteration, home.group());
                again.add(number);
                runsHere |= home.units().chosen().test(number);
            }
        }
        return runsHere;
    }

    private Failure notInThisRun(Result result, String options) {
        return new Failure(file + " has a failure of '" + result.path() + "', which is not in this run; give the same "
                + options + " again");
    }

    private List<Units> choose(List<Units> suites, Host host) {
        if (failures < summary.failed()) {
            warn(host, "it omits some failures, so every unit runs");
            return suites;
        }
        // A report of 1.0.0 does not tell requests of one path apart.
        if (!hasIds && summary.plan() == null) {
            failedWithoutId.forEach(one -> runAgain(byPath.getOrDefault(one.id(), List.of()), one.iteration()));
        }
        for (Unfinished unit : summary.unfinished()) {
            runAgain(byId.getOrDefault(unit.id(), List.of()), unit.iteration());
        }
        if (!setupFailed.isEmpty()) {
            warn(host, "its set-up failed, so every unit" + (suites.size() > 1 ? " of that suite" : "") + " runs");
        } else if (summary.stopped()
                || summary.error() != null
                || (summary.bailed() && suites.get(0).suite().scenarios().isEmpty())) {
            warn(host, "that run ended early or with an error, so any unit that it did not finish runs too");
        } else if (failures == 0) {
            warn(host, "nothing failed in it, so no unit runs");
        }
        return suites.stream().map(units -> choose(units, suites.size() == 1)).toList();
    }

    private Units choose(Units units, boolean alone) {
        int suite = units.suite().number();
        if (setupFailed.contains(suite)) {
            return units;
        }
        return units.only(
                number -> again.contains(number) || (endedEarly() && lacksAResult(units.unit(number))),
                alone || teardownFailed.contains(suite));
    }

    private boolean endedEarly() {
        return summary.stopped() || summary.bailed() || summary.error() != null;
    }

    private boolean lacksAResult(Unit unit) {
        int last = unit.firstIteration() + unit.iterations() - 1;
        ChosenScenario scenario = unit.group().scenario();
        return scenario != null
                ? !sent.contains(new Sent(last, scenario.id()))
                : unit.group().leaves().stream().anyMatch(leaf -> !sent.contains(new Sent(last, leaf.id())));
    }

    private void warn(Host host, String message) {
        host.warn(new Problem(Position.of(file), message));
    }
}
