package dev.errand.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Node;
import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Result;
import dev.errand.report.Section;
import dev.errand.report.Shard;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the file holds. What a browser makes of it is in {@link BrowserTest}. */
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
                .contains("<li><b>A</b> (iteration 2): status 500</li>\n".repeat(most))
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
    void aBlockEndsWhenItIsFull(@TempDir Path dir) throws IOException {
        try (Blocks blocks = new Blocks(dir.resolve("spool"), "results")) {
            blocks.add("1".repeat(Blocks.FULL - 1));
            assertThat(blocks.add("2")).isEqualTo(new Blocks.Address(0, 1));
            assertThat(blocks.add("3")).isEqualTo(new Blocks.Address(1, 0));
        }
    }

    @Test
    void evidencePastTheLimitIsLeftOutAndPassesCannotCrowdOutAFailure() throws IOException {
        int parts = 100;
        Result.Builder result = FAILED.toBuilder()
                .command("x".repeat((int) ResultData.MAX_EVIDENCE_CHARACTERS / parts - "{'command':''}".length()));
        try (SampleContext context = new SampleContext(PASSED);
                ResultData data = new ResultData(context)) {
            for (int i = 0; i <= parts / 2; i++) {
                data.add(result.passed(true).build());
            }
            for (int i = 0; i <= parts; i++) {
                data.add(result.passed(false).build());
            }
            ByteArrayOutputStream written = new ByteArrayOutputStream();
            data.copyResultsTo(written);
            assertThat(written.toString(UTF_8).split("evidenceLeftOut", -1))
                    .extracting(part -> part.split("\"block\"", -1).length - 1)
                    .containsExactly(parts / 2, parts, 0);
        }
    }

    @Test
    void measuresOfTheRunHaveSections() throws IOException {
        Section coverage = Section.builder("coverage", Node.MISSING)
                .title("API <coverage>")
                .addLine("1 of 2 <operations>")
                .addList("Not <called>", List.of("GET /<id>"))
                .build();
        assertThat(page(PASSED.toBuilder().sections(List.of(coverage)).build()))
                .containsSubsequence(
                        "<h2>API &lt;coverage&gt;</h2>",
                        "<p>1 of 2 &lt;operations&gt;</p>",
                        "Not &lt;called&gt; (1)</summary><ul><li>GET /&lt;id&gt;</li>");
    }

    @Test
    void aChattyRunLosesConsoleLinesOfPassedResultsButNotOfFailedOnes() throws IOException {
        Result.Builder result = FAILED.toBuilder().passed(true);
        String page = page(
                PASSED,
                List.of(
                        logging(result, "x".repeat((int) ResultData.MAX_CONSOLE_CHARACTERS - "infoinfoy".length())),
                        logging(result, "y"),
                        logging(result, "z"),
                        logging(result.passed(false), "why")));
        assertThat(page.substring(page.lastIndexOf("xxx")))
                .containsSubsequence("\"message\":\"y\"", "\"consoleLeftOut\":1", "\"message\":\"why\"")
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
                .command(text)
                .build();
        return page(
                Summary.builder(text)
                        .environment(text)
                        .error(text)
                        .unreached(List.of(text))
                        .build(),
                List.of(result));
    }

    private String page(Summary summary) throws IOException {
        return page(summary, List.of());
    }

    private String page(Summary summary, List<Result> results) throws IOException {
        return new SampleContext(summary).write(context -> new HtmlReporter(context, "1.0.0"), results);
    }
}
