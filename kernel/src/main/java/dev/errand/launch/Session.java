package dev.errand.launch;

import dev.errand.kernel.discovery.Checking;
import dev.errand.kernel.discovery.Discovery;
import dev.errand.kernel.discovery.Plan;
import dev.errand.kernel.discovery.Source;
import dev.errand.kernel.explaining.Disclosure;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.reporting.Listeners;
import dev.errand.kernel.reporting.ReportChoice;
import dev.errand.kernel.reporting.Reports;
import dev.errand.kernel.results.Merge;
import dev.errand.kernel.scheduling.Replays;
import dev.errand.kernel.scheduling.Run;
import dev.errand.load.Contents;
import dev.errand.model.Failure;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.Settings;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Host;
import dev.errand.report.Summary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One request in the hands of a launcher. Use it on one thread, for one run, check, listing or merge. Whatever keeps
 * that from starting is a {@link Failure}. Closing it closes every port that was made.
 */
public final class Session implements AutoCloseable {
    private final AdapterHost host;
    private final List<String> paths;
    private final @Nullable String defaultReport;
    private final Discovery discovery;
    private @Nullable Plan plan;
    private @Nullable Replays replays;
    private @Nullable Disclosure lastDisclosure;

    Session(AdapterHost host, List<String> paths, @Nullable String defaultReport) {
        this.host = host;
        this.paths = paths;
        this.discovery = new Discovery(host, paths);
        this.defaultReport = defaultReport;
    }

    public Host host() {
        return host;
    }

    /** Reads the suites, and plans their run. It sends nothing, and a second call gives the same plan. */
    public TestPlan discover() {
        return plan();
    }

    /** The plan that a listing shows: as {@link #discover}, but {@link Settings#SPLIT} alone is enough to cut it. */
    public TestPlan preview() {
        return discovery.preview();
    }

    /** Reads the suites whole, for a command that converts or edits them. Nothing is selected or planned. */
    public List<Contents> read() {
        return Source.readAll(host, paths);
    }

    /** Runs the plan and writes its reports, to the end or until {@code stop} is cancelled. */
    public Outcome execute(RunListener listener, Cancellation stop) {
        return execute(listener, stop, new Canceller());
    }

    /** As {@link #execute(RunListener, Cancellation)}; {@code stopAgain} cuts {@link Settings#TEARDOWN_GRACE} short. */
    public Outcome execute(RunListener listener, Cancellation stop, Cancellation stopAgain) {
        return execute(plan(), listener, stop, stopAgain);
    }

    /** Call it first, to have the run remember the files that it touches and what {@link #replay} needs. */
    public void remember() {
        replays = new Replays();
        host.files().keep();
    }

    /** The files that adapters have said they read, beside those of the suites and the options. */
    public Set<Path> filesRead() {
        return host.files().read();
    }

    public Set<Path> filesWritten() {
        return host.files().written();
    }

    /**
     * After a run that {@link #remember() remembered}: reads the suites anew, and sends only the requests of these files,
     * each with the variables and cookies that it had. Null, with nothing sent, unless each file is one request that ran.
     */
    public @Nullable Outcome replay(Set<Path> files, RunListener listener, Cancellation stop) {
        Replays known = replays;
        if (known == null || plan == null || requestsIn(files, plan, known) == null) {
            return null;
        }
        host.warnings().forget();
        Plan fresh = startingUp(discovery::plan);
        Set<PlanNode> requests = requestsIn(files, fresh, known);
        if (requests == null) {
            return null;
        }
        known.replay();
        return execute(fresh.only(requests), listener, stop, stop);
    }

    private @Nullable Set<PlanNode> requestsIn(Set<Path> files, Plan whole, Replays known) {
        Path folder = host.workingDirectory();
        Set<PlanNode> requests = new HashSet<>();
        for (PlanNode leaf : whole.root().leaves()) {
            if (known.has(leaf)
                    && files.contains(folder.resolve(leaf.place().file()).normalize())) {
                requests.add(leaf);
            }
        }
        boolean holdsASuite = paths.stream()
                .anyMatch(path -> files.contains(folder.resolve(path).normalize()));
        return requests.size() == files.size() && !holdsASuite ? requests : null;
    }

    private Outcome execute(Plan planned, RunListener listener, Cancellation stop, Cancellation stopAgain) {
        Listeners listeners = startingUp(() -> new Listeners(host, listener));
        Disclosure disclosure = new Disclosure(host, lastDisclosure);
        lastDisclosure = disclosure;
        Run run = startingUp(() -> new Run(host, planned, listeners, disclosure));
        try (Reports reports = openReports(listeners, planned.root().name(), planned.iterations())) {
            reports.ask(disclosure);
            listeners.started(planned);
            Summary summary = run.execute(reports, stop, stopAgain, replays);
            List<String> errors = new ArrayList<>(reports.finish(summary, disclosure.mask(run::mask), run::variables));
            if (planned.equals(plan)) {
                errors.addAll(run.finishSuites());
            }
            return new Outcome(summary, errors, planned.failuresExitZero());
        }
    }

    /** Reads everything in the suites and compiles every script. Its warnings are among the problems, and not told. */
    public Findings check() {
        Checking checking = new Checking(host, paths);
        return new Findings(checking.problems(), checking.requests());
    }

    /** Takes the paths as saved reports, and writes one set of reports of them all. */
    public Outcome merge(RunListener listener, Cancellation stop) {
        Listeners listeners = startingUp(() -> new Listeners(host, listener));
        try (Merge merge = startingUp(() -> new Merge(host, paths));
                Reports reports = openReports(listeners, merge.name(), merge.iterations())) {
            Disclosure disclosure = new Disclosure(host, null);
            reports.ask(disclosure);
            Summary summary = startingUp(
                    () -> merge.replay((result, kept) -> reports.accept(disclosure.saved(result), kept), stop));
            return new Outcome(
                    summary,
                    reports.finish(summary, disclosure.mask(UnaryOperator.identity()), scope -> Map.of()),
                    false);
        }
    }

    /**
     * Removes the report files that an earlier run left, unless they are among the inputs, so that CI does not take
     * them for this run's. A run or a merge that cannot start does so itself.
     */
    public void discardReports() {
        ReportChoice.discardFiles(host, paths);
    }

    private Plan plan() {
        if (plan == null) {
            plan = startingUp(discovery::plan);
        }
        return plan;
    }

    private Reports openReports(Listeners listeners, String name, int iterations) {
        return startingUp(
                () -> new Reports(ReportChoice.all(host, defaultReport), listeners, host, paths, name, iterations));
    }

    private <T> T startingUp(Supplier<T> step) {
        try {
            return step.get();
        } catch (RuntimeException | Error fault) {
            discardReports();
            throw fault;
        }
    }

    @Override
    public void close() {
        host.close();
    }
}
