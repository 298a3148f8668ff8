package dev.errand.kernel.reporting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.explaining.Disclosure;
import dev.errand.kernel.explaining.Mask;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.results.ResultSink;
import dev.errand.model.Failure;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All the reports and listeners of a run. One that fails is dropped, and the others go on. */
public final class Reports implements ResultSink, AutoCloseable {
    private static final class Open {
        final ReportTarget target;

        boolean masksAll;
        boolean wantsHeads;

        @Nullable
        Reporter reporter;

        @Nullable
        Throwable fault;

        Open(ReportTarget target) {
            this.target = target;
        }
    }

    private interface Step {
        void take(Reporter reporter) throws IOException;
    }

    private final AdapterHost host;
    private final Listeners listeners;
    private final List<String> inputs;
    private final List<Open> reports = new ArrayList<>();

    /** Opens the reports; one that cannot be opened is a {@link Failure}. */
    public Reports(
            List<ReportChoice> choices,
            Listeners listeners,
            AdapterHost host,
            List<String> inputs,
            String name,
            int iterations) {
        this.host = host;
        this.listeners = listeners;
        this.inputs = inputs;
        try {
            for (ReportChoice choice : choices) {
                Open report = new Open(new ReportTarget(choice, host, name, iterations));
                reports.add(report);
                report.wantsHeads = host.call(ReportFormat.class, choice.name(), ReportFormat::wantsHeads);
                report.masksAll = host.call(ReportFormat.class, choice.name(), ReportFormat::masksAll);
                report.reporter = host.call(ReportFormat.class, choice.name(), format -> open(format, report.target));
            }
        } catch (Failure failure) {
            close();
            throw failure;
        }
    }

    private static Reporter open(ReportFormat format, ReportTarget target) {
        try {
            return requireNonNull(format.open(target), "it opened no reporter");
        } catch (IOException e) {
            throw new Failure(target.explain(e), e);
        }
    }

    /** Says what the reports need of the run. */
    public void ask(Disclosure disclosure) {
        if (reports.stream().anyMatch(report -> report.masksAll)) {
            disclosure.maskPasses();
        }
        if (reports.stream().anyMatch(report -> report.wantsHeads)) {
            disclosure.keepHeads();
        }
    }

    @Override
    public void accept(Result result, boolean kept) {
        for (Open report : reports) {
            Result shown = report.masksAll ? result.masked() : result;
            take(kept ? reporter -> reporter.result(shown) : reporter -> reporter.omitted(shown), report);
        }
        listeners.result(result);
    }

    @Override
    public void idle() {
        host.streams().flush();
    }

    /** Completes the reports, then tells the listeners. Returns why any of them failed. */
    public List<String> finish(Summary summary, Mask mask, Function<Scope, Map<String, Value>> variables) {
        // Each ends before the next one does, since two may share a stream.
        for (Open report : reports) {
            report.target.runEnded(mask, variables);
            take(reporter -> reporter.finish(report.masksAll ? mask.summary(summary) : summary), report);
            closeReporter(report);
            try {
                if (report.fault == null) {
                    report.target.commit();
                }
            } catch (IOException e) {
                report.fault = e;
            }
        }
        host.streams().flush();
        List<String> errors = new ArrayList<>();
        for (Open report : reports) {
            if (report.fault != null) {
                errors.add(report.target.explain(report.fault));
                report.target.discardOldFile(inputs);
            }
        }
        listeners.ended(mask.summary(summary));
        errors.addAll(listeners.faults());
        return errors;
    }

    @Override
    public void close() {
        for (Open report : reports) {
            closeReporter(report);
            try {
                report.target.cleanUp();
            } catch (IOException e) {
                if (report.fault == null) {
                    host.warn(Failure.of("could not remove a temporary file", e).problem());
                }
            }
        }
    }

    private static void take(Step step, Open report) {
        try {
            if (report.reporter != null && report.fault == null) {
                step.take(report.reporter);
            }
        } catch (Throwable fault) {
            report.fault = fault;
        }
    }

    private static void closeReporter(Open report) {
        Reporter reporter = report.reporter;
        report.reporter = null;
        try {
            if (reporter != null) {
                reporter.close();
            }
        } catch (Throwable fault) {
            report.fault = requireNonNullElse(report.fault, fault);
        }
    }
}
