package dev.errand.cli.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A CI server obeys errand's own lines, and none that a server or a script wrote. */
class CiLogTest {
    private final Api api =
            new Api(request -> new MockResponse().setBody("100%0A\n::warning::a\r##[error]b ##vso[c] ##teamcity[d]"));
    private Project project;

    @BeforeEach
    void failWithTheBody(@TempDir Path dir) {
        project = new Project(dir).request("a,b", "url: " + api.url() + """

                scripts:
                  postResponse: |
                    console.log(pm.response.text());
                    pm.test("c: d", () => { throw new Error(pm.response.text()); });
                """);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "junit", "markdown", "har"})
    void noOutputForgesACommand(String report) {
        Outcome run = project.run("--reporter", report, "--exchanges", "all", "--verbose");
        assertThat(run.out()).contains("teamcity");
        assertThat(run.err()).contains("  > GET " + api.url(), "  < 200 OK", "Failures");
        assertThat((run.out() + run.err()).lines())
                .noneMatch(line -> line.matches("\\s*::.*|.*##(vso|teamcity)?\\[.*"));
    }

    @Test
    void gitHubGetsOneAnnotationAndTheSummary() {
        project.file("summary.md", "earlier").env("GITHUB_STEP_SUMMARY", "summary.md");
        project.env("GITHUB_WORKSPACE", project.dir().getParent().toString());
        assertThat(project.run("--github", "--no-recap", "-n", "2").err().lines())
                .singleElement()
                .asString()
                .startsWith("::error file=" + project.dir().getFileName() + "/requests/a%2Cb.yaml,line=")
                .contains(",title=a%2Cb.yaml › c%3A d::", "100%250A%0A")
                .doesNotContain("##[", "##vso[", "##teamcity[");
        assertThat(project.read("summary.md"))
                .startsWith("earlier\n## ❌ Failed: `Shop`")
                .contains("(2 times)");
    }
}
