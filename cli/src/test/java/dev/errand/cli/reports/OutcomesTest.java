package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.SENDS;
import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run with a request for each way that a request can end, as each report tells it. */
class OutcomesTest {
    private static String text;
    private static String xml;
    private static JsonNode results;
    private static String refused;

    @BeforeAll
    static void runOnce(@TempDir Path dir) throws IOException {
        try (Api api = new Api(r -> Api.json("{}").setResponseCode(r.getPath().equals("/gone") ? 404 : 200))) {
            Api down = new Api();
            down.close();
            refused = "Could not connect to 127.0.0.1:" + down.port() + ": connection refused (is the server running?)";
            Project project = new Project(dir)
                    .request("Tests", get(api.url() + "/gone", """
                            pm.test("a <b> & \\u001b", () => {});
                            pm.test("body", () => pm.expect("a").to.equal("b"));
                            pm.test.skip("later", () => {});
                            pm.test("later");
                            """))
                    .request("Plain", get(api.url()))
                    .request("Missing", get(api.url() + "/gone"))
                    .request("Down", get(down.url()))
                    .request("Before", get(api.url() + "/{{saved}}") + Requests.script("preRequest", "nope();"))
                    .file("requests/Guarded/_folder.yaml", Requests.script("postResponse", "throw new Error('outer');"))
                    .request("Guarded/After", get(api.url(), "\n\nthrow new Error('inner');"))
                    .request("Never", get(api.url()) + Requests.polled(50, "false"))
                    .request("At once", get(api.url()) + Requests.polled(30_000, "true"))
                    .request(
                            "Passed over",
                            get(api.url()) + Requests.script("preRequest", "pm.execution.skipRequest();"))
                    .file("requests/Broken.yaml", "name: [oops\n");
            for (String kind : List.of("websocket", "tcp", "udp", "mqtt", "socketio", "grpc", "dns")) {
                project.request(kind, Requests.ofKind(kind));
            }
            Outcome run = project.run("--junit=run.xml", "--reporter=json=run.json");
            text = run.out().replace(api.url(), "API");
            xml = project.read("run.xml").replaceAll(" (time|classname)=\"[^\"]*\"", "");
            results = JsonMapper.shared()
                    .readTree(project.read("run.json").replace(api.url(), "API"))
                    .get("results");
        }
    }

    @Test
    void eachTestIsACaseThatPassedFailedOrWasSkipped() {
        String differs = "expected &apos;a&apos; to equal &apos;b&apos;";
        assertThat(xml).contains("""
                  <testsuite name="Tests" tests="4" failures="1" errors="0" skipped="2">
                    <testcase name="a &lt;b&gt; &amp; \\u{1b}"/>
                    <testcase name="body">
                      <failure message="%1$s" type="AssertionError">%1$s</failure>
                    </testcase>
                    <testcase name="later">
                      <skipped/>
                    </testcase>
                    <testcase name="later #2">
                      <skipped/>
                    </testcase>
                  </testsuite>
                """.formatted(differs));
        assertThat(text).contains("    ✓ a <b> & \\u{1b}\n").doesNotContain("\u001b", "Iteration");
    }

    @Test
    void withoutTestsTheStatusDecides() {
        assertThat(xml).contains("<testcase name=\"GET Plain\"/>");
        assertThat(ownCase("GET Missing"))
                .isEqualTo("<failure message=\"HTTP 404\" type=\"AssertionError\">HTTP 404</failure>");
        assertThat(text).contains("✓ GET     Plain  API  200 ", "✗ GET     Missing  API/gone  404 ");
    }

    @Test
    void aRequestThatCouldNotBeSentHasAnErrorAndNoResponse() {
        JsonNode down = result("Down");
        assertThat(down.get("error").asString()).isEqualTo(refused);
        assertThat(List.of(down.get("status"), down.get("size"))).allMatch(JsonNode::isNull);
        assertThat(ownCase("GET Down")).isEqualTo(error(refused));
        assertThat(text).contains("  " + refused + "\n");
    }

