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
import dev.errand.kernel.scheduling.Run;
import dev.errand.kernel.sending.Threads;
import dev.errand.load.Contents;
import dev.errand.model.Failure;
import dev.errand.plan.RunListener;
import dev.errand.plan.Settings;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Host;
import dev.errand.report.Summary;
import dev.errand.script.ScriptEngine;
import java.util.ArrayList;
import java.util.List;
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
    private @Nullable Plan plan;

    Session(AdapterHost host, List<String> paths, @Nullable String defaultReport) {
        this.host = host;
        this.paths = paths;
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
        return Discovery.preview(host, paths);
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
        Plan planned = plan();
        Listeners listeners = startingUp(() -> new Listeners(host, listener));
        Disclosure disclosure = new Disclosure(host);
        Run run = startingUp(() -> new Run(host, planned, listeners, disclosure));
        try (Reports reports = openReports(listeners, planned.root().name(), planned.iterations())) {
            reports.ask(disclosure);
            listeners.started(planned);
            Summary summary = run.execute(reports, stop, stopAgain);
            List<String> errors = new ArrayList<>(reports.finish(summary, disclosure.mask(run::mask)));
            errors.addAll(run.finishSuites());
            return new Outcome(summary, errors, planned.failuresExitZero());
        }
    }

    /** Reads everything in the suites and compiles every script. Its warnings are among the problems, and not told. */
    public Findings check() {
        prepareScripts();
        Checking checking = new Checking(host, paths);
        return new Findings(checking.problems(), checking.requests());
    }

    /** Takes the paths as saved reports, and writes one set of reports of them all. */
    public Outcome merge(RunListener listener, Cancellation stop) {
        Listeners listeners = startingUp(() -> new Listeners(host, listener));
        try (Merge merge = startingUp(() -> new Merge(host, paths));
                Reports reports = openReports(listeners, merge.name(), merge.iterations())) {
            Disclosure disclosure = new Disclosure(host);
            reports.ask(disclosure);
            Summary summary = startingUp(
                    () -> merge.replay((result, kept) -> reports.accept(disclosure.saved(result), kept), stop));
            return new Outcome(summary, reports.finish(summary, disclosure.mask(UnaryOperator.identity())), false);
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
            prepareScripts();
            plan = startingUp(() -> Discovery.plan(host, paths));
        }
        return plan;
    }

    /** The engine takes as long to start as everything else together, so it does so on another core. */
    private void prepareScripts() {
        Threads.create("errand-prepare", () -> {
                    try {
                        host.tell(ScriptEngine.class, Host.DEFAULT, ScriptEngine::prepare);
                    } catch (Failure ignored) {
                        // The first script meets the same fault, and reports it.
                    }
                })
                .start();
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
