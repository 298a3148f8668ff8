package dev.errand.reports.text;

import static dev.errand.reports.text.Style.BAD;
import static dev.errand.reports.text.Style.DIM;
import static dev.errand.reports.text.Style.GOOD;
import static dev.errand.reports.text.Style.HEADING;
import static dev.errand.reports.text.Style.NOTICE;

import dev.errand.report.Phase;
import dev.errand.report.ReportContext;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.io.IOException;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints each result as it comes, and keeps none. */
final class TextReporter implements Reporter {
    private static final int METHOD_WIDTH = 7;
    private static final int FIRST_ERROR_STATUS = 400;
    private static final String INDENT = "    ";

    private final ReportContext context;
    private final Lines lines;
    private final List<String> omitted;
    private final boolean ascii;
    private final boolean timestamps;
    private final Clock clock;
    private @Nullable Phase phase;
    private int iteration;
    private String scenario = "";
    private boolean hasSteps;
    private String margin = "";

    TextReporter(ReportContext context, List<String> omitted, boolean ascii, boolean timestamps, Clock clock) {
        this.clock = clock;
        this.omitted = omitted;
        this.ascii = ascii;
        this.timestamps = timestamps;
        this.context = context;
        lines = new Lines(context.out(), context.color());
    }

    @Override
    public void result(Result result) throws IOException {
        Step step = result.step();
        hasSteps |= step != null;
        if (omitted.contains("requests")) {
            return;
        }
        margin = step == null ? "" : "  ".repeat(step.depth());
        if (partOf(result) != phase
                || result.iteration() != iteration
                || (step != null && !step.scenario().equals(scenario))) {
            heading(result);
        }
        lines.add(margin);
        if (step != null && result.method().isEmpty() && result.url().isEmpty()) {
            step(result, step);
            details(result);
        } else if (result.skipped()) {
            skippedRequest(result);
        } else {
            request(result);
            details(result);
        }
        lines.write();
    }

    @Override
    public void omitted(Result result) throws IOException {
        result(result);
    }

    /** A folder's phases stand among the requests of their iteration. */
    private static Phase partOf(Result result) {
        return result.inRunPhase() ? result.phase() : Phase.MAIN;
    }

    private void heading(Result first) {
        boolean opensReport = phase == null;
        phase = partOf(first);
        iteration = first.iteration();
        Step step = first.step();
        scenario = step == null ? "" : step.scenario();
        String title;
        if (phase != Phase.MAIN) {
            title = phase == Phase.SETUP ? "Set-up" : "Tear-down";
        } else if (step != null && !step.scenarioName().equals(context.runName())) {
            title = step.scenarioName() + (iteration > 0 ? ", iteration " + (iteration + 1) : "");
        } else if (context.iterations() > 1) {
            title = "Iteration " + (iteration + 1) + " of " + context.iterations();
        } else if (opensReport) {
            return;
        } else {
            // Without it, the requests would seem to belong to the set-up above them.
            title = "Run";
        }
        if (!opensReport) {
            lines.endLine();
        }
        lines.add(HEADING, title).endLine();
    }

    private void step(Result result, Step step) {
        String error = result.error();
        if (result.skipped()) {
            skipMark().add(result.name()).add("  ").add(DIM, "(skipped: " + result.skipReason() + ")");
        } else {
            (result.counts()
                            ? mark(result.passed())
                            : lines.add(DIM, ascii ? "." : "·").add(" "))
                    .add(result.name());
        }
        String note = step.note();
        if (error != null) {
            lines.add("  ").add(BAD, error);
        } else if (note != null) {
            lines.add("  ").add(DIM, note);
        }
        lines.endLine();
    }

    private void skippedRequest(Result result) {
        skipMark().addPadded(context.kindLabel(result.kind()), METHOD_WIDTH);
        lines.add(" ").add(result.title()).add("  ");
        lines.add(DIM, "(skipped: " + result.skipReason() + ")").endLine();
    }

    private void request(Result result) {
        if (timestamps) {
            lines.add(DIM, clock.instant().truncatedTo(ChronoUnit.SECONDS) + " ");
        }
        mark(result.passed()).addPadded(result.method(), METHOD_WIDTH);
        lines.add(" ").add(result.title()).add("  ").add(DIM, result.url()).add("  ");
        String error = result.error();
        if (error == null) {
            response(result);
        } else {
            lines.add(BAD, error);
        }
        if (result.flaky()) {
            lines.add("  ").add(NOTICE, "(flaky: passed on try " + (result.retries() + 1) + ")");
        } else if (result.retries() > 0) {
            lines.add("  ").add(DIM, "(tried " + (result.retries() + 1) + " times)");
        }
        lines.endLine();
    }

