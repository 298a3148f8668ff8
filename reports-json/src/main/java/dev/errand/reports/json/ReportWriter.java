package dev.errand.reports.json;

import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.IterationSummary;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.report.Section;
import dev.errand.report.Shard;
import dev.errand.report.Step;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.report.Unfinished;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** The keys of a report, in their order. {@link ReportValues} reads them. */
final class ReportWriter {
    private final JsonGenerator json;
    private final @Nullable ExplanationWriter explanations;

    /** {@code explains} adds the keys of {@code --exchanges}. */
    ReportWriter(OutputStream out, boolean explains) {
        json = Layout.generator(out);
        explanations = explains ? new ExplanationWriter(json) : null;
    }

    /** Writes a document up to the end of its first member, the summary. */
    void startWithSummary(Summary summary) {
        json.writeStartObject();
        json.writeObjectPropertyStart("summary");
        json.writeStringProperty("name", summary.name());
        json.writeStringProperty("environment", summary.environment());
        time("startedAt", summary.startedAt());
        time("durationMs", summary.durationMs());
        json.writeNumberProperty("iterations", summary.iterations());
        json.writeNumberProperty("requests", summary.requests());
        json.writeNumberProperty("failed", summary.failed());
        json.writeNumberProperty("skipped", summary.skipped());
        json.writeNumberProperty("testsPassed", summary.testsPassed());
        json.writeNumberProperty("testsFailed", summary.testsFailed());
        json.writeNumberProperty("testsSkipped", summary.testsSkipped());
        json.writeBooleanProperty("stopped", summary.stopped());
        json.writeBooleanProperty("bailed", summary.bailed());
        json.writeStringProperty("error", summary.error());
        json.writeBooleanProperty("passed", summary.passed());
        perIteration(summary.perIteration());
        json.writeNumberProperty("omitted", summary.omitted());
        numberIfSet("flaky", summary.flaky());
        Shard shard = summary.shard();
        if (shard != null) {
            json.writeObjectPropertyStart("shard");
            json.writeNumberProperty("index", shard.index());
            json.writeNumberProperty("count", shard.count());
            json.writeEndObject();
        }
        textIfSet("plan", summary.plan());
        if (!summary.unreached().isEmpty()) {
            texts("unreached", summary.unreached());
        }
        if (!summary.unfinished().isEmpty()) {
            json.writeArrayPropertyStart("unfinished");
            for (Unfinished unit : summary.unfinished()) {
                json.writeStartObject()
                        .writeNumberProperty("iteration", unit.iteration())
                        .writeStringProperty("id", unit.id())
                        .writeEndObject();
            }
            json.writeEndArray();
        }
        for (Section section : summary.sections()) {
            json.writeName(section.key());
            Trees.write(json, section.data());
        }
        json.writeEndObject();
        json.flush();
    }

