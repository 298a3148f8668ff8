package dev.errand.mcp;

import static dev.errand.mcp.Calls.body;
import static dev.errand.mcp.Calls.logged;
import static dev.errand.mcp.Calls.request;
import static dev.errand.mcp.Calls.toolText;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class McpRevisionsTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSdkServesWithoutInitialize(boolean program) {
        try (Peer peer = program ? null : Peer.start("mcp-stateless.mjs")) {
            String url = program ? "node '" + Peer.FOLDER.resolve("mcp-stateless.mjs") + "' stdio" : peer.url();
            Outcome outcome = new Project(dir)
                    .request(
                            "Routed",
                            logged(
                                    url,
                                    "name: route, arguments: '{\"city\": \" Évora\", \"box\": {\"open\": true, \"size\": 2.0}}'"))
                    .request("Roots", logged(url, "name: roots"))
                    .request("Later", logged(url, "name: later"))
                    .request(
                            "Resource",
                            logged(
                                    url,
                                    "call: resource, name: 'shop://items{?colour}', arguments: '{\"colour\": \"red & blue\"}'"))
                    .request("Prompt", logged(url, "call: prompt, name: olá"))
                    .request("Sample", logged(url, "name: sample"))
                    .json("--allow-programs");

            assertThat(outcome.each("status"))
                    .as(outcome.out())
                    .containsExactly("200", "200", "200", "200", "200", "500");
            assertThat(toolText(outcome, 0)).isEqualTo(" Évora");
            assertThat(toolText(outcome, 1)).isEqualTo("kept {\"where\":{\"roots\":[]}}");
            assertThat(toolText(outcome, 2)).isEqualTo("now");
            assertThat(body(outcome, 3).at("/contents/0/uri").asString())
                    .isEqualTo("shop://items?colour=red%20%26%20blue");
            assertThat(body(outcome, 4).at("/messages/0/content/text").asString())
                    .isEqualTo("Hello");
            assertThat(body(outcome, 5).at("/error/code").asInt()).isEqualTo(-32021);
        }
    }

    @Test
    void aRequestMayInsistOnTheStatelessRevision() {
        try (Peer peer = Peer.start("mcp-stateless.mjs")) {
            Outcome outcome = new Project(dir)
                    .request("Both", logged(peer.url() + "/both", "name: roots, stateless: true"))
                    .request(
                            "Older",
                            request(
                                    "node '" + Peer.FOLDER.resolve("mcp.mjs") + "' stdio",
                                    "name: where, stateless: true"))
                    .json("--allow-programs");

            assertThat(toolText(outcome, 0)).startsWith("kept ");
            assertThat(outcome.problems())
                    .containsExactly("Older: The server didn't agree to revision 2026-07-28: Method not found");
        }
    }

    @Test
    void onlyACompleteResultPasses() throws Exception {
        String wants = "{\"resultType\": \"input_required\", \"inputRequests\": {\"a\": {\"method\": \"%s\"}}}";
        AtomicInteger rounds = new AtomicInteger();
        try (Api api = server(message -> switch (message.path("method").asString()) {
            case "initialize" ->
                reply(message, "error", "{\"code\": -32601, \"message\": \"?\"}")
                        .setResponseCode(404);
            case "server/discover" -> reply(message, "result", "{\"supportedVersions\": [\"2026-07-28\"]}");
            default ->
                reply(
                        message,
                        "result",
                        switch (message.at("/params/name").asString()) {
                            case "ten" -> rounds.incrementAndGet() <= 10 ? wants.formatted("roots/list") : "{}";
                            case "ever" -> wants.formatted("roots/list");
                            case "person" -> wants.formatted("elicitation/create");
                            default -> "{\"resultType\": \"task\"}";
                        });
        })) {
            Project project = new Project(dir);
            List.of("ten", "ever", "person", "task")
                    .forEach(name -> project.request(name, request(api.url(), "name: " + name)));

            assertThat(project.json().problems())
                    .containsExactly(
                            "ever: The server still wanted input after 10 rounds of tools/call",
                            "person: The server won't finish tools/call without an answer to elicitation/create, which errand cannot give",
                            "task: The server gave a result of the unknown type 'task'");
            assertThat(api.seen()).extracting(RecordedRequest::getMethod).containsOnly("POST");
        }
    }

    @Test
    void theRevisionsThatARefusalNamesAreUsedOrReported() throws Exception {
        String refusal = "{\"code\": -32022, \"message\": \"No\", \"data\": {\"supported\": [\"%s\"]}}";
        try (Api older = server(message ->
                        message.at("/params/protocolVersion").asString("").equals("2025-11-25")
                                ? reply(message, "error", refusal.formatted("2025-03-26"))
                                : reply(message, "result", "{}"));
                Api future = server(message ->
                        reply(message, "error", refusal.formatted("2099-01-01")).setResponseCode(400))) {
            Outcome outcome = new Project(dir)
                    .request("Older", request(older.url(), "name: t"))
                    .request("Future", request(future.url(), "name: t"))
                    .json();

            assertThat(outcome.problems())
                    .containsExactly("Future: The server refused to initialize: No (-32022). It speaks 2099-01-01");
            assertThat(older.seen().get(2).getHeader("MCP-Protocol-Version")).isEqualTo("2025-03-26");
            assertThat(future.seen()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"tools/call, 1, 200", "notifications/initialized, 1, 200", "tools/call, 2, 500"})
    void aLostSessionIsReplacedOnce(String lostAt, int losses, String status) throws Exception {
        AtomicInteger sessions = new AtomicInteger();
        try (Api api = server(message -> {
            String method = message.path("method").asString();
            if (method.equals("initialize")) {
                return reply(message, "result", "{}").setHeader("Mcp-Session-Id", sessions.incrementAndGet());
            }
            return method.equals(lostAt) && sessions.get() <= losses
                    ? new MockResponse().setResponseCode(404)
                    : reply(message, "result", "{}");
        })) {
            Outcome outcome =
                    new Project(dir).request("R", request(api.url(), "name: t")).json();

            assertThat(outcome.each("status")).containsExactly(status);
            assertThat(outcome.result(0).at("/console/0/message").asString()).startsWith("Starting a new session");
            assertThat(api.seen())
                    .filteredOn(request -> request.getBody().clone().readUtf8().contains("\"initialize\""))
                    .extracting(request -> request.getHeader("Mcp-Session-Id"))
                    .containsExactly(null, null);
            assertThat(api.seen().get(api.seen().size() - 1).getHeader("Mcp-Session-Id"))
                    .isEqualTo("2");
        }
    }

    @Test
    void aLostHttpWithSseSessionIsReplaced() throws Exception {
        AtomicInteger sessions = new AtomicInteger();
        String reply = "data: {\"jsonrpc\": \"2.0\", \"id\": %d, \"result\": {}}\n\n";
        try (Api api = new Api(request -> {
            if (request.getMethod().equals("GET")) {
                return new MockResponse()
                        .setHeader("Content-Type", "text/event-stream")
                        .setBody("event: endpoint\ndata: /s" + sessions.incrementAndGet() + "\n\n" + reply.formatted(0)
                                + reply.formatted(1));
            }
            boolean lost = request.getPath().equals("/s1")
                    && request.getBody().clone().readUtf8().contains("tools/call");
            return new MockResponse().setResponseCode(lost ? 404 : 202);
        })) {
            Outcome outcome = new Project(dir)
                    .request("R", request(api.url(), "name: t, transport: sse"))
                    .json();

            assertThat(outcome.each("status")).containsExactly("200");
            assertThat(api.paths()).containsExactly("/", "/s1", "/s1", "/s1", "/", "/s2", "/s2", "/s2");
        }
    }

    private static Api server(Function<JsonNode, MockResponse> answer) {
        return new Api(request -> request.getMethod().equals("POST")
                ? answer.apply(
                        JsonMapper.shared().readTree(request.getBody().clone().readUtf8()))
                : new MockResponse().setResponseCode(405));
    }

    private static MockResponse reply(JsonNode message, String member, String json) {
        return Api.json("{\"jsonrpc\": \"2.0\", \"id\": " + message.get("id") + ", \"" + member + "\": " + json + "}");
    }
}
