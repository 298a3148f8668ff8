package dev.errand.reports.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.report.Phase;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JunitReporterTest {
    private static final Summary ONCE = Summary.builder("Shop").build();
    private static final Summary TWICE = ONCE.toBuilder().iterations(2).build();

    @Test
    void resultsAreGatheredByRequestWithTheirTimeOnTheFirstCase() throws IOException {
        Summary summary =
                TWICE.toBuilder().startedAt(1790604300999.0).durationMs(1500).build();
        String xml = write(
                summary,
                get(0, "Users/Me")
                        .durationMs(12.4)
                        .tests(List.of(TestResult.pass("ok"), TestResult.fail("body", null), TestResult.skip("later")))
                        .passed(false),
                get(0, "Live").method("").skipReason("it's live"),
                get(1, "Users/Me").durationMs(7.6).tests(List.of(TestResult.skip("later"))));
        assertThat(xml).isEqualTo("""
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuites name="Shop" tests="6" failures="1" errors="0" skipped="3" time="1.500" \
                timestamp="2026-09-28T14:05:00">
                  <testsuite name="Users/Me" tests="5" failures="1" errors="0" skipped="2" time="0.020">
                    <testcase name="ok (iteration 1)" classname="Users/Me" time="0.012"/>
                    <testcase name="body (iteration 1)" classname="Users/Me" time="0.000">
                      <failure message="failed" type="AssertionError">failed</failure>
                    </testcase>
                    <testcase name="later (iteration 1)" classname="Users/Me" time="0.000">
                      <skipped/>
                    </testcase>
                    <testcase name="GET Me (iteration 2)" classname="Users/Me" time="0.008"/>
                    <testcase name="later (iteration 2)" classname="Users/Me" time="0.000">
                      <skipped/>
                    </testcase>
                  </testsuite>
                  <testsuite name="Live" tests="1" failures="0" errors="0" skipped="1" time="0.000">
                    <testcase name="Live (iteration 1)" classname="Live" time="0.000">
                      <skipped message="it&apos;s live"/>
                    </testcase>
                  </testsuite>
                </testsuites>
                """);
    }

    @Test
    void aRepeatedNameIsNumberedBeforeItsIteration() throws IOException {
        List<TestResult> tests = List.of(TestResult.pass("a"), TestResult.pass("a #2"), TestResult.pass("a"));
        String xml = write(
                TWICE,
                get(0, "A").tests(tests),
                get(1, "A").tests(tests.subList(0, 1)),
                get(0, "A").tests(tests.subList(0, 1)));
        assertThat(names(xml))
                .containsExactly(
                        "a (iteration 1)",
                        "a #2 (iteration 1)",
                        "a #3 (iteration 1)",
                        "a #4 (iteration 1)",
                        "a (iteration 2)");
    }

    @Test
    void setUpAndTearDownBelongToNoIteration() throws IOException {
        String xml = write(
                TWICE,
                get(0, "Reset").phase(Phase.SETUP),
                get(0, "A"),
                get(0, "Reset").phase(Phase.TEARDOWN));
        assertThat(names(xml)).containsExactly("GET Reset", "GET Reset #2", "GET A (iteration 1)");
    }

    @Test
    void onlyALowerCaseYamlEndingIsDropped() throws IOException {
        assertThat(write(ONCE, get(0, "A").path("A.YAML"), get(0, "B").path("B.yaml.yaml")))
                .contains("<testsuite name=\"A.YAML\"", "<testsuite name=\"B.yaml\"");
    }

    @Test
    void allErrorsOfARequestShareOneCaseBeforeItsTests() throws IOException {
        String xml = write(
                ONCE,
                get(0, "A")
                        .error("gave up")
                        .scriptErrors(List.of("one", "two"))
                        .tests(List.of(TestResult.pass("ok")))
                        .passed(false));
        assertThat(names(xml)).containsExactly("GET A", "ok");
        assertThat(xml).contains("<error message=\"gave up&#10;one&#10;two\" type=\"Error\">gave up&#10;one&#10;two<");
    }

    @Test
    void earlierTriesAreOnTheFirstPassingCaseOfAFlakyRequestOnly() throws IOException {
        String xml = write(
                ONCE,
                get(0, "A")
                        .tests(List.of(TestResult.skip("later"), TestResult.pass("ok"), TestResult.pass("too")))
                        .retryErrors(List.of("HTTP 503", "a < b")),
                get(0, "B").status(500).passed(false).retryErrors(List.of("HTTP 500")));
        assertThat(xml).contains("failures=\"1\" errors=\"0\"").contains("""
                    <testcase name="ok" classname="A" time="0.000">
                      <flakyFailure type="AssertionError" message="HTTP 503"><stackTrace>HTTP 503</stackTrace></flakyFailure>
                      <flakyFailure type="AssertionError" message="a &lt; b"><stackTrace>a &lt; b</stackTrace></flakyFailure>
                    </testcase>
                    <testcase name="too" classname="A" time="0.000"/>
                """);
        assertThat(xml.substring(xml.indexOf("<testsuite name=\"B\""))).doesNotContain("flaky");
    }

    @Test
    void aRunThatIsNotGreenNeverLooksGreen() throws IOException {
        assertThat(write(ONCE.toBuilder().error("a loop").build(), get(0, "A"))).endsWith("""
                  <testsuite name="Shop" tests="1" failures="0" errors="1" skipped="0" time="0.000">
                    <testcase name="Run" classname="Shop" time="0.000">
                      <error message="a loop" type="Error">a loop</error>
                    </testcase>
                  </testsuite>
                </testsuites>
                """);
        assertThat(write(ONCE.toBuilder().stopped(true).build(), get(0, "A")))
                .contains("<testsuites name=\"Shop\" tests=\"2\" failures=\"0\" errors=\"1\"")
                .contains("<error message=\"Stopped (Ctrl+C)");
        assertThat(write(ONCE.toBuilder().failed(3).omitted(3).build(), get(0, "A")))
                .contains("<error message=\"Failed requests left out of this report: 3.\"");
        assertThat(write(ONCE, get(0, "A").tests(List.of(TestResult.pass("ok"))).passed(false)))
                .contains("<failure message=\"failed\"");
    }

    @Test
    void strictDropsTheTwoAttributesThatXunitRefuses() throws IOException {
        assertThat(write(ONCE, Map.of("strict", "true"), get(0, "A")))
                .contains("<testsuites name=\"Shop\" tests=\"1\" failures=\"0\" errors=\"0\" time=\"0.000\">");
        assertThat(write(ONCE, Map.of("strict", "false"), get(0, "A"))).isEqualTo(write(ONCE, get(0, "A")));
        assertThatThrownBy(() -> write(ONCE, Map.of("strict", "yes")))
                .hasMessage("--reporter-option junit.strict expects true or false, got 'yes'");
    }

    @Test
    void casesGoToDiskAsTheyCome() throws IOException {
        Result failed = get(0, "A").error("x".repeat(5000)).build();
        try (SampleContext context = new SampleContext(ONCE);
                Reporter reporter = new JunitFormat(false).open(context)) {
            for (int i = 0; i < 101; i++) {
                reporter.result(failed);
            }
            assertThat(context.scratchBytes()).isGreaterThan(1_000_000);
        }
    }

    private static Result.Builder get(int iteration, String path) {
        return Result.builder(iteration, path + ".yaml", path.substring(path.indexOf('/') + 1))
                .method("GET")
                .passed(true);
    }

    private static List<String> names(String xml) {
        return Pattern.compile("<testcase name=\"([^\"]*)\"")
                .matcher(xml)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private String write(Summary summary, Result.Builder... results) throws IOException {
        return write(summary, Map.of(), results);
    }

    private String write(Summary summary, Map<String, String> options, Result.Builder... results) throws IOException {
        List<Result> built = Stream.of(results).map(Result.Builder::build).toList();
        return new SampleContext(summary).options(options).write(new JunitFormat(false), built);
    }
}