    private void perIteration(List<IterationSummary> iterations) {
        json.writeArrayPropertyStart("perIteration");
        for (IterationSummary iteration : iterations) {
            json.writeStartObject();
            json.writeNumberProperty("iteration", iteration.iteration());
            json.writeNumberProperty("requests", iteration.requests());
            json.writeNumberProperty("failed", iteration.failed());
            json.writeNumberProperty("skipped", iteration.skipped());
            json.writeNumberProperty("testsPassed", iteration.testsPassed());
            json.writeNumberProperty("testsFailed", iteration.testsFailed());
            time("durationMs", iteration.durationMs());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    void startResults() {
        json.writeStartObject();
        json.writeArrayPropertyStart("results");
    }

    void endResults() {
        json.writeEndArray();
        json.writeEndObject();
        json.flush();
    }

    void result(Result result) {
        json.writeStartObject();
        json.writeNumberProperty("iteration", result.iteration());
        json.writeStringProperty("path", result.path());
        json.writeStringProperty("name", result.name());
        json.writeStringProperty("kind", result.kind());
        json.writeStringProperty("method", result.method());
        json.writeStringProperty("url", result.url());
        numberOrNull("status", result.status());
        time("durationMs", result.durationMs());
        numberOrNull("size", result.size());
        tests(result.tests(), result.causes());
        console(result.console());
        json.writeStringProperty("error", result.error());
        texts("scriptErrors", result.scriptErrors());
        texts("unresolved", result.unresolved());
        json.writeBooleanProperty("passed", result.passed());
        json.writeBooleanProperty("skipped", result.skipped());
        optionalKeys(result);
        if (explanations != null) {
            explanations.ofResult(result);
            maskedTexts(result, result.masked());
        }
        json.writeEndObject();
    }

    /** A merge does not know the secrets, and could not mask them for a report that is passed around. */
    private void maskedTexts(Result own, Result masked) {
        if (textsOf(own).equals(textsOf(masked))) {
            return;
        }
        json.writeObjectPropertyStart("masked");
        json.writeStringProperty("path", masked.path());
        json.writeStringProperty("name", masked.name());
        json.writeStringProperty("url", masked.url());
        tests(masked.tests(), List.of());
        console(masked.console());
        json.writeStringProperty("error", masked.error());
        texts("scriptErrors", masked.scriptErrors());
        texts("retryErrors", masked.retryErrors());
        json.writeEndObject();
    }

    private static List<Object> textsOf(Result it) {
        return List.of(
                it.path(),
                it.name(),
                it.url(),
                it.tests(),
                it.console(),
                String.valueOf(it.error()),
                it.scriptErrors(),
                it.retryErrors());
    }

    private void optionalKeys(Result result) {
        if (result.skipped()) {
            json.writeStringProperty("skipReason", result.skipReason());
        }
        numberIfSet("attempts", result.attempts());
        if (result.phase() != Phase.MAIN) {
            json.writeStringProperty("phase", result.phase() == Phase.SETUP ? "setup" : "teardown");
        }
        textIfSet("phaseOf", result.phaseOf());
        Step step = result.step();
        if (step != null) {
            StepKeys.write(step, json);
        } else {
            textIfSet("id", result.id().equals(result.path()) ? null : result.id());
        }
        numberIfSet("row", result.row());
        numberIfSet("suite", result.suite());
        numberIfSet("unit", result.unit());
        if (result.retries() > 0) {
            json.writeNumberProperty("retries", result.retries());
            if (result.flaky()) {
                json.writeBooleanProperty("flaky", true);
            }
            texts("retryErrors", result.retryErrors());
        }
    }

    private void tests(List<TestResult> tests, List<Cause> causes) {
        json.writeArrayPropertyStart("tests");
        for (int i = 0; i < tests.size(); i++) {
            TestResult test = tests.get(i);
            json.writeStartObject();
            json.writeStringProperty("name", test.name());
            json.writeBooleanProperty("passed", test.passed());
            json.writeBooleanProperty("skipped", test.skipped());
            json.writeStringProperty("error", test.error());
            if (explanations != null && test.failed()) {
                explanations.ofTest(i, test, causes);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void console(List<ConsoleLine> lines) {
        json.writeArrayPropertyStart("console");
        for (ConsoleLine line : lines) {
            json.writeStartObject();
            json.writeStringProperty("level", line.level());
            json.writeStringProperty("message", line.message());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void texts(String key, List<String> texts) {
        json.writeArrayPropertyStart(key);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
    }

    private void textIfSet(String key, @Nullable String text) {
        if (text != null) {
            json.writeStringProperty(key, text);
        }
    }

    private void numberOrNull(String key, @Nullable Number number) {
        if (number == null) {
            json.writeNullProperty(key);
        } else {
            json.writeNumberProperty(key, number.longValue());
        }
    }

    private void numberIfSet(String key, @Nullable Number number) {
        if (number != null) {
            json.writeNumberProperty(key, number.longValue());
        }
    }

    /** Times always have a fraction and never an exponent, which Java would give an epoch time. */
    private void time(String key, @Nullable Double millis) {
        json.writeName(key);
        if (millis == null) {
            json.writeNull();
        } else if (millis == Math.rint(millis)) {
            json.writeNumber(millis.longValue() + ".0");
        } else {
            String digits = millis.toString();
            json.writeNumber(
                    digits.indexOf('E') < 0
                            ? digits
                            : new BigDecimal(digits).stripTrailingZeros().toPlainString());
        }
    }
}
