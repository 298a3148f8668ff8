package dev.errand.cli.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Every later version must open these reports whole. Never edit the files; add another for a release with new keys. */
class ReleasedReportTest {
    private static final Path REPORT =
            Path.of("src/test/resources/released/1.0.0/report.json").toAbsolutePath();

    @TempDir
    Path dir;

    @Test
    void mergeKeepsEveryValueOfAReportOfTheFirstRelease() throws IOException {
        Project project = new Project(dir);
        Outcome merged = project.errand("merge", REPORT.toString(), "--json", "--junit=run.xml");

        // Its one shard is the whole run, and a merged run is no longer a shard.
        JsonNode expected = JsonMapper.shared().readTree(Files.readString(REPORT));
        assertThat(((ObjectNode) expected.get("summary")).remove("shard")).isNotNull();
        expected.get("results").forEach(result -> ((ObjectNode) result).remove("unit"));
        assertThat(merged.report()).isEqualTo(expected);
        assertThat(project.read("run.xml")).contains("<flakyFailure type=\"AssertionError\" message=\"HTTP 503\">");
        assertThat(merged.beforeRecap()).isEmpty();
        assertThat(merged.code()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.1.0/report.json", "1.1.0/scenario-report.json"})
    void mergeKeepsPlacesExchangesCoverageAndSteps(String name) throws IOException {
        Path report = REPORT.getParent().resolveSibling(name);
        Outcome merged = new Project(dir).errand("merge", report.toString(), "--json", "--exchanges=failed");

        assertThat(merged.report()).isEqualTo(JsonMapper.shared().readTree(Files.readString(report)));
        assertThat(merged.code()).isEqualTo(1);
    }

    @Test
    void aReportThatIsCutShortOrSomebodyElsesGivesOneMessageAndNoOutput() throws IOException {
        String whole = Files.readString(REPORT);
        Project project = new Project(dir)
                .file("cut.json", whole.substring(0, whole.length() - 40))
                .file("newman.json", "{\"collection\": {}, \"run\": {\"executions\": []}}");

        Outcome cut = project.errand("merge", "cut.json");
        assertThat(cut.err()).matches("error: cut.json:\\d+:\\d+: the report is cut short .*\n");
        assertThat(cut.out()).isEmpty();
        assertThat(cut.code()).isEqualTo(2);
        assertThat(project.errand("merge", "newman.json"))
                .isEqualTo(new Outcome(
                        2,
                        "",
                        "error: newman.json: not an errand JSON report: it has no 'summary'"
                                + " (give a file written by errand run --json)\n"));
    }
}
