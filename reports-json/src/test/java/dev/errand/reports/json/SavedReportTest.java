package dev.errand.reports.json;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.errand.model.Failure;
import dev.errand.report.ConsoleLine;
import dev.errand.report.IterationSummary;
import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.report.Shard;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedReportTest {
    @TempDir
    Path dir;

    private Reports reports;
    private String report;

    @BeforeEach
    void writeAReportWithEveryKey() throws IOException {
        Summary summary = Summary.builder("Café")
                .environment("Staging")
                .startedAt(1790571915806.0)
                .durationMs(84.5)
                .iterations(2)
                .requests(2)
                .failed(1)
                .skipped(1)
                .testsPassed(3)
                .testsFailed(4)
                .testsSkipped(5)
                .stopped(true)
                .error("why")
                .perIteration(List.of(new IterationSummary(1, 6, 7, 8, 9, 10, 11.5)))
                .omitted(12)
                .flaky(13L)
                .shard(new Shard(2, 3))
                .build();
        Result flaky = Result.builder(0, "Log in.yaml", "Log in")
                .method("POST")
                .url("http://h/")
                .status(200)
                .durationMs(1.25)
                .size(14L)
                .tests(List.of(TestResult.pass("a"), TestResult.skip("b")))
                .console(List.of(ConsoleLine.warn("w")))
                .passed(true)
                .attempts(15)
                .phase(Phase.SETUP)
                .retryErrors(List.of("HTTP 503"))
                .build();
        Result failed = Result.builder(1, "B.yaml", "B")
                .error("down")
                .scriptErrors(List.of("boom"))
                .unresolved(List.of("v"))
                .unit(16)
                .build();
        Result skipped = Result.builder(0, "C.yaml", "C")
                .kind("tcp")
                .skipReason("live")
                .passed(true)
                .phase(Phase.TEARDOWN)
                .build();
        reports = new Reports(dir);
        report = reports.write(summary, List.of(flaky, failed, skipped));
    }

    @Test
    void readingThenWritingGivesTheSameBytes() throws IOException {
        assertThat(reports.rewrite(report.getBytes(UTF_8))).isEqualTo(report);
    }

    @Test
    void aFileThatAnEditorOrJqHasSavedReadsTheSame() throws IOException {
        int results = report.indexOf("\"results\"");
        String summaryLast = "{" + report.substring(results, report.lastIndexOf('}')) + ","
                + report.substring(1, report.lastIndexOf(',', results)) + "}";
        List<byte[]> forms = List.of(
                ("\uFEFF" + report.replace("\n", "\r\n")).getBytes(UTF_8),
                ("\uFEFF" + report).getBytes(UTF_16LE),
                report.replaceAll("\n *", "").getBytes(UTF_8),
                report.replace("1790571915806.0", "1.790571915806e12").getBytes(UTF_8),
                report.replace("806.0", "806").replace("200,", "200.0,").getBytes(UTF_8),
                report.replace("{\n", "{\"later\": {\"results\": [null, 1]},\n").getBytes(UTF_8),
                summaryLast.getBytes(UTF_8));
        for (byte[] form : forms) {
            assertThat(reports.rewrite(form)).isEqualTo(report);
        }
    }

    @Test
    void aFileCutAnywhereIsRefusedWhenOpened() throws IOException {
        byte[] whole = report.stripTrailing().getBytes(UTF_8);
        for (int length = 1; length < whole.length; length++) {
            Path cut = Files.write(dir.resolve("cut.json"), Arrays.copyOf(whole, length));
            Failure failure = catchThrowableOfType(Failure.class, () -> new SavedReport(cut, "cut.json", List.of()));
            assertThat(failure).as("%d bytes", length).hasMessageStartingWith("cut.json:");
            assertThat(failure).as("%d bytes", length).hasMessageContaining("the report is cut short");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                          | the file is empty
            {"collection": {}, "run": {"stats": {}}}    | it has no 'summary'
            [{"summary": {}, "results": []}]            | it is not an object
            <?xml version="1.0"?><testsuites/>          | this is not valid JSON
            hunter2                                     | this is not valid JSON
            {"summary": 1}                              | an object is expected here
            {"summary": {"total": 3}, "results": []}    | 'name' is missing
            """)
    void somebodyElsesFileGetsOneMessage(String content, String why) {
        assertThat(refusal(content))
                .startsWith("run.json")
                .contains("not an errand JSON report: " + why)
                .endsWith("(give a file written by errand run --json)")
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "status": 200     | "status": "OK"            | run.json:37:5: not an errand JSON report: 'status' must be
            "unit": 16        | "unit": -1                | 'unit' must be a whole number from 0 to 1000000000
            "unit": 16        | "unit": 1000000001        | 'unit' must be a whole number from 0 to 1000000000
            "size": 14        | "size": 250000000000001   | 'size' must be a whole number from 0 to 250000000000000
            "size": 14        | "size": 1.5               | 'size' must be a whole number
            1.25              | 1e999                     | 'durationMs' must be from 0 to
            "boom"            | null                      | 'scriptErrors' must be a list of texts
            "setup"           | "warm-up"                 | 'phase' must be setup or teardown
            "index": 2        | "index": 4                | there is no shard 4 of 3
            "failed": 1,      | "failed": 0,              | 1 of its results failed, but its summary counts 0
            "failed": 1,      | "failed": 3,              | 'failed' is more than 'requests'
            "unit": 16        | "unit": 16, "passed": true | repeats a key
            "results"         | "outcomes"                | it has no 'results'
            """)
    void aValueThatCannotBeIsNamed(String good, String bad, String message) {
        assertThat(refusal(report.replace(good, bad))).contains(message);
    }

    @Test
    void theLargestNumbersAreRead() throws IOException {
        String edge = report.replace("\"unit\": 16", "\"unit\": " + Members.MAX_INDEX)
                .replace("\"size\": 14", "\"size\": " + Members.MAX_AMOUNT);
        assertThat(reports.rewrite(edge.getBytes(UTF_8))).isEqualTo(edge);
    }

    @Test
    void aFailedRunCannotTurnGreenOnTheWayThrough() throws IOException {
        String green = reports.write(Summary.builder("Shop").build(), List.of());
        assertThat(refusal(green.replace("\"passed\": true", "\"passed\": false")))
                .contains("'passed' is false");
        assertThat(refusal(green + report)).contains("more follows its end");
    }

    @Test
    void nestingIsLimited() throws IOException {
        int depth = ReportScan.MAX_DEPTH - 1;
        String deepest = "{\"x\": " + "[".repeat(depth) + "]".repeat(depth) + "," + report.substring(1);
        assertThat(reports.rewrite(deepest.getBytes(UTF_8))).isEqualTo(report);
        assertThat(refusal(deepest.replace("[[]]", "[[[]]]"))).contains("nested more than 200 deep");
    }

    @Test
    void retriesSurviveWithoutTheirMessagesUpToALimit() throws IOException {
        int most = ReportValues.MAX_RETRIES_WITHOUT_ERRORS;
        String stripped = report.replace("retryErrors", "gone");
        Result read = reports.read(stripped.replace("\"retries\": 1", "\"retries\": " + most)
                        .getBytes(UTF_8))
                .results()
                .get(0);
        assertThat(read.retries()).isEqualTo(most);
        assertThat(read.flaky()).isTrue();
        assertThat(refusal(stripped.replace("\"retries\": 1", "\"retries\": " + (most + 1))))
                .contains("'retryErrors' is missing");
    }

    @Test
    void aMissingFileOrAFolderIsNamed() {
        assertThatThrownBy(() -> new SavedReport(dir.resolve("no.json"), "no.json", List.of()))
                .hasMessage("could not read no.json: No such file or directory");
        assertThatThrownBy(() -> new SavedReport(dir, "out", List.of()))
                .hasMessageContaining("out: a report must be a file");
    }

    @Test
    void damageAnywhereGivesAMessageAndNoOtherException() throws IOException {
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 1000; round++) {
            byte[] damaged = report.getBytes(UTF_8);
            damaged[random.nextInt(random.nextInt(20) == 0 ? 4 : damaged.length)] = (byte) random.nextInt(256);
            try {
                reports.read(damaged);
            } catch (Failure e) {
                assertThat(e).hasMessageContaining("run.json");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    private String refusal(String content) {
        return catchThrowableOfType(Failure.class, () -> reports.read(content.getBytes(UTF_8)))
                .getMessage();
    }
}