    @Test
    void aFailedPreRequestScriptIsTheErrorAndTheUrlStaysAsSaved() {
        String error = result("Before").get("error").asString();
        assertThat(error).startsWith("Pre-request script of request 'Before' failed at line 1: ");
        assertThat(ownCase("GET Before")).isEqualTo(error(error));
        assertThat(text).contains("✗ GET     Before  API/{{saved}}  " + error + "\n");
    }

    @Test
    void failedPostResponseScriptsAreListedOnePerLine() {
        String outer = "Post-response script of folder 'Guarded' failed at line 1: Error: outer";
        String inner = "Post-response script of request 'After' failed at line 3: Error: inner";
        assertThat(result("After").get("scriptErrors").valueStream().map(JsonNode::asString))
                .containsExactly(outer, inner);
        assertThat(result("After").get("error").isNull()).isTrue();
        assertThat(ownCase("GET After")).isEqualTo(error(outer + "&#10;" + inner));
        assertThat(text).contains(" B\n    ! " + outer + "\n    ! " + inner + "\n");
    }

    @Test
    void onlyPolledRequestsHaveAttemptsAndGivingUpIsAnError() {
        String error = result("Never").get("error").asString();
        assertThat(error).containsIgnoringCase("repeat until");
        assertThat(ownCase("GET Never")).isEqualTo(error(error));
        assertThat(text).contains("✗ GET     Never  API  " + error + "\n");
        assertThat(result("At once").get("attempts").asInt()).isEqualTo(1);
        assertThat(results.valueStream().filter(result -> result.has("attempts")))
                .containsExactly(result("Never"), result("At once"));
    }

    @Test
    void anUnreadableFileFailsAndIsNotSkipped() {
        JsonNode broken = result("Broken");
        assertThat(broken.get("error").asString()).startsWith("The request can't be read: ");
        assertThat(broken.toString()).contains("\"durationMs\":null", "\"passed\":false,\"skipped\":false}");
        assertThat(ownCase("Broken")).startsWith("<error message=\"The request can&apos;t be read: ");
        assertThat(text).contains("✗         Broken    The request can't be read: ");
    }

    @Test
    void aRequestThatAScriptSkippedKeepsItsMethodInJunit() {
        String reason = "Skipped by a pre-request script (pm.execution.skipRequest)";
        assertThat(ownCase("GET Passed over")).isEqualTo("<skipped message=\"" + reason + "\"/>");
        assertThat(text).contains("– HTTP    Passed over  (skipped: " + reason + ")\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            websocket | "WS     "   | WebSocket connections are live sessions
            tcp       | "TCP    "   | TCP connections are live sessions
            udp       | "UDP    "   | UDP sockets are live sessions
            mqtt      | "MQTT   "   | MQTT clients are live sessions
            socketio  | "Socket.IO" | Socket.IO clients are live sessions
            grpc      | "gRPC   "   | gRPC calls don't run in the collection runner
            dns       | "DNS    "   | DNS queries don't run in the collection runner
            """)
    void eachSkippedKindGivesItsReasonInEveryReport(String kind, String label, String why) {
        String reason = why + SENDS;
        assertThat(result(kind).get("kind").asString()).isEqualTo(kind);
        assertThat(result(kind).get("skipReason").asString()).isEqualTo(reason);
        assertThat(ownCase(kind)).isEqualTo("<skipped message=\"" + reason.replace("'", "&apos;") + "\"/>");
        assertThat(text).contains("– " + label + " " + kind + "  (skipped: " + reason + ")\n");
    }

    private static JsonNode result(String name) {
        return results.valueStream()
                .filter(result -> result.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** What is inside the case of that name. */
    private static String ownCase(String name) {
        String start = "<testcase name=\"" + name + "\">";
        assertThat(xml).contains(start);
        int from = xml.indexOf(start) + start.length();
        return xml.substring(from, xml.indexOf("</testcase>", from)).strip();
    }

    private static String error(String message) {
        String escaped = message.replace("'", "&apos;").replace("\"", "&quot;");
        return "<error message=\"" + escaped + "\" type=\"Error\">" + escaped + "</error>";
    }
}
