package dev.errand.cli.failures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.report.Body;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;

class ExchangesTest extends Explained {
    private static final int MAX_BODY = 256 << 10;

    private final AtomicInteger calls = new AtomicInteger();

    @Override
    MockResponse answer(RecordedRequest request) {
        String[] path = request.getPath().split("[/?]", -1);
        return switch (path[1]) {
            case "moved" ->
                new MockResponse()
                        .setResponseCode(302)
                        .setHeader("Location", "/fail")
                        .setBody("Go on");
            case "token" -> Api.json("{\"access_token\":\"granted-4711\"}");
            case "digest" ->
                request.getHeader("Authorization") == null
                        ? new MockResponse()
                                .setResponseCode(401)
                                .setHeader("WWW-Authenticate", "Digest realm=\"r\", nonce=\"n\"")
                        : new MockResponse().setResponseCode(403);
            case "flaky" ->
                Api.json("{\"n\":" + calls.incrementAndGet() + "}").setResponseCode(calls.get() < 3 ? 500 : 200);
            case "size" ->
                new MockResponse()
                        .setResponseCode(Integer.parseInt(path[3]))
                        .setBody(".".repeat(Integer.parseInt(path[2])));
            case "binary" -> new MockResponse().setResponseCode(500).setBody("\0\1\2");
            case "events" ->
                new MockResponse()
                        .setHeader("Content-Type", "text/event-stream")
                        .setBody("data: one\n\ndata: two\n\n");
            case "socket" ->
                new MockResponse().withWebSocketUpgrade(new WebSocketListener() {
                    @Override
                    public void onMessage(WebSocket socket, String text) {
                        socket.send("no");
                        socket.close(1000, "");
                    }
                });
            case "fail" -> Api.json("{\"error\":\"out of stock\"}").setResponseCode(500);
            default -> Api.json("{}");
        };
    }

    private void request(String name, String path, String... lines) {
        project.request(name, "url: '{{base}}" + path + "'\n" + String.join("\n", lines));
    }

    private List<String> hops(Result result) {
        return result.exchanges().stream()
                .map(one -> (one.url().replace(api.url(), "") + " " + one.status() + " " + one.role()).strip())
                .toList();
    }

    @Test
    void everyHopIsThereWithItsRole() {
        request(
                "A",
                "/moved",
                "auth: {type: oauth2, grantType: clientCredentials, tokenUrl: '{{base}}/token', clientId: a, clientSecret: b}",
                "scripts: {preRequest: 'pm.sendRequest(pm.variables.get(\"base\") + \"/side\", () => {})'}");
        request("B", "/digest", "auth: {type: digest, username: u, password: p}");
        List<Result> results = run(".");
        assertThat(hops(results.get(0)))
                .containsExactly("/side 200 pm.sendRequest", "/token 200 token", "/moved 302 redirect", "/fail 500");
        assertThat(hops(results.get(1))).containsExactly("/digest 401 challenge", "/digest 403");
        List<Exchange> first = results.get(0).exchanges();
        assertThat(first.get(1).responseBody().text()).isEqualTo("{\"access_token\":\"***\"}");
        assertThat(first.get(2).responseBody().size()).isEqualTo(5);
        assertThat(first.get(3).responseBody().text()).contains("out of stock");
        assertThat(first.get(3).requestHeaders().first("Host")).isEqualTo("127.0.0.1:" + api.port());
        assertThat(first.get(0).timings()).hasNoNullFieldsOrPropertiesExcept("tlsMs");
        assertThat(first.get(1).timings().connectMs())
                .as("a connection that is reused")
                .isNull();
        assertThat(first.get(3).timings().firstByteMs())
                .isLessThanOrEqualTo(first.get(3).timings().totalMs());
    }

    @Test
    void aFlakyRequestKeepsItsTriesAndAPollItsLastSend() {
        request("Flaky", "/flaky");
        harness.option("--retries", "2");
        assertThat(hops(run(".").get(0))).containsExactly("/flaky 500 try 1", "/flaky 500 try 2", "/flaky 200");
        request(
                "Flaky",
                "/flaky",
                "retries: 0",
                "settings: {repeat: {condition: 'false', intervalMs: 10, timeoutMs: 100}}");
        Result polled = run(".").get(0);
        assertThat(polled.exchanges()
                        .get(polled.exchanges().size() - 1)
                        .responseBody()
                        .text())
                .isEqualTo("{\"n\":" + calls + "}");
        assertThat(atCaret(polled.causes().get(0))).startsWith("false'");
    }

    @Test
    void theOptionSaysWhoseAreKept() {
        request("A", "/");
        request("B", "/fail");
        assertThat(run(".")).map(result -> result.exchanges().size()).containsExactly(0, 1);
        harness.option("--exchanges", "all");
        assertThat(run(".")).map(result -> result.exchanges().size()).containsExactly(1, 1);
        harness.option("--exchanges", "none");
        assertThat(run(".")).map(result -> result.exchanges().size()).containsExactly(0, 0);
    }

