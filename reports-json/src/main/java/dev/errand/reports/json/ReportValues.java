package dev.errand.reports.json;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Node;
import dev.errand.report.ConsoleLine;
import dev.errand.report.IterationSummary;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.report.Section;
import dev.errand.report.Shard;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.report.Unfinished;
import java.util.Collections;
import java.util.List;

/** Reads the keys that {@link ReportWriter} writes. Other keys are ignored, so a later version may add some. */
final class ReportValues {
    /** A count alone must not be able to make the reader allocate much. */
    static final int MAX_RETRIES_WITHOUT_ERRORS = 100;

    private ReportValues() {}

    static Summary summary(Members json) {
        Summary summary = Summary.builder(json.text("name"))
                .environment(json.optional("environment", json::text))
                .startedAt(json.millis("startedAt"))
                .durationMs(json.millis("durationMs"))
                .iterations(json.index("iterations"))
                .requests(json.count("requests"))
                .failed(json.count("failed"))
                .skipped(json.count("skipped"))
                .testsPassed(json.count("testsPassed"))
                .testsFailed(json.count("testsFailed"))
                .testsSkipped(json.count("testsSkipped"))
                .stopped(json.flag("stopped"))
                .bailed(json.flag("bailed"))
                .error(json.optional("error", json::text))
                .perIteration(json.objects("perIteration", ReportValues::iteration))
                .omitted(json.count("omitted"))
                .flaky(json.optional("flaky", json::count))
                .shard(json.optional("shard", key -> shard(json.object(key))))
                .plan(json.optional("plan", json::text))
                .sections(sections(json))
                .unreached(json.texts("unreached"))
                .unfinished(
                        json.objects("unfinished", unit -> new Unfinished(unit.index("iteration"), unit.text("id"))))
                .build();
        if (summary.failed() > summary.requests()) {
            throw json.problem("'failed' is more than 'requests'");
        }
        if (!json.flag("passed") && summary.passed()) {
            throw json.problem("'passed' is false, with no failed request and no error");
        }
        return summary;
    }

    /** Any object of a summary may be one. */
    private static List<Section> sections(Members summary) {
        return summary.tree().entries().entrySet().stream()
                .filter(entry -> entry.getValue().type() == Node.Type.MAP)
                .map(entry -> Section.builder(entry.getKey(), entry.getValue()).build())
                .toList();
    }

    private static IterationSummary iteration(Members json) {
        return new IterationSummary(
                json.index("iteration"),
                json.count("requests"),
                json.count("failed"),
                json.count("skipped"),
                json.count("testsPassed"),
                json.count("testsFailed"),
                json.millis("durationMs"));
    }

    private static Shard shard(Members json) {
        Shard shard = new Shard(json.index("index"), json.index("count"));
        if (shard.index() < 1 || shard.index() > shard.count()) {
            throw json.problem("there is no shard " + shard.index() + " of " + shard.count());
        }
        return shard;
    }

    static Result result(Members json) {
        Result.Builder result = Result.builder(json.index("iteration"), json.text("path"), json.text("name"))
                .kind(json.text("kind"))
                .method(json.text("method"))
                .status(json.optional("status", json::index))
                .durationMs(json.optional("durationMs", json::millis))
                .size(json.optional("size", json::count))
                .unresolved(json.texts("unresolved"))
                .passed(json.flag("passed"))
                .skipReason(json.flag("skipped") ? json.text("skipReason") : null)
                .attempts(json.optional("attempts", json::index))
                .phase(phase(json))
                .step(json.optional("step", key -> StepKeys.read(json)))
                .phaseOf(json.optional("phaseOf", json::text))
                .id(json.optional("id", json::text))
                .row(json.optional("row", json::index))
                .suite(json.optional("suite", json::index))
                .unit(json.optional("unit", json::index));
        if (json.has("masked")) {
            result.masked(withTexts(json.object("masked"), result).build());
        }
        return withTexts(json, json.has("exchanges") ? ExplanationValues.add(json, result) : result)
                .build();
    }

    private static Result.Builder withTexts(Members json, Result.Builder result) {
        return result.path(json.text("path"))
                .name(json.text("name"))
                .url(json.text("url"))
                .tests(json.objects("tests", ReportValues::test))
                .console(json.objects("console", line -> new ConsoleLine(line.text("level"), line.text("message"))))
                .error(json.optional("error", json::text))
                .scriptErrors(json.texts("scriptErrors"))
                .retryErrors(retryErrors(json));
    }

    private static TestResult test(Members json) {
        return new TestResult(
                json.text("name"), json.flag("passed"), json.flag("skipped"), json.optional("error", json::text));
    }

    private static Phase phase(Members json) {
        String phase = json.optional("phase", json::text);
        if (phase == null) {
            return Phase.MAIN;
        }
        return switch (phase) {
            case "setup" -> Phase.SETUP;
            case "teardown" -> Phase.TEARDOWN;
            default -> throw json.problem("'phase' must be setup or teardown");
        };
    }

    /** A report whose messages were stripped out still knows which requests were flaky. */
    private static List<String> retryErrors(Members json) {
        List<String> errors = json.texts("retryErrors");
        if (!errors.isEmpty()) {
            return errors;
        }
        int retries = requireNonNullElse(json.optional("retries", json::index), 0);
        if (retries > MAX_RETRIES_WITHOUT_ERRORS) {
            throw json.problem("'retries' is over " + MAX_RETRIES_WITHOUT_ERRORS + " and 'retryErrors' is missing");
        }
        return Collections.nCopies(retries, "failed");
    }
}
