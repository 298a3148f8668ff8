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
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okhttp3.mockwebserver.SocketPolicy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class McpOverHttpTest {
    private static final String AUTH =
            "auth: {type: bearer, token: open-sesame}\nheaders: [{key: Accept, value: text/html}]";
    private static final String WELCOME =
            "{\"jsonrpc\": \"2.0\", \"id\": 0, \"result\": {\"protocolVersion\": \"2025-03-26\"}}";

    private static Peer peer;
    private static Api mute;
    private static Api patient;
    private static FutureTask<Outcome> unanswered;

    @TempDir
    Path dir;

    /** No call times out in less than five seconds, so those that must are started now and looked at last. */
    @BeforeAll
    static void start(@TempDir Path slow) {
        mute = server(new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE));
        patient = server(stream("retry: 3600000\nid: 7\ndata:\n\n"));
        Project project = new Project(slow)
                .request("A/Mute", request(mute.url(), "name: t"))
                .request("B/Patient", request(patient.url(), "name: t"));
        unanswered = new FutureTask<>(() -> project.json("--timeout", "5000", "--parallel", "2"));
        new Thread(unanswered).start();
        peer = Peer.start("mcp.mjs");
    }

    @AfterAll
    static void stop() throws IOException {
        peer.close();
        mute.close();
        patient.close();
    }

    @ParameterizedTest
    @CsvSource({"/stream, auto", "/json, streamableHttp", "/sse, sse", "/sse, auto"})
    void theSdkServesToolsResourcesAndPrompts(String path, String transport) {
        String url = peer.url() + path;
        String way = ", transport: " + transport;
        Outcome outcome = new Project(dir)
                .file("zorvik.yaml", AUTH)
                .request("Tool", logged(url, "name: add, arguments: '{\"a\": {{a}}, \"b\": 2}'" + way))
                .request(
                        "Resource",
                        logged(
                                url,
                                "call: resource, name: 'weather://{+city}/{day}', arguments: '{\"city\": \"porto\", \"day\": 3}'"
                                        + way))
                .request("Prompt", logged(url, "call: prompt, name: greet, arguments: '{\"who\": [1]}'" + way))
                .request("Asks back", logged(url, "name: ask" + way))
                .request("Tool error", logged(url, "name: sulk" + way))
                .request("Protocol error", logged(url, "call: prompt, name: none" + way))
                .json("--var", "a=40", "--timeout", "20000");

        assertThat(outcome.problems()).isEmpty();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.each("status")).containsExactly("200", "200", "200", "200", "200", "500");
        assertThat(outcome.each("passed")).containsExactly("true", "true", "true", "true", "true", "false");
        assertThat(outcome.each("method")).containsOnly("MCP");
        assertThat(outcome.each("url")).containsOnly(url);
        assertThat(toolText(outcome, 0)).isEqualTo("42");
        assertThat(body(outcome, 1).at("/contents/0/uri").asString()).isEqualTo("weather://porto/3");
        assertThat(body(outcome, 2).at("/messages/0/content/text").asString()).isEqualTo("Hello [1]");
        assertThat(toolText(outcome, 3)).isEqualTo("errand 0 -32601");
        assertThat(body(outcome, 4).get("isError").asBoolean()).isTrue();
        assertThat(body(outcome, 5).toString())
                .startsWith("{\"error\":{\"code\":-32602,\"message\":")
                .endsWith(",\"data\":null}}");
    }

    @Test
    void aStreamThatTheServerClosesInMidCallIsResumed() {
        Outcome outcome = new Project(dir)
                .request("R", logged(peer.url() + "/resumable", "name: later") + AUTH)
                .json();

        assertThat(outcome.problems()).isEmpty();
        assertThat(toolText(outcome, 0)).isEqualTo("worth the wait");
    }

    @Test
    void theSessionKeepsTheServersVersionAndIdAndIsEnded() throws Exception {
        String batch =
                "[{\"jsonrpc\": \"2.0\", \"method\": \"notifications/message\"}, {\"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {}}]";
        try (Api api = server(Api.json(batch))) {
            Outcome outcome = new Project(dir)
                    .request(
                            "R",
                            request(
                                    api.url(),
                                    "name: t, arguments: '{\"n\": 12345678901234567890, \"a\": {{gone}}, \"b\": \"{{gone}}\"}'"))
                    .json();

            assertThat(outcome.code()).isZero();
            assertThat(api.seen())
                    .extracting(RecordedRequest::getMethod)
                    .containsExactlyInAnyOrder("POST", "POST", "GET", "POST", "DELETE");
            assertThat(api.seen().get(0).getHeader("MCP-Protocol-Version")).isNull();
            assertThat(api.seen().subList(1, 5)).allSatisfy(request -> {
                assertThat(request.getHeader("MCP-Protocol-Version")).isEqualTo("2025-03-26");
                assertThat(request.getHeader("Mcp-Session-Id")).isEqualTo("s1");
                assertThat(request.getHeader("Cookie")).isEqualTo("node=7");
            });
            assertThat(bodies(api))
                    .contains("\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"roots\":{\"listChanged\":false}}")
                    .contains("\"arguments\":{\"n\":12345678901234567890,\"a\":null,\"b\":\"{{gone}}\"}");
        }
    }

    @Test
    void anHttpErrorOfTheCallIsAnMcpError() throws Exception {
        try (Api api =
                server(new MockResponse().setStatus("HTTP/1.1 502 Bad Gateway").setBody("upstream"))) {
            Outcome outcome =
                    new Project(dir).request("R", logged(api.url(), "name: t")).json();

            assertThat(outcome.each("status")).containsExactly("500");
            assertThat(outcome.result(0).at("/console/0/message").asString()).isEqualTo("""
                    {
                      "error": {
                        "code": -32000,
                        "message": "HTTP 502 Bad Gateway: upstream",
                        "data": null
                      }
                    }""");
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aCallThatIsNotAnsweredIsCancelled() throws Exception {
        assertThat(unanswered.get().each("error").get(0)).isEqualTo("The server didn't answer tools/call within 5s");
        assertThat(bodies(mute)).contains("\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":1");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aStreamIsNotResumedBeforeTheServersRetryTime() throws Exception {
        assertThat(unanswered.get().each("error").get(1)).isEqualTo("The server didn't answer tools/call within 5s");
        assertThat(patient.seen()).allMatch(request -> request.getHeader("Last-Event-ID") == null);
    }

    @Test
    void aStreamThatEndsOrBreaksIsResumedFromItsLastIdUnlessItBreaksThereAgain() throws Exception {
        String first = "retry: 1\nid: 7\ndata:\n\n";
        MockResponse broken =
                stream(first).setHeader("Content-Length", 99).setSocketPolicy(SocketPolicy.DISCONNECT_AT_END);
        MockResponse reply = stream("data: {\"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {}}\n\n");
        String cause = "Server closed the connection before the response was complete";
        try (Api ends = server(stream(first), reply);
                Api breaks = server(broken, reply);
                Api breaksAgain = server(broken, broken)) {
            Outcome outcome = new Project(dir)
                    .request("Ends", request(ends.url(), "name: t"))
                    .request("Breaks", request(breaks.url(), "name: t"))
                    .request("Again", request(breaksAgain.url(), "name: t"))
                    .json();

            assertThat(outcome.each("status")).containsExactly("200", "200", "");
            assertThat(outcome.problems()).containsExactly("Again: " + cause);
            assertThat(outcome.result(0).get("console")).isEmpty();
            assertThat(outcome.result(1).at("/console/0/message").asString())
                    .isEqualTo("Resuming the stream, which broke: " + cause);
        }
    }

    @Test
    void whatKeepsACallFromBeingAnsweredFailsItsRequest() throws Exception {
        try (Api early = server(stream(
                        "event: message\ndata: {\"jsonrpc\": \"2.0\", \"method\": \"notifications/progress\"}\n\n"));
                Api api = new Api(request -> switch (request.getPath()) {
                    case "/old" ->
                        Api.json(
                                "{\"jsonrpc\": \"2.0\", \"id\": 0, \"error\": {\"code\": -32602, \"message\": \"Too new\"}}");
                    case "/wordy" ->
                        new MockResponse().setStatus("HTTP/1.1 500 No").setBody("x".repeat(2049));
                    case "/page" -> new MockResponse().setBody("<html>");
                    case "/away" -> stream("event: endpoint\ndata: " + early.url() + "/stolen\n\n");
                    case "/stall" -> stream("").setHeader("Content-Length", "9");
                    case "/silent" -> new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
                    default -> new MockResponse().setStatus("HTTP/1.1 404 Not Found");
                })) {
            String brief = "settings: {timeoutMs: 200}";
            Outcome outcome = new Project(dir)
                    .request("No name", request(api.url(), "call: resource"))
                    .request("Not JSON", request(api.url(), "name: t, arguments: '{a}'"))
                    .request("No object", request(api.url(), "name: t, arguments: '[]'"))
                    .request("No URL", request("node server.js", "name: t, transport: sse"))
                    .request("Undefined", request("{{mcp}}/x", "name: t"))
                    .request("No auth", request(peer.url() + "/stream", "name: t"))
                    .request("Refused", request(api.url() + "/old", "name: t"))
                    .request("Page", request(api.url() + "/page", "name: t"))
                    .request("Wordy", request(api.url() + "/wordy", "name: t"))
                    .request("Neither", request(api.url() + "/none", "name: t"))
                    .request("Other origin", request(api.url() + "/away", "name: t, transport: sse"))
                    .request("Stalls", request(api.url() + "/stall", "name: t, transport: sse") + brief)
                    .request("Silent", request(api.url() + "/silent", "name: t") + brief)
                    .request("Early end", request(early.url(), "name: t"))
                    .json();

            assertThat(outcome.each("error"))
                    .zipSatisfy(
                            List.of(
                                    "Choose the resource URI to call",
                                    "The arguments are not valid JSON: ",
                                    "The arguments must be a JSON object, like {\"city\": \"Lisbon\"}",
                                    "'node server.js' is not an http:// or https:// URL",
                                    "{{mcp}} in the URL is not defined.",
                                    "The server refused to initialize: HTTP 401 Unauthorized: Who are you? (-32000)",
                                    "The server refused to initialize: Too new (-32602)",
                                    "The server sent a message that is not JSON",
                                    "The server refused to initialize: HTTP 500 No: " + "x".repeat(2048) + " (-32000)",
                                    "The server refused to initialize: HTTP 404 Not Found (-32000). Trying HTTP+SSE instead: ",
                                    "The server wants messages sent to another origin",
                                    "The server didn't answer initialize within 200ms",
                                    "The server didn't answer initialize within 200ms",
                                    "The server closed the connection: its HTTP response ended without an answer"),
                            (error, start) -> assertThat(error).startsWith(start));
            assertThat(early.paths()).doesNotContain("/stolen");
        }
    }

    /** A server that initializes, has no GET stream, and gives this answer to the call. */
    private static Api server(MockResponse answer) {
        return server(answer, new MockResponse().setResponseCode(405));
    }

    /** It also answers a client that comes back for what followed the event 7. */
    private static Api server(MockResponse answer, MockResponse resumed) {
        return new Api(request -> {
            if ("7".equals(request.getHeader("Last-Event-ID"))) {
                return resumed;
            }
            String body = request.getBody().clone().readUtf8();
            if (body.contains("\"initialize\"")) {
                return Api.json(WELCOME).setHeader("Mcp-Session-Id", "s1").setHeader("Set-Cookie", "node=7");
            }
            return body.contains("tools/call")
                    ? answer
                    : new MockResponse().setResponseCode(body.isEmpty() ? 405 : 202);
        });
    }

    private static MockResponse stream(String events) {
        return new MockResponse().setHeader("Content-Type", "text/event-stream").setBody(events);
    }

    private static String bodies(Api api) {
        return api.seen().stream().map(request -> request.getBody().readUtf8()).collect(Collectors.joining("\n"));
    }
}
