package dev.errand.reports.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Result;
import dev.errand.report.Shard;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the file holds. What a browser makes of it is tested with the command line. */
class HtmlReporterTest {
    private static final Summary PASSED = Summary.builder("Shop").requests(1).build();
    private static final Result FAILED =
            Result.builder(1, "A.yaml", "A").status(500).build();

    @Test
    void onlyARunThatWentThroughAndSentSomethingIsCalledPassed() throws IOException {
        assertThat(page(PASSED)).contains("<title>Passed: Shop</title>");
        assertThat(page(PASSED.toBuilder().failed(1).bailed(true).build()))
                .contains("<title>Failed: Shop</title>", "Stopped at the first failure (--bail).");
        assertThat(page(PASSED.toBuilder().error("a loop").build())).contains("<title>Failed: ", ">a loop</p>");
        assertThat(page(PASSED.toBuilder().stopped(true).build())).contains("<title>Stopped: ", "Stopped (Ctrl+C)");
        assertThat(page(PASSED.toBuilder().requests(0).build())).contains("<title>Nothing sent: ");
    }

    @Test
    void theOverviewTellsWhatTheListCannot() throws IOException {
        Summary summary = PASSED.toBuilder()
                .environment("Staging")
                .shard(new Shard(2, 3))
                .startedAt(1790604312000.0)
                .durationMs(125_000)
                .iterations(4)
                .omitted(1200)
                .build();
        assertThat(page(summary))
                .contains("Staging · shard 2 of 3 · 2026-09-28 14:05:12 UTC", "<b>2:05</b> minutes")
                .contains("<b>0</b> of 4 iterations", "too many to list below: 1,200.");
    }

    @Test
    void noTextAddsATagOrFillsASlot() throws IOException {
        String odd = "</script><!--style--><img src=x>{{policy}}$1\\";
        assertThat(tags(pageSaying(odd))).isEqualTo(tags(pageSaying("plain")));
        assertThat(pageSaying(odd)).contains("<h1>&lt;/script&gt;&lt;!--style--&gt;&lt;img src=x&gt;{{policy}}$1\\<");
    }

    @Test
    void theFirstFailuresAreListedWithoutScript() throws IOException {
        int most = PlainFailures.MAX_LISTED;
        Summary.Builder summary = PASSED.toBuilder().iterations(2);
        assertThat(page(summary.failed(most).build(), Collections.nCopies(most, FAILED)))
                .contains("<li><b>A.yaml</b> (iteration 2): status 500</li>\n".repeat(most))
                .doesNotContain("more</li>");
        assertThat(page(summary.failed(most + 1).build(), Collections.nCopies(most + 1, FAILED)))
                .contains("<li>and 1 more</li>");

        String longest = "x".repeat(PlainFailures.MAX_CHARACTERS);
        List<Result> wordy = List.of(
                FAILED.toBuilder().error(longest).build(),
                FAILED.toBuilder().error(longest + "y").build());
        assertThat(page(PASSED, wordy)).contains(": " + longest + "</li>", ": " + longest + "…</li>");
    }

    @Test
    void resultsComeInBlocks() throws IOException {
        int most = ResultBlocks.RESULTS_PER_BLOCK;
        assertThat(page(PASSED, Collections.nCopies(most, FAILED))).doesNotContain("]</script>\n<script");
        assertThat(page(PASSED, Collections.nCopies(most + 1, FAILED))).containsOnlyOnce("]</script>\n<script");
    }

    @Test
    void aChattyRunLosesConsoleLinesOfPassedResultsButNotOfFailedOnes() throws IOException {
        Result.Builder result = FAILED.toBuilder().passed(true);
        String page = page(
                PASSED,
                List.of(
                        logging(result, "x".repeat((int) ResultBlocks.MAX_CONSOLE_CHARACTERS - "infoinfoy".length())),
                        logging(result, "y"),
                        logging(result, "z"),
                        logging(result.passed(false), "why")));
        assertThat(page.substring(page.lastIndexOf("xxx")))
                .containsSubsequence("[[\"info\",\"y\"]]", "\"consoleLeftOut\":1", "[[\"info\",\"why\"]]")
                .doesNotContain("\"z\"");
    }

    private static Result logging(Result.Builder result, String message) {
        return result.console(List.of(ConsoleLine.info(message))).build();
    }

    private static List<String> tags(String page) {
        return Pattern.compile("<[/!]?[\\w-]+")
                .matcher(page)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private String pageSaying(String text) throws IOException {
        Result result = Result.builder(0, text, text)
                .kind(text)
                .url(text)
                .error(text)
                .skipReason(text)
                .tests(List.of(TestResult.fail(text, text)))
                .console(List.of(new ConsoleLine(text, text)))
                .scriptErrors(List.of(text))
                .unresolved(List.of(text))
                .retryErrors(List.of(text))
                .attemptLog(List.of(new Attempt(0, 0, null, text)))
                .build();
        return page(Summary.builder(text).environment(text).error(text).build(), List.of(result));
    }

    private String page(Summary summary) throws IOException {
        return page(summary, List.of());
    }

    private String page(Summary summary, List<Result> results) throws IOException {
        return new SampleContext(summary).write(context -> new HtmlReporter(context, "1.0.0"), results);
    }
}
