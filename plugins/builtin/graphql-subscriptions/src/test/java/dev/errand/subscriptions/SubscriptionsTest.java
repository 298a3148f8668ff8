package dev.errand.subscriptions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okhttp3.mockwebserver.SocketPolicy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubscriptionsTest {
    private static final Map<String, String> PATHS =
            Map.of("websocket", "/ws", "websocketLegacy", "/legacy", "sse", "/sse");
    private static final String TICKS =
            "query: 'subscription($to: Int!) { tick(to: $to) }', variables: '{\"to\": {{to}}}'";
    private static final String HELD = "query: 'subscription { tick(to: 2, hold: true) }'";
    private static final String ANY = "query: 'subscription { a }'";
    private static final String LOG_BODY = "\nscripts: {postResponse: 'console.log(pm.response.text())'}";

    private static Peer peer;

    @TempDir
    Path dir;

    @BeforeAll
    static void start() {
        peer = Peer.start("subscriptions.mjs");
    }

    @AfterAll
    static void stop() {
        peer.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"websocket", "websocketLegacy", "sse"})
    void resultsAreReadUntilAStopCondition(String transport) {
        String path = PATHS.get(transport);
        String way = ", transport: " + transport;
        Outcome outcome = new Project(dir)
                .file("zorvik.yaml", "headers: [{key: Accept, value: application/json}]")
                .request("All", request(path, TICKS + way) + """

                        scripts:
                          postResponse: |
                            console.log(pm.response.json().map((r) => r.data.tick).join());
                            console.log(JSON.stringify(pm.response.events[0]));
                        """)
                .request("Enough", request(path, HELD + way) + "\nsettings: {stream: {maxEvents: 2}}")
                .request("Awaited", request(path, HELD + way) + "\nsettings: {stream: {event: next}}")
                .request("Late", request(path, HELD + way) + "\nsettings: {stream: {timeoutMs: 1000}}")
                .request("Errors", request(path, "query: 'subscription { broken }'" + way) + LOG_BODY)
                .json("--var", "to=3");

        assertThat(outcome.problems()).isEmpty();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.each("status")).containsOnly(transport.equals("sse") ? "200" : "101");
        assertThat(console(outcome, 0))
                .containsExactly(
                        "Read 3 events (stopped: the server ended the stream)",
                        "1,2,3",
                        "{\"event\":\"next\",\"data\":\"{\\\"data\\\":{\\\"tick\\\":1}}\",\"id\":null}");
        assertThat(console(outcome, 1)).containsExactly("Read 2 events (stopped: enough events arrived)");
        assertThat(console(outcome, 2)).containsExactly("Read 1 event (stopped: the awaited event arrived)");
        assertThat(console(outcome, 3)).containsExactly("Read 2 events (stopped: the time limit)");
        assertThat(console(outcome, 4).get(1)).contains("no such price");
    }

    @Test
    void aRefusalFailsTheRequestAndSaysWhy() {
        String expired = HELD + ", connectionParams: '{\"token\": \"expired-token\"}'";
        Outcome outcome = new Project(dir)
                .request("Invalid", request("/ws", ANY))
                .request("Forbidden", request("/ws", expired))
                .request("Legacy", request("/legacy", expired + ", transport: websocketLegacy"))
                .request("Other protocol", request("/legacy", HELD))
                .request("No upgrade", request("/none", HELD))
                .request("No stream", request("/none", HELD + ", transport: sse"))
                .request("Params", request("/ws", HELD + ", connectionParams: '{\"token\": hunter2}'"))
                .request("Mute", request("/raw", ANY) + "\nsettings: {timeoutMs: 200}")
                .request("Closed", request("/raw?init=ack&start=4401", ANY))
                .request("Junk", request("/raw?init=junk", ANY))
                .json();

        assertThat(outcome.each("error"))
                .zipSatisfy(
                        List.of(
                                "The server rejected the subscription: [{\"message\":\"Cannot query field",
                                "The server closed the connection before accepting it (code 4403 · Forbidden · check the auth",
                                "The server refused the connection: {\"message\":\"Prohibited connection!\"}",
                                "The server closed the connection before accepting it (code 1002 · the server may speak the other",
                                "The server didn't accept the WebSocket connection (403 Forbidden): No way.",
                                "The server didn't start an event stream (404 Not Found): Nothing here",
                                "Connection params are not valid JSON: syntax error at line 1",
                                "No answer within 200 ms: the server didn't send connection_ack",
                                "The server rejected the subscription: it closed the connection (code 4401 · Go away",
                                "The server sent a message that is not JSON"),
                        (error, start) -> assertThat(error).startsWith(start));
        assertThat(outcome.out()).doesNotContain("hunter2");
    }

    @Test
    void aRefusalThatEchoesCredentialsDoesNotShowThem() {
        String params = ", connectionParams: '{\"headers\": {\"Authorization\": \"Bearer from-params\"}}'";
        Outcome outcome = new Project(dir)
                .request("R", request("/raw?init=echo", ANY + params) + "\nauth: {type: bearer, token: from-header}")
                .json();

        assertThat(outcome.each("error").get(0))
                .contains("The server refused the connection", "Authorization")
                .doesNotContain("from-params", "from-header");
    }

    @Test
    void anAnswerThatStartsNoStreamIsQuotedUpToItsLimit() throws Exception {
        Function<RecordedRequest, MockResponse> answers = request -> switch (request.getPath()) {
            case "/long" -> Api.json("é".repeat(2049));
            case "/busy" ->
                new MockResponse()
                        .setStatus("HTTP/1.1 503 Busy")
                        .setHeader("Content-Type", "text/event-stream")
                        .setBody("no");
            default -> new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
        };
        try (Api api = new Api(answers)) {
            String start = ANY + ", transport: sse, subscriptionUrl: " + api.url();
            Outcome outcome = new Project(dir)
                    .request("Long", request("/", start + "/long"))
                    .request("Busy", request("/", start + "/busy"))
                    .request("Silent", request("/", start + "/silent") + "\nsettings: {stream: {timeoutMs: 200}}")
                    .json();

            assertThat(outcome.each("error"))
                    .containsExactly(
                            "The server didn't start an event stream (200 OK): " + "é".repeat(2048),
                            "The server answered (503 Busy): no",
                            "No answer within 200 ms");
        }
    }

    @Test
    void aConnectionThatBreaksKeepsItsResultsAndWarns() {
        Outcome outcome = new Project(dir)
                .request("Cut", request("/raw?init=ack&start=other,next,cut", ANY) + LOG_BODY)
                .request("Junk", request("/raw?init=ack&start=next,junk", ANY))
                .request("Closed", request("/raw?init=ack&start=1000", ANY) + LOG_BODY)
                .request(
                        "Huge",
                        request("/raw?init=ack&start=huge,1000", ANY)
                                + "\nscripts: {postResponse: 'console.log(typeof pm.response.json()[0])'}")
                .json();

        assertThat(outcome.code()).isZero();
        assertThat(console(outcome, 0))
                .containsExactly(
                        "Reading the subscription failed: The server closed the connection (code 1006 · the connection was cut)",
                        "Read 1 event (stopped: the server ended the stream)",
                        "[\n  {\n    \"data\": 12345678901234567890.50\n  }\n]");
        assertThat(outcome.err()).contains("the tests of 'Cut' saw only a part of the response", "code 1006");
        assertThat(outcome.result(1).at("/console/0/level").asString()).isEqualTo("warn");
        assertThat(console(outcome, 2)).containsExactly("Read 0 events (stopped: the server ended the stream)", "[]");
        assertThat(console(outcome, 3)).endsWith("string");
    }

    @Test
    void theClientSaysWhatEachProtocolAsksFor() {
        String one = "\nsettings: {stream: {maxEvents: 1}}";
        String heard = "\nscripts: {postResponse: 'pm.response.json().forEach((line) => console.log(line))'}";
        String socket = ", subscriptionUrl: 'ws://127.0.0.1:" + peer.port() + "/raw?as=new&init=ping,ack&start=next'";
        Outcome outcome = new Project(dir)
                .request(
                        "New",
                        request("/", ANY + socket + ", connectionParams: '{\"a\": 1}'") + one
                                + "\nauth: {type: bearer, token: t}")
                .request("Old", request("/raw?as=old&init=ack&start=next", ANY + ", transport: websocketLegacy") + one)
                .request("Heard new", "url: " + peer.url() + "/heard/new" + heard)
                .request("Heard old", "url: " + peer.url() + "/heard/old" + heard)
                .json();

        assertThat(console(outcome, 2))
                .containsExactly(
                        "graphql-transport-ws",
                        "Bearer t",
                        "{\"type\":\"connection_init\",\"payload\":{\"a\":1}}",
                        "{\"type\":\"pong\",\"payload\":{\"n\":1}}",
                        "{\"id\":\"1\",\"type\":\"subscribe\",\"payload\":{\"query\":\"subscription { a }\"}}",
                        "{\"type\":\"complete\",\"id\":\"1\"}",
                        "1000");
        assertThat(console(outcome, 3))
                .containsExactly(
                        "graphql-ws",
                        "no auth",
                        "{\"type\":\"connection_init\"}",
                        "{\"id\":\"1\",\"type\":\"start\",\"payload\":{\"query\":\"subscription { a }\"}}",
                        "{\"type\":\"stop\",\"id\":\"1\"}",
                        "{\"type\":\"connection_terminate\"}",
                        "1000");
    }

    @Test
    void connectionParamsDoNotFollowARedirectToAnotherOrigin() throws Exception {
        try (Api moved =
                new Api(request -> new MockResponse().setResponseCode(302).setHeader("Location", peer.url() + "/ws"))) {
            String way = TICKS + ", subscriptionUrl: '" + moved.url() + "'";
            Outcome outcome = new Project(dir)
                    .request("Without", request("/ws", way))
                    .request("With", request("/ws", way + ", connectionParams: '{\"token\": \"t\"}'"))
                    .json("--var", "to=1");

            assertThat(outcome.each("status")).containsExactly("101", "");
            assertThat(outcome.problems())
                    .containsExactly("With: The server redirects (302) to another origin, which would get the "
                            + "connectionParams. If you trust " + peer.url() + ", put it in subscriptionUrl.");
        }
    }

    @Test
    void aCredentialThatTheQuoteCutsShortIsHiddenToo() throws Exception {
        String shared = "eyJhbGciOiJIUzI1NiJ9.";
        Function<RecordedRequest, MockResponse> echo = request ->
                Api.json("-".repeat(Integer.parseInt(request.getPath().substring(1)))
                        + request.getHeader("Authorization").substring("Bearer ".length()));
        try (Api api = new Api(echo)) {
            Project project = new Project(dir);
            for (int kept : new int[] {40, 41, 16, 15}) {
                project.request(
                        "Keeps " + kept,
                        request("/", ANY + ", transport: sse, subscriptionUrl: " + api.url() + "/" + (2048 - kept))
                                + "\nauth: {type: bearer, token: " + shared + kept
                                + "-a-signature-that-goes-on-and-on}");
            }

            assertThat(project.json().each("error"))
                    .map(error -> error.substring(error.lastIndexOf("--") + 2))
                    .containsExactly("***", "***", "***", shared.substring(0, 15));
        }
    }

    @Test
    void aSubscriptionRepeatsUntilItsResultsSatisfyAndAQueryBesideItStaysHttp() {
        Outcome outcome = new Project(dir)
                .request("Repeat", request("/ws", TICKS) + """

                        settings: {repeat: {condition: 'pm.response.events.length === 2', intervalMs: 1}}
                        scripts: {preRequest: 'pm.variables.set("to", Number(pm.variables.get("to") ?? 0) + 1)'}
                        """)
                .request(
                        "Query",
                        request("/ws", "query: 'query Q { hello } subscription S { broken }', operationName: Q"))
                .json();

        assertThat(outcome.each("attempts")).containsExactly("2", "");
        assertThat(outcome.each("status")).containsExactly("101", "404");
    }

    private static String request(String path, String graphql) {
        return "method: POST\nurl: '" + peer.url() + path + "'\nbody: {type: graphql, graphql: {" + graphql + "}}";
    }

    private static List<String> console(Outcome outcome, int index) {
        return outcome.result(index)
                .get("console")
                .valueStream()
                .map(line -> line.get("message").asString())
                .toList();
    }
}