    private void response(Result result) {
        Integer status = result.status();
        Double duration = result.durationMs();
        Long size = result.size();
        if (status != null) {
            lines.add(status < FIRST_ERROR_STATUS ? GOOD : BAD, status.toString())
                    .add(" ");
        }
        long millis = duration == null ? 0 : (long) Math.rint(duration);
        lines.add(DIM, millis + " ms, " + (size == null ? 0 : size) + " B");
    }

    private void details(Result result) {
        for (TestResult test : result.tests()) {
            if (!test.passed() || test.skipped() || !omitted.contains("passedTests")) {
                test(test);
            }
        }
        for (String error : result.scriptErrors()) {
            lines.add(margin + INDENT).add(BAD, "! " + error).endLine();
        }
        Step step = result.step();
        for (Step.Saved saved : step == null ? List.<Step.Saved>of() : step.saved()) {
            lines.add(margin + INDENT)
                    .add(DIM, (ascii ? "-> " : "→ ") + saved.key() + " = " + saved.value())
                    .endLine();
        }
        if (!result.unresolved().isEmpty()) {
            notice("undefined variables: " + String.join(", ", result.unresolved()));
        }
        if (result.flaky()) {
            for (int i = 0; i < result.retries(); i++) {
                notice("try " + (i + 1) + " failed: " + result.retryErrors().get(i));
            }
        }
    }

    private void test(TestResult test) {
        lines.add(margin + INDENT);
        String error = test.error();
        if (test.skipped()) {
            skipMark().add(test.name()).add(" ").add(DIM, "(skipped)");
        } else {
            mark(test.passed()).add(test.name());
        }
        if (test.failed() && error != null && !error.isEmpty()) {
            lines.add(BAD, (ascii ? " - " : " — ") + error);
        }
        lines.endLine();
    }

    private Lines skipMark() {
        return lines.add(NOTICE, ascii ? "-" : "–").add(" ");
    }

    private Lines mark(boolean passed) {
        return lines.add(passed ? GOOD : BAD, ascii ? (passed ? "+" : "x") : (passed ? "✓" : "✗"))
                .add(" ");
    }

    private void notice(String text) {
        lines.add(margin + INDENT).add(NOTICE, "!").add(" ").add(text).endLine();
    }

    @Override
    public void finish(Summary summary) throws IOException {
        if (!omitted.contains("summary")) {
            lines.endLine();
            totals(summary);
            time(summary);
        } else if (omitted.contains("requests")) {
            return;
        }
        if (summary.stopped()) {
            lines.add(NOTICE, "Stopped (Ctrl+C).").endLine();
        } else if (summary.bailed()) {
            lines.add(BAD, hasSteps ? "Ended at the first failed step." : "Stopped at the first failure (--bail).")
                    .endLine();
        }
        String error = summary.error();
        if (error != null) {
            lines.add(BAD, error).endLine();
        }
        lines.write();
    }

    private void totals(Summary summary) {
        counts(hasSteps ? "Steps     " : "Requests  ", summary.requests() - summary.failed(), summary.failed());
        lines.add(", " + summary.skipped() + " skipped (" + (summary.requests() + summary.skipped()) + " total)");
        lines.endLine();
        if (summary.testsPassed() + summary.testsFailed() + summary.testsSkipped() > 0) {
            counts("Tests     ", summary.testsPassed(), summary.testsFailed());
            if (summary.testsSkipped() > 0) {
                lines.add(", " + summary.testsSkipped() + " skipped");
            }
            lines.endLine();
        }
        Long flaky = summary.flaky();
        if (flaky != null && flaky > 0) {
            lines.add("Flaky     ").add(NOTICE, flaky + " passed on a retry").endLine();
        }
    }

    private void counts(String label, long passed, long failed) {
        lines.add(label).add(GOOD, passed + " passed").add(", ").add(failed == 0 ? GOOD : BAD, failed + " failed");
    }

    private void time(Summary summary) {
        long tenths = (long) Math.rint(summary.durationMs() / 100);
        lines.add("Time      " + tenths / 10 + "." + tenths % 10 + " s");
        if (summary.iterations() > 1) {
            lines.add(", " + summary.perIteration().size() + " iterations");
        }
        lines.endLine();
    }
}
