package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ReportLimitsTest {
    @TempDir
    Path dir;

    @Test
    void consoleLinesAreKeptUpToTheirLimitsAndNotedPastThem() throws IOException {
        try (Api api = new Api()) {
            String script = "console.log('x'.repeat(%d)); for (let i = 1; i < %d; i++) console.log(i);";
            Outcome run = new Project(dir)
                    .request("Within", get(api.url(), script.formatted(4096, 200)))
                    .request("Past", get(api.url(), script.formatted(4097, 250)))
                    .json();
            assertThat(console(run.result(0)))
                    .hasSize(200)
                    .startsWith("x".repeat(4096))
                    .endsWith("199");
            assertThat(console(run.result(1)))
                    .hasSize(201)
                    .startsWith("x".repeat(4096) + "… (truncated)")
                    .endsWith("199", "50 more console lines not kept.");
        }
    }

    /** Each iteration has one skipped result and three failed ones, and none needs a server. */
    @Test
    void pastTheFirstResultsOnlyFailedOnesAreKeptAndAllFitInASmallHeap() throws IOException {
        Project project = new Project(dir).request("Socket", Requests.ofKind("tcp"));
        List.of("A", "B", "C").forEach(path -> project.request(path + "x".repeat(100), "kind: nope"));
        Outcome run = project.env("ERRAND_JAVA_OPTS", "-Xms48m -Xmx48m -Xmn8m")
                .launch(
                        "run",
                        ".",
                        "--iterations=30000",
                        "--junit=run.xml",
                        "--reporter=json=run.json",
                        "--reporter=html=run.html");

        assertThat(run.err()).doesNotContain("error");
        assertThat(run.out()
                        .lines()
                        .filter(line -> line.startsWith("✗") || line.startsWith("–"))
                        .count())
                .isEqualTo(120_000);
        assertThat(lines("run.json", "\"skipReason\"")).isEqualTo(50_000 / 4);
        assertThat(lines("run.json", "\"path\"")).isEqualTo(100_000);
        assertThat(lines("run.json", "\"failed\": 90000,")).isOne();
        assertThat(lines("run.json", "\"omitted\": 20000")).isOne();
        assertThat(lines("run.xml", "<testcase ")).isEqualTo(100_000 + 1);
        assertThat(lines("run.xml", "Failed requests left out of this report: 2500."))
                .isOne();
        assertThat(lines("run.html", "too many to list below: 20,000.")).isOne();
        assertThat(run.code()).isEqualTo(1);
    }

    private static List<String> console(JsonNode result) {
        return result.get("console")
                .valueStream()
                .map(line -> line.get("message").asString())
                .toList();
    }

    private long lines(String file, String containing) throws IOException {
        try (Stream<String> lines = Files.lines(dir.resolve(file))) {
            return lines.filter(line -> line.contains(containing)).count();
        }
    }
}
