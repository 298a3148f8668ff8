package dev.errand.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.IterationSummary;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextReporterTest {
    private static final Summary NOTHING = Summary.builder("Shop").build();

    private static final Summary MIXED = NOTHING.toBuilder()
            .requests(3)
            .failed(2)
            .skipped(1)
            .testsPassed(1)
            .testsFailed(2)
            .testsSkipped(1)
            .durationMs(12_345)
            .bailed(true)
            .error("a loop")
            .build();

    private static final Result.Builder[] EVERY_LINE = {
        get("A").durationMs(2.5).tests(List.of(TestResult.pass("ok"), TestResult.skip("later"))),
        get("B").method("PROPFIND")
                .status(404)
                .durationMs(3.5)
                .tests(List.of(TestResult.fail("body", "no"), TestResult.fail("bare", null)))
                .scriptErrors(List.of("boom"))
                .unresolved(List.of("a", "b"))
                .passed(false),
        get("C").error("gave up").passed(false),
        get("D").kind("tcp").skipReason("live").tests(List.of(TestResult.pass("unseen")))
    };

    @Test
    void everyKindOfLineHasItsShapeAndTiesRoundToEven() throws IOException {
        assertThat(print(false, MIXED, EVERY_LINE)).isEqualTo("""
                ✓ GET     A  http://h  200 2 ms, 1204 B
                    ✓ ok
                    – later (skipped)
                ✗ PROPFIND B  http://h  404 4 ms, 1204 B
                    ✗ body — no
                    ✗ bare
                    ! boom
                    ! undefined variables: a, b
                ✗ GET     C  http://h  gave up
                – TCP     D  (skipped: live)

                Requests  1 passed, 2 failed, 1 skipped (4 total)
                Tests     1 passed, 2 failed, 1 skipped
                Time      12.3 s
                Stopped at the first failure (--bail).
                a loop
                """);
    }

    @Test
    void eachPartHasItsColour() throws IOException {
        assertThat(colors(print(true, MIXED, EVERY_LINE))).isEqualTo("""
                32<✓> GET     A  2<http://h>  32<200> 2<2 ms, 1204 B>
                    32<✓> ok
                    33<–> later 2<(skipped)>
                31<✗> PROPFIND B  2<http://h>  31<404> 2<4 ms, 1204 B>
                    31<✗> body31< — no>
                    31<✗> bare
                    31<! boom>
                    33<!> undefined variables: a, b
                31<✗> GET     C  2<http://h>  31<gave up>
                33<–> TCP     D  2<(skipped: live)>

                Requests  32<1 passed>, 31<2 failed>, 1 skipped (4 total)
                Tests     32<1 passed>, 31<2 failed>, 1 skipped
                Time      12.3 s
                31<Stopped at the first failure (--bail).>
                31<a loop>
                """);
    }

    @Test
    void aStoppedRunCountsTheIterationsThatStartedAndCtrlCWinsOverBail() throws IOException {
        Summary summary = NOTHING.toBuilder()
                .iterations(3)
                .perIteration(List.of(new IterationSummary(0, 1, 0, 0, 0, 0, 1)))
                .requests(1)
                .stopped(true)
                .bailed(true)
                .build();
        assertThat(colors(print(true, summary, get("A"))))
                .startsWith("1<Iteration 1 of 3>\n")
                .endsWith("""

                        Requests  32<1 passed>, 32<0 failed>, 0 skipped (1 total)
                        Time      0.0 s, 1 iterations
                        33<Stopped (Ctrl+C).>
                        """);
    }

    @Test
    void setUpAndTearDownHaveHeadings() throws IOException {
        Result.Builder[] results = {
            get("In").phase(Phase.SETUP), get("A"), get("Out").phase(Phase.TEARDOWN)
        };
        assertThat(print(false, NOTHING, results).replaceAll("✓.*", "✓"))
                .startsWith("Set-up\n✓\n\nRun\n✓\n\nTear-down\n✓\n\nRequests");
        assertThat(print(false, NOTHING.toBuilder().iterations(2).build(), results)
                        .replaceAll("✓.*", "✓"))
                .startsWith("Set-up\n✓\n\nIteration 1 of 2\n✓\n\nTear-down\n✓\n\nRequests");
    }

    @Test
    void retriedRequestsAreMarkedAndFlakyOnesCounted() throws IOException {
        Summary summary = NOTHING.toBuilder().requests(2).failed(1).flaky(1L).build();
        String text = print(
                false,
                summary,
                get("A").retryErrors(List.of("HTTP 503")),
                get("B").status(500).passed(false).retryErrors(List.of("HTTP 500", "HTTP 500")));
        assertThat(text).isEqualTo("""
                ✓ GET     A  http://h  200 1 ms, 1204 B  (flaky: passed on try 2)
                    ! try 1 failed: HTTP 503
                ✗ GET     B  http://h  500 1 ms, 1204 B  (tried 3 times)

                Requests  1 passed, 1 failed, 0 skipped (2 total)
                Flaky     1 passed on a retry
                Time      0.0 s
                """);
    }

    @Test
    void noTextCanReachTheTerminalAsAControlCode() throws IOException {
        String odd = "\u001b[2J\u009b\r\n";
        String text = print(
                false,
                NOTHING.toBuilder().error(odd).build(),
                get(odd).method(odd)
                        .url(odd)
                        .error(odd)
                        .tests(List.of(TestResult.fail(odd, odd), TestResult.skip(odd)))
                        .scriptErrors(List.of(odd))
                        .unresolved(List.of(odd))
                        .retryErrors(List.of(odd)),
                get(odd).kind(odd).skipReason(odd));
        assertThat(text).contains("    ! \\u{1b}[2J\\u{9b}\\r\\n\n").hasLineCount(11);
        assertThat(text.replace("\n", "")).doesNotContainPattern("\\p{Cc}");
    }

    private static Result.Builder get(String name) {
        return Result.builder(0, name + ".yaml", name)
                .method("GET")
                .url("http://h")
                .status(200)
                .durationMs(1.0)
                .size(1204L)
                .passed(true);
    }

    private static String colors(String text) {
        return text.replaceAll("\u001b\\[(\\d+)m(.*?)\u001b\\[0m", "$1<$2>");
    }

    private static String print(boolean color, Summary summary, Result.Builder... results) throws IOException {
        List<Result> built = Stream.of(results).map(Result.Builder::build).toList();
        return new SampleContext(summary).color(color).write(new TextFormat(Clock.systemUTC()), built);
    }
}
