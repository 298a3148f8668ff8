package dev.errand.reports.html;

import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Phase;
import dev.errand.report.ReportContext;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.report.TestResult;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Spools the results in the shape of {@code Saved} in model.js, and apart from them their {@link Evidence}. */
final class ResultData implements Closeable {
    /** For failed results, and as much for the others. */
    static final long MAX_CONSOLE_CHARACTERS = 20_000_000;

    /** For failed results, and half as much for the others. It is room for all the bodies that a run keeps. */
    static final long MAX_EVIDENCE_CHARACTERS = 100_000_000;

    private final ReportContext context;
    private final Blocks results;
    private final Blocks evidence;
    private final Allowance console = new Allowance(MAX_CONSOLE_CHARACTERS, MAX_CONSOLE_CHARACTERS);
    private final Allowance explanations = new Allowance(MAX_EVIDENCE_CHARACTERS, MAX_EVIDENCE_CHARACTERS / 2);

    ResultData(ReportContext context) throws IOException {
        this.context = context;
        results = new Blocks(context.scratchFile(), "results");
        evidence = new Blocks(context.scratchFile(), "evidence");
    }

    void add(Result result) throws IOException {
        String explanation = Evidence.of(result);
        Blocks.@Nullable Address address = explanation != null && explanations.admits(result, explanation.length())
                ? evidence.add(explanation)
                : null;
        results.add(JsonText.of(json -> {
            identity(json, result);
            findings(json, result);
            console(json, result);
            json.flag("evidenceLeftOut", explanation != null && address == null);
            if (address != null) {
                json.whole("block", address.block());
                json.whole("index", address.index());
            }
        }));
    }

    void copyResultsTo(OutputStream out) throws IOException {
        results.copyTo(out);
    }

    void copyEvidenceTo(OutputStream out) throws IOException {
        evidence.copyTo(out);
    }

    @Override
    public void close() throws IOException {
        try (evidence) {
            results.close();
        }
    }

    private void identity(JsonText json, Result result) {
        Step step = result.step();
        json.text("id", result.id());
        json.text("name", Names.of(result));
        json.texts("folders", Names.folders(result));
        boolean sends = step == null || step.kind().equals("request");
        json.text("method", result.method().isEmpty() && sends ? context.kindLabel(result.kind()) : result.method());
        json.text("url", result.url());
        json.whole("iteration", result.inRunPhase() ? null : result.iteration());
        json.whole("row", result.row());
        if (result.phase() != Phase.MAIN) {
            json.text("phase", result.phase() == Phase.SETUP ? "Set-up" : "Tear-down");
        }
        json.flag("uncounted", !result.counts());
        if (step != null) {
            json.object("step", object -> step(object, step));
        }
    }

    private static void step(JsonText json, Step step) {
        json.text("scenario", step.scenarioName());
        json.text("kind", step.kind());
        json.whole("depth", step.depth());
        json.text("note", step.note());
        json.objects("saved", step.saved(), (object, saved) -> {
            object.text("key", saved.key());
            object.text("value", saved.value());
        });
    }

    private static void findings(JsonText json, Result result) {
        json.text("outcome", outcome(result));
        json.whole("status", result.status());
        json.whole("size", result.size());
        json.whole("attempts", result.attempts());
        json.millis("ms", result.durationMs());
        json.millis("at", result.startOffsetMs());
        json.text("error", result.error());
        json.text("skipReason", result.skipReason());
        json.texts("scriptErrors", result.scriptErrors());
        json.texts("unresolved", result.unresolved());
        json.texts("retryErrors", result.retryErrors());
        json.objects("tests", result.tests(), ResultData::test);
        json.objects("sends", result.attemptLog(), ResultData::send);
    }

    private static String outcome(Result result) {
        if (!result.passed()) {
            return "failed";
        }
        if (result.skipped()) {
            return "skipped";
        }
        return result.flaky() ? "flaky" : "passed";
    }

    private static void test(JsonText json, TestResult test) {
        json.text("name", test.name());
        if (test.failed() || test.skipped()) {
            json.text("outcome", test.skipped() ? "skipped" : "failed");
        }
        json.text("error", test.error());
    }

    private static void send(JsonText json, Attempt attempt) {
        json.millis("at", attempt.offsetMs());
        json.millis("ms", attempt.durationMs());
        json.whole("status", attempt.status());
        json.text("note", attempt.note());
    }

    private void console(JsonText json, Result result) {
        long characters = 0;
        for (ConsoleLine line : result.console()) {
            characters += line.level().length() + line.message().length();
        }
        if (console.admits(result, characters)) {
            json.objects("console", result.console(), (object, line) -> {
                object.text("level", line.level());
                object.text("message", line.message());
            });
        } else {
            json.whole("consoleLeftOut", result.console().size());
        }
    }
}