    @Test
    void aBodyIsKeptUpToItsLimit() {
        request("A", "/size/" + MAX_BODY + "/500");
        request("B", "/size/" + (MAX_BODY + 1) + "/500");
        request("C", "/binary");
        assertThat(run("."))
                .map(result -> result.exchanges().get(0).responseBody())
                .map(body -> body.text().length() + " " + body.size() + " " + body.truncated() + " " + body.binary())
                .containsExactly("262144 262144 false false", "262144 262145 true false", "0 3 false true");
    }

    @Test
    void aReportHoldsFiftyMegabytesAndPassesCannotCrowdOutFailures() {
        for (int i = 0; i < 202; i++) {
            request("R" + i, "/size/250000/" + (i < 101 ? 200 : 500));
        }
        harness.option("--exchanges", "all");
        List<Body> bodies = run(".").stream()
                .map(result -> result.exchanges().get(0).responseBody())
                .toList();
        assertThat(bodies.stream().mapToInt(body -> body.text().length()).sum()).isEqualTo(50_000_000);
        assertThat(Stream.of(99, 100, 200, 201).map(i -> bodies.get(i).truncated()))
                .containsExactly(false, true, false, true);
    }

    @Test
    void aStreamAndAConversationShowTheirMessages() {
        request("A", "/events", "kind: sse", "scripts: {postResponse: 'tests.no = false'}");
        request("B", "/socket", """
                kind: websocket
                websocket:
                  messages: [{name: Hi, text: hi}]
                  onConnect:
                    - {type: send, message: Hi}
                    - {type: wait, pattern: 'yes'}
                """);
        List<Result> results = new Harness(Stream.concat(
                                Adapters.onClassPath().stream(),
                                Adapters.inJar(Project.HOME.resolve("plugins/websocket.jar")).stream())
                        .toList())
                .root(project.dir())
                .variable("base", api.url())
                .run(Path.of("."))
                .results();
        assertThat(results)
                .map(result -> result.name() + " " + result.passed() + " " + result.error() + " " + result.skipReason())
                .containsExactly("A false null null", "B false null null");
        assertThat(results.get(0).exchanges().get(0).responseBody().text()).isEqualTo("data: one\n\ndata: two\n\n");
        Exchange handshake = results.get(1).exchanges().get(0);
        assertThat(handshake.responseBody().text()).isEqualTo("> hi\n< no\n");
        assertThat(handshake.requestHeaders().first("Upgrade")).isEqualTo("websocket");
        assertThat(results.get(1).causes().get(0).place()).hasToString("requests/B.yaml:7:7");
    }

    @Test
    void aRequestThatFailsWithoutAScriptHasTheFieldAtFault() {
        request("A", "/", "body:", "  type: binary", "  file: gone.bin");
        request("B", "/", "auth:", "  type: oauth2", "  grantType: clientCredentials", "  tokenUrl: '{{base}}/fail'");
        project.request("C", "method: GET\nurl: '{{nowhere}}/'");
        project.file(
                "api.yaml",
                "{openapi: 3.0.3, info: {title: t, version: '1'}, paths: {/a: {get: {responses: {'204': {description: d}}}}}}");
        project.file("requests/z/_folder.yaml", "openapi: {spec: api.yaml}");
        request("z/D", "/a", "openapi:", "  operation: GET /a");
        assertThat(causes("."))
                .map(cause -> cause.place().toString())
                .containsExactlyInAnyOrder(
                        "requests/A.yaml:4:9", "requests/B.yaml:3:9", "requests/C.yaml:2:6", "requests/z/D.yaml:3:3");
        project.file("c.json", """
                {"info": {"name": "C"}, "item": [
                  {"name": "Url", "request": {"url": {
                    "raw": "a b", "host": ["a b"]}}},
                  {"name": "Auth", "request": {"url": "{{base}}", "auth": {
                    "type": "jwt", "jwt": {"algorithm": "RS256", "privateKey": "no"}}}}]}
                """);
        List<Result> results = run("c.json");
        assertThat(results)
                .map(result -> result.place() + " " + result.causes().get(0).place())
                .containsExactly("c.json:2:12 c.json:3:12", "c.json:4:12 c.json:4:59");
    }

    @Test
    void theCurlLineSendsTheSameInAShell() {
        request(
                "A",
                "/fail?a[]=1&b=$HOME",
                "method: PUT",
                "headers: [{key: X-Odd, value: \"it's `id`\"}]",
                "body: {type: text, text: \"@one 'é'\\n$(two)\\\\n\\n\"}");
        Outcome curl = Project.await(
                project.exec("sh", "-c", run(".").get(0).exchanges().get(0).curl()));
        assertThat(curl.out()).contains("out of stock");
        assertThat(api.seen())
                .map(seen -> List.of(
                        seen.getRequestLine(),
                        seen.getHeader("X-Odd"),
                        seen.getBody().readUtf8()))
                .hasSize(2)
                .containsOnly(List.of("PUT /fail?a[]=1&b=$HOME HTTP/1.1", "it's `id`", "@one 'é'\n$(two)\\n\n"));
    }
}
