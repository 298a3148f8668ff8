package dev.errand.cli.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo's workspace, broken in five ways. Stderr alone must give each cause. */
class BrokenDemoTest {
    private static final String TOKEN = "demo-token-5f3a9c";
    private static final String ORDER = "requests/Orders/Place order.yaml";

    private final Map<String, MockResponse> answers = new HashMap<>(Map.of(
            "/login", Api.json("{\"token\":\"" + TOKEN + "\"}"),
            "/tills", Api.json("{\"id\":1}").setResponseCode(201),
            "/tills/1", Api.json("{\"state\":\"closed\"}"),
            "/orders", Api.json("{\"id\":1,\"quantity\":2,\"total\":24}").setResponseCode(201),
            "/exports", Api.json("{\"id\":1}").setResponseCode(202),
            "/exports/1", Api.json("{\"status\":\"done\",\"rows\":42}")));
    private final Api api =
            new Api(request -> answers.getOrDefault(request.getPath(), new MockResponse().setResponseCode(404)));
    private Project project;

    @BeforeEach
    void copyTheDemo(@TempDir Path dir) throws IOException {
        project = new Project(dir);
        Path demo = Project.HOME.resolve("examples");
        try (Stream<Path> files = Files.walk(demo)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                project.file(demo.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    private String stderr(String... more) {
        String usual = "-e local -d data/customers.csv -n 1 -f Account -f Orders -f Exports --var password=open-sesame";
        Outcome run =
                project.run(Stream.concat(Stream.of((usual + " --var base=" + api.url()).split(" ")), Stream.of(more))
                        .toArray(String[]::new));
        assertThat(run.code()).as(run.err()).isEqualTo(1);
        assertThat(run.err()).doesNotContain(TOKEN, "open-sesame");
        return run.err();
    }

    private void edit(String file, String from, String to) {
        assertThat(project.read(file)).contains(from);
        project.file(file, project.read(file).replace(from, to));
    }

    @Test
    void aWrongNestedField() {
        answers.put(
                "/orders",
                Api.json("{\"id\":1,\"quantity\":2,\"total\":24,\"log\":[" + "0,".repeat(200)
                                + "0],\"customer\":{\"site\":{\"zip\":\"10117\"}}}")
                        .setResponseCode(201));
        edit(ORDER, "order.total).to.equal(expectedTotal())", "order.customer).to.eql({ site: { zip: \"10115\" } })");
        assertThat(stderr())
                .contains("1) Orders/Place order.yaml", "at " + ORDER + ":18:", "18 │ pm.expect(order.customer)")
                .contains(".site.zip: expected \"10115\", got \"10117\"", "\"zip\": \"10117\"  ← expected \"10115\"")
                .contains("curl -X POST", "errand run . -e local --request 'Orders/Place order.yaml'");
    }

    @Test
    void aServerErrorAlsoAfterAMerge() {
        answers.put(
                "/orders",
                Api.json("{\"error\":\"relation orders does not exist\"}").setResponseCode(500));
        String recap = stderr("--exchanges", "failed", "--reporter", "json=run.json");
        assertThat(recap).contains("/orders → 500", "\"error\": \"relation orders does not exist\"");
        assertThat(project.errand("merge", "run.json").err()).isEqualTo(recap);
        assertThat(project.errand("merge", "run.json", "--no-recap").err()).isEmpty();
        assertThat(project.errand("merge", "run.json", "--json").out()).doesNotContain("relation orders", "exchanges");
    }

    @Test
    void aRedirectToALoginPage() {
        answers.put("/orders", new MockResponse().setResponseCode(302).setHeader("Location", "/sign-in"));
        answers.put(
                "/sign-in",
                new MockResponse()
                        .setHeader("Content-Type", "text/html")
                        .setBody("<html><style>\n" + "p {}\n".repeat(99) + "</style><h1>Please sign in</h1></html>"));
        assertThat(stderr())
                .containsSubsequence(
                        "/orders → 302",
                        "Location: /sign-in",
                        "/sign-in → 200",
                        "was redirected",
                        "Please sign in",
                        "curl -X POST");
    }

    @Test
    void aTypeErrorInAScript() {
        edit("lib/orders.js", "pm.iterationData.get(\"total\")", "pm.iterationData.get(\"sum\").value");
        assertThat(stderr())
                .containsSubsequence(
                        "TypeError",
                        "at lib/orders.js:2:",
                        "2 │ exports.expectedTotal",
                        "^",
                        "called from " + ORDER + ":18:");
    }

    @Test
    void aPollThatGivesUp() {
        answers.put("/exports/1", Api.json("{\"status\":\"failed\",\"reason\":\"disk full\"}"));
        edit("requests/Exports/Wait for export.yaml", "timeoutMs: 60000", "timeoutMs: 300");
        assertThat(stderr())
                .containsSubsequence("Wait for export.yaml", "The last answer", "\"reason\": \"disk full\"");
    }
}
