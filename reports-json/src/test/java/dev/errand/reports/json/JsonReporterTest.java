package dev.errand.reports.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.report.ConsoleLine;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonReporterTest {
    private static final Summary SUMMARY = Summary.builder("Shop").build();

    @TempDir
    Path dir;

    @Test
    void aReportHasAValueOnEachLineAndNoKeyOfAnUnusedFeature() throws IOException {
        Summary summary = SUMMARY.toBuilder()
                .startedAt(1790571915806.0)
                .durationMs(1084.75)
                .requests(1)
                .build();
        Result result = Result.builder(0, "Users/Me.yaml", "Zoë 😀")
                .method("GET")
                .url("http://h/me")
                .status(200)
                .durationMs(39.0)
                .size(12L)
                .unresolved(List.of("token"))
                .passed(true)
                .build();
        assertThat(new Reports(dir).write(summary, List.of(result))).isEqualTo("""
                {
                  "summary": {
                    "name": "Shop",
                    "environment": null,
                    "startedAt": 1790571915806.0,
                    "durationMs": 1084.75,
                    "iterations": 1,
                    "requests": 1,
                    "failed": 0,
                    "skipped": 0,
                    "testsPassed": 0,
                    "testsFailed": 0,
                    "testsSkipped": 0,
                    "stopped": false,
                    "bailed": false,
                    "error": null,
                    "passed": true,
                    "perIteration": [],
                    "omitted": 0
                  },
                  "results": [
                    {
                      "iteration": 0,
                      "path": "Users/Me.yaml",
                      "name": "Zoë 😀",
                      "kind": "http",
                      "method": "GET",
                      "url": "http://h/me",
                      "status": 200,
                      "durationMs": 39.0,
                      "size": 12,
                      "tests": [],
                      "console": [],
                      "error": null,
                      "scriptErrors": [],
                      "unresolved": [
                        "token"
                      ],
                      "passed": true,
                      "skipped": false
                    }
                  ]
                }
                """);
    }

    @Test
    void aRunOfNothingHasAnEmptyList() throws IOException {
        assertThat(new Reports(dir).write(SUMMARY, List.of())).endsWith("  },\n  \"results\": []\n}\n");
    }

    @Test
    void timesNeverHaveAnExponent() throws IOException {
        Summary summary = SUMMARY.toBuilder()
                .startedAt(1790571915806.25)
                .durationMs(0.0002)
                .build();
        assertThat(new Reports(dir).write(summary, List.of()))
                .contains("\"startedAt\": 1790571915806.25,", "\"durationMs\": 0.0002,");
    }

    @Test
    void resultsGoToDiskAsTheyCome() throws IOException {
        Result chatty = Result.builder(0, "A.yaml", "A")
                .console(List.of(ConsoleLine.info("x".repeat(4096))))
                .build();
        try (SampleContext context = new SampleContext(SUMMARY);
                Reporter reporter = new JsonReporter(context, false)) {
            for (int i = 0; i < 250; i++) {
                reporter.result(chatty);
            }
            assertThat(context.scratchBytes()).isGreaterThan(1_000_000);
        }
    }

    @Test
    void aSpoolThatCannotBeWrittenIsAnOrdinaryIoError() throws IOException {
        try (SampleContext context = new SampleContext(SUMMARY)) {
            Reporter reporter = new JsonReporter(context, false);
            reporter.close();
            assertThatThrownBy(() -> reporter.finish(SUMMARY)).isInstanceOf(IOException.class);
        }
    }

    @Test
    void anyTextGivesJsonThatReadsBackAndHoldsNoControlCharacter() throws IOException {
        Random random = new Random(20261225);
        Reports reports = new Reports(dir);
        for (int round = 0; round < 200; round++) {
            String text = anyText(random);
            double millis = random.nextDouble() * Math.pow(10, random.nextInt(16) - 6);
            Result result = Result.builder(0, text, text)
                    .durationMs(millis)
                    .tests(List.of(TestResult.fail(text, text)))
                    .console(List.of(ConsoleLine.warn(text)))
                    .passed(true)
                    .build();
            String report = reports.write(Summary.builder(text).build(), List.of(result));

            Result read = reports.read(report.getBytes(UTF_8)).results().get(0);
            String whole = text.replaceAll("\\p{Cs}", "\uFFFD");
            assertThat(read.tests()).containsExactly(TestResult.fail(whole, whole));
            assertThat(read.durationMs()).isEqualTo(millis);
            assertThat(report.replace("\n", "")).doesNotContainPattern("\\p{Cc}");
            assertThat(reports.rewrite(report.getBytes(UTF_8))).isEqualTo(report);
        }
    }

    /** Some are longer than the writer's buffers, so that a surrogate pair falls across two. */
    private static String anyText(Random random) {
        int[] odd = {0, 0x1b, '\n', '"', '\\', '/', 0x7f, 0x9b, 0x2028, 0xd83d, 0xde00, 0xfffe, 0xffff, 0x1f600};
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(random.nextInt(10) == 0 ? 9000 : 30); left > 0; left--) {
            text.appendCodePoint(random.nextBoolean() ? odd[random.nextInt(odd.length)] : random.nextInt(0x11000));
        }
        return text.toString();
    }
}
