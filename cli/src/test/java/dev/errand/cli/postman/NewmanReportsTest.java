package dev.errand.cli.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The counts and places here are those that newman 6.2.2 writes for the same collection. */
class NewmanReportsTest {
    private final Api api = new Api(request -> request.getPath().equals("/drop")
            ? new MockResponse().setStatus("nonsense")
            : Api.json("{\"token\": \"from-the-server\", \"note\": \"answered\"}")
                    .addHeader("X-Answer", "yes"));
    private Project project;

    @BeforeEach
    void create(@TempDir Path dir) {
        project = new Project(dir).file("e.json", """
                        {"name": "CI", "values": [{"key": "pin", "value": "declared-secret", "type": "secret"}]}""").file("c.json", """
                        {"info": {"name": "Shop"}, "item": [
                          {"name": "Log in", "id": "r1",
                           "request": {"method": "POST", "url": "URL/login?a={{pin}}", "body": {"mode": "raw", "raw": "asked"},
                             "header": [{"key": "X-Api-Key", "value": "saved-credential"}]},
                           "event": [{"listen": "test", "script": {"exec": [
                             "pm.environment.set('kept', pm.response.json().token); pm.environment.set('order', '7');",
                             "pm.sendRequest('URL/side', () => {}); pm.test('ok', () => {});"]}}]},
                          {"name": "Orders", "item": [
                            {"name": "List", "request": "URL/list", "event": [{"listen": "test", "script": {"exec":
                              "pm.test.skip('later'); pm.test('bad', () => pm.expect(1).to.equal(2)); nope()"}}]}]},
                          {"name": "Drop", "request": "URL/drop"}]}""".replace("URL", api.url()));
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    private JsonNode report(String... more) {
        List<String> options =
                new ArrayList<>(List.of("-e", "e.json", "-r", "json", "--reporter-json-export", "r.json"));
        options.addAll(List.of(more));
        project.errand(NewmanOptionsTest.command("c.json", options.toArray(String[]::new)));
        assertThat(project.read("r.json")).doesNotContain("declared-secret", "saved-credential", "from-the-server");
        return JsonMapper.shared().readTree(project.read("r.json"));
    }

    private static List<String> at(JsonNode node, String... pointers) {
        return Stream.of(pointers).map(pointer -> node.at(pointer).asString()).toList();
    }

    @Test
    void theJsonReportHasErrandsMembersAndNewmans() {
        JsonNode report = report();

        assertThat(report.propertyNames())
                .containsExactly("summary", "results", "collection", "environment", "globals", "run");
        JsonNode run = report.get("run");
        assertThat(run.propertyNames())
                .containsExactly("stats", "timings", "executions", "transfers", "failures", "error");
        assertThat(at(
                        run.get("stats"),
                        "/items/total",
                        "/requests/failed",
                        "/assertions/total",
                        "/assertions/failed",
                        "/testScripts/total",
                        "/testScripts/failed"))
                .containsExactly("3", "1", "3", "1", "2", "1");
        assertThat(run.get("failures"))
                .extracting(failure -> at(failure, "/source/name", "/parent/name", "/at", "/error/name"))
                .containsExactly(
                        List.of("List", "Orders", "assertion:1 in test-script", "AssertionError"),
                        List.of("List", "Orders", "test-script", "ReferenceError"),
                        List.of("Drop", "Shop", "request", "Error"));
        assertThat(at(run, "/failures/0/error/message", "/failures/0/error/test", "/failures/1/error/message"))
                .containsExactly("expected 1 to equal 2", "bad", "nope is not defined");
        assertThat(run.get("error").isNull()).isTrue();
        assertThat(run.get("executions")).hasSize(3);
        assertThat(at(
                        run.at("/executions/0"),
                        "/id",
                        "/request/url/path/0",
                        "/request/url/query/0/key",
                        "/response/code",
                        "/response/status"))
                .containsExactly("r1", "login", "a", "200", "OK");
        assertThat(run.at("/executions/0").findValuesAsString("key")).contains("X-Api-Key", "X-Answer");
        assertThat(at(
                        report,
                        "/collection/info/name",
                        "/collection/item/1/item/0/name",
                        "/environment/name",
                        "/environment/values/2/value"))
                .containsExactly("Shop", "List", "CI", "7");
        assertThat(project.errand("merge", "r.json", "--json").each("name")).containsExactly("Log in", "List", "Drop");
    }

    @Test
    void bodiesFollowTheExchangesOptionAndNoneLeavesHeadersOutToo() {
        assertThat(report().at("/run/executions"))
                .extracting(one -> one.path("response").has("stream"))
                .containsExactly(false, true, false);
        JsonNode first = report("--exchanges", "all").at("/run/executions/0");
        byte[] body = JsonMapper.shared().convertValue(first.at("/response/stream/data"), byte[].class);
        assertThat(new String(body, UTF_8)).contains("answered").doesNotContain("from-the-server");
        assertThat(first.at("/request/body/raw").asString()).isEqualTo("asked");
        assertThat(report("--exchanges", "none").toString()).doesNotContain("\"header\"", "\"stream\"", "asked");
    }

    @Test
    void aRunThatFailsAsAWholeHasAFailure() {
        JsonNode run = report("--folder", "Log in", "--strict", "--reporter-json-unknown")
                .get("run");

        assertThat(run.get("failures")).hasSize(1);
        assertThat(run.at("/error/message").asString()).contains("--strict");
    }
}
