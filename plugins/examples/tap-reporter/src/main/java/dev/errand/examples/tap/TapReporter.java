package dev.errand.examples.tap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.report.ConsoleLine;
import dev.errand.report.Phase;
import dev.errand.report.PlainText;
import dev.errand.report.ReportContext;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.io.IOException;
import java.util.Objects;

/** A TAP test point for each request. The plan comes last, as TAP allows, so nothing has to be kept. */
final class TapReporter implements Reporter {
    private final ReportContext context;
    private final boolean withConsole;
    private long points;

    TapReporter(ReportContext context, boolean withConsole) {
        this.context = context;
        this.withConsole = withConsole;
    }

    @Override
    public void result(Result result) throws IOException {
        boolean numbered = context.iterations() > 1 && result.phase() == Phase.MAIN;
        String name = result.name() + (numbered ? " (iteration " + (result.iteration() + 1) + ")" : "");
        point(result.passed(), name, result.skipped() ? " # SKIP " + result.skipReason() : "");
        if (!result.passed()) {
            explain(result);
        }
        if (result.flaky()) {
            line("# flaky: passed on try " + (result.retries() + 1));
        }
        if (withConsole) {
            for (ConsoleLine console : result.console()) {
                line("# " + console.level() + ": " + console.message());
            }
        }
    }

    /** A report that holds nothing in memory can take the results that others leave out. */
    @Override
    public void omitted(Result result) throws IOException {
        result(result);
    }

    /** A run can go wrong though every request passed, and a report must say so. */
    @Override
    public void finish(Summary summary) throws IOException {
        String error = summary.error();
        if (error != null) {
            point(false, error, "");
        }
        if (summary.stopped()) {
            point(false, "Stopped before every request had run", "");
        }
        line("1.." + points);
    }

    private void explain(Result result) throws IOException {
        if (result.error() != null) {
            line("# " + result.error());
        } else if (result.status() != null) {
            line("# status " + result.status());
        }
        for (String error : result.scriptErrors()) {
            line("# " + error);
        }
        for (TestResult test : result.tests()) {
            if (test.failed()) {
                line("# " + test.name() + ": " + Objects.requireNonNullElse(test.error(), "failed"));
            }
        }
    }

    private void point(boolean ok, String description, String directive) throws IOException {
        // Unescaped, a "# TODO" in a name would excuse its failure.
        String escaped = description.replace("\\", "\\\\").replace("#", "\\#");
        points++;
        line((ok ? "ok " : "not ok ") + points + " - " + escaped + directive);
    }

    private void line(String text) throws IOException {
        context.out().write((PlainText.escape(text) + "\n").getBytes(UTF_8));
    }
}
