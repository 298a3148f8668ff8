package dev.errand.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.errand.kernel.results.Tally;
import dev.errand.launch.Session;
import dev.errand.plugin.Adapter;
import dev.errand.report.ConsoleLine;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every {@link ReportFormat} must do. Above all, the report of a run that failed must not look like a pass. */
public abstract class ReportFormatContract {
    /** Terminal controls, markup, quotes, half a surrogate pair, and other scripts. */
    private static final String HOSTILE = "\033[2J\0\r\n</script><a b='c'>]]>&\"\\ # | \ud800 é 😀";

    private static final Result PASSED = Result.builder(0, "Orders/List.yaml", "List orders")
            .method("GET")
            .url("http://shop.test/orders")
            .status(200)
            .durationMs(12.5)
            .size(34L)
            .tests(List.of(TestResult.pass("has orders")))
            .passed(true)
            .build();

    @AutoClose
    private Session session;

    protected ReportFormatContract() {}

    /** Your adapter and those that it needs, such as {@link Adapters#onClassPath()}. */
    protected abstract List<Adapter> adapters();

    /** The name that {@code --reporter} takes. */
    protected abstract String name();

    /** Called with every report that the contract writes. Override it to parse the text as its readers would. */
    protected void assertWellFormed(String report) throws Exception {}

    @BeforeEach
    void startHost() {
        session = new Harness(adapters()).open();
    }

    @Test
    void theSameResultsGiveTheSameReport() throws Exception {
        String first = report(PASSED);
        report(failed().error("Another run").build());
        assertEquals(first, report(PASSED));
    }

    @Test
    void everyWayToFailShows() throws Exception {
        String green = report(PASSED);
        for (Result result : List.of(
                failed().tests(List.of(TestResult.fail("has orders", "expected 0 to be 1")))
                        .build(),
                failed().tests(List.of(TestResult.fail("has orders", null))).build(),
                failed().scriptErrors(List.of("Post-response script failed")).build(),
                failed().error("Repeat until: it didn't hold").attempts(3).build())) {
            assertNotEquals(green, report(result), "a failed request is reported like one that passed");
        }
    }

    @Test
    void aFailureWithoutTestsShows() throws Exception {
        Result allowed = PASSED.toBuilder().tests(List.of()).status(500).build();
        assertNotEquals(
                report(allowed), report(allowed.toBuilder().passed(false).build()));
    }

    @Test
    void anErrorOfTheRunShowsAlthoughEveryRequestPassed() throws Exception {
        Summary summary =
                summary(PASSED).toBuilder().error("--strict: 1 warning").build();
        assertNotEquals(report(PASSED), report(summary, PASSED), "Summary.error() is not reported");
    }

    @Test
    void aSkippedRequestIsNotReportedAsPassed() throws Exception {
        Result.Builder bare =
                Result.builder(0, "Chat.yaml", "Chat").kind("websocket").passed(true);
        assertNotEquals(
                report(bare.build()),
                report(bare.skipReason("It is a live session").build()));
    }

    @Test
    void aRequestThatWasNeverSentHasNoStatusTimeOrSize() throws Exception {
        Result unreadable = Result.builder(0, "Bad.yaml", "Bad")
                .error("The request can't be read")
                .build();
        assertNotEquals(report(), report(unreadable));
    }

    @Test
    void aRunThatWasStoppedBeforeAnyResultIsReported() throws Exception {
        assertFalse(report(summary().toBuilder().stopped(true).build()).isBlank());
    }

    @Test
    void textFromFilesAndServersStaysText() throws Exception {
        Result hostile = Result.builder(0, HOSTILE, HOSTILE)
                .kind(HOSTILE)
                .method(HOSTILE)
                .url(HOSTILE)
                .durationMs(1.0)
                .tests(List.of(TestResult.fail(HOSTILE, HOSTILE), TestResult.skip(HOSTILE), TestResult.pass(HOSTILE)))
                .console(List.of(ConsoleLine.warn(HOSTILE)))
                .error(HOSTILE)
                .scriptErrors(List.of(HOSTILE))
                .unresolved(List.of(HOSTILE))
                .retryErrors(List.of(HOSTILE))
                .build();
        Result skipped = Result.builder(0, HOSTILE, HOSTILE)
                .skipReason(HOSTILE)
                .passed(true)
                .build();
        Summary summary = summary(hostile, skipped).toBuilder()
                .name(HOSTILE)
                .environment(HOSTILE)
                .error(HOSTILE)
                .build();
        String report = report(summary, hostile, skipped);
        assertFalse(report.contains("\033") || report.contains("\0"), "control characters are written raw");
    }

    @Test
    void aWriteErrorIsNotSwallowed() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        assertThrows(
                Exception.class,
                () -> new SampleContext(summary(PASSED)).writingTo(full).write(format(), List.of(PASSED)));
    }

    @Test
    void aReportThatIsClosedUnfinishedLeavesTheNextIntact() throws Exception {
        String expected = report(PASSED);
        try (SampleContext context = new SampleContext(summary()).labelledBy(session.host());
                Reporter reporter = format().open(context)) {
            reporter.result(PASSED);
            reporter.omitted(PASSED);
        }
        assertEquals(expected, report(PASSED));
    }

    private static Result.Builder failed() {
        return PASSED.toBuilder().passed(false);
    }

    private static Summary summary(Result... results) {
        Tally tally = new Tally();
        for (Result result : results) {
            tally.add(result, 20);
        }
        return tally.summary("Shop", false).startedAt(1.7e12).durationMs(50).build();
    }

    private ReportFormat format() {
        return session.host().get(ReportFormat.class, name());
    }

    private String report(Result... results) throws Exception {
        return report(summary(results), results);
    }

    private String report(Summary summary, Result... results) throws Exception {
        String report = new SampleContext(summary).labelledBy(session.host()).write(format(), List.of(results));
        assertWellFormed(report);
        return report;
    }
}
