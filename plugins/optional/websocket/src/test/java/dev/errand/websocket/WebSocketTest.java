package dev.errand.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import dev.errand.fixtures.Reported;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of many requests against a server of the {@code ws} package; each test looks at its own. */
class WebSocketTest {
    private static Project project;
    private static Outcome outcome;
    private static String address;

    private static void request(String name, String path, String yaml) {
        project.request(name, "kind: websocket\nurl: '{{host}}" + path + "'\n" + yaml);
    }

    @BeforeAll
    static void run(@TempDir Path dir) {
        project = new Project(dir).file("zorvik.yaml", Reported.ROOT_FILE + """
                headers: [{key: X-Team, value: qa}]
                auth: {type: bearer, token: t0ken}
                variables: [{key: who, value: Zoë}]
                """);
        conversations();
        failures();
        scripts();
        project.request("Close codes", "url: 'http://{{host}}/'");
        try (Peer server = Peer.start("server.mjs")) {
            address = server.address("ws");
            outcome = project.json("--var=host=" + address);
        }
    }

    private static void conversations() {
        request("Echo", "/count", """
                websocket:
                  messages:
                    - {name: greeting, text: "hi {{who}}"}
                    - {name: order, format: json, text: '{"lines": [{"sku": "A1"}]}'}
                    - {name: bytes, format: binary, text: "0x00, FF:10 7b"}
                  onConnect:
                    - {type: send, message: greeting}
                    - {type: wait, pattern: "{{who}}"}
                    - {type: send, message: greeting}
                    - {type: wait, match: exact, pattern: "hi Zoë\\n"}
                    - {type: send, message: order}
                    - {type: wait, match: json, pattern: "$.lines[0].sku == A1"}
                    - {type: send, message: order}
                    - {type: wait, match: regex, pattern: 'A\\d'}
                    - {type: send, message: bytes}
                    - {type: wait, match: any}
                """);
        request("Handshake", "/handshake?room=1", """
                method: POST
                websocket:
                  subprotocols: [chat.v2, chat.v1]
                  onConnect: [{type: wait, match: any}]
                """);
        request("Ping", "/ping", "websocket: {onConnect: [{type: wait, pattern: pong 7}]}");
        request("Many", "/many", "websocket: {onConnect: [{type: wait, pattern: n1001}]}");
        request("Repeat", "/", """
                websocket:
                  messages: [{name: beat, text: beat}]
                  onConnect:
                    - {type: repeat, message: beat, everyMs: 10}
                """);
    }

    private static void failures() {
        request("Stale", "/greet", """
                websocket:
                  messages: [{name: next, text: next}]
                  onConnect:
                    - {type: wait, pattern: hello}
                    - {type: send, message: next}
                    - {type: wait, pattern: stale, timeoutMs: 100}
                    - {type: send, message: next}
                    - {type: wait, match: any}
                """);
        request("Twice", "/greet", """
                websocket: {onConnect: [{type: wait, pattern: hello}, {type: wait, pattern: hello, timeoutMs: 0}]}
                """);
        request("Closed", "/close", "websocket: {onConnect: [{type: wait, match: any}]}");
        request("Dismissed", "/close", "");
        request("Misnamed", "/", """
                websocket:
                  messages: [{name: login, text: x}]
                  onConnect: [{type: send, message: logn}, {type: wait, match: any}]
                """);
        request("Bad hex", "/", """
                websocket: {messages: [{name: b, format: binary, text: "4"}], onConnect: [{type: send, message: b}]}
                """);
        request("Bad regex", "/", "websocket: {onConnect: [{type: wait, match: regex, pattern: '('}]}");
        request("No type", "/", "websocket: {onConnect: [{message: x}]}");
        request("Refused", "/refuse", "");
        request("Wordy", "/wordy", "");
        request("Page", "/page", "");
        request("Stalled", "/stall", "settings: {timeoutMs: 200}");
    }

    private static void scripts() {
        request("Scripts", "/challenge", """
                websocket:
                  messages: [{name: bye, text: "bye {{answer}}"}]
                  onConnect:
                    - {type: wait, match: exact, pattern: "42"}
                    - {type: send, message: bye}
                    - {type: wait, pattern: bye 42}
                  onMessage:
                    - name: Answer
                      match: json
                      pattern: $.challenge
                      script: |
                        pm.test("is received text", () => {
                          pm.expect([pm.message.direction, pm.message.isBinary, pm.message.size]).to.eql(["received", false, 16]);
                        });
                        pm.variables.set("answer", pm.message.json().challenge * 2);
                        pm.connection.send(String(pm.message.json().challenge * 2));
                    - direction: sent
                      script: pm.test(pm.message.text(), () => {})
                    - {name: Never, match: exact, pattern: never, script: "pm.test('x', () => {})"}
                    - {name: Disabled, enabled: false, script: "throw 1"}
                """);
        request("Script alone", "/challenge", """
                websocket: {onMessage: [{name: Check, script: "pm.test('is 20', () => pm.expect(pm.message.json().challenge).to.equal(20))"}]}
                """);
        request("Script error", "/challenge", """
                websocket: {onConnect: [{type: wait, match: any}], onMessage: [{name: Broken, script: "nope()"}]}
                """);
    }

    private static Reported result(String name) {
        return Reported.in(outcome, name);
    }

    @Test
    void eachWaitIsATestNamedAfterItsPattern() {
        assertThat(result("Echo").tests())
                .containsExactly(
                        "Wait for a message containing \"{{who}}\" -> ok",
                        "Wait for the message \"hi Zoë\n\" -> ok",
                        "Wait for a JSON message where $.lines[0].sku == A1 -> ok",
                        "Wait for a message matching /A\\d/ -> ok",
                        "Wait for any message -> ok");
    }

    @Test
    void theResultIsTheHandshakeAndTheBodyIsTheConversation() {
        Reported echo = result("Echo");
        assertThat(echo.passed()).isTrue();
        assertThat(echo.status()).isEqualTo(101);
        assertThat(echo.json().get("method").asString()).isEqualTo("WS");
        assertThat(echo.json().get("url").asString()).isEqualTo("ws://" + address + "/count");
        assertThat(echo.each("direction")).hasSize(10).startsWith("sent", "received");
        assertThat(echo.each("text")).startsWith("hi Zoë", "hi Zoë").endsWith("", "");
        assertThat(echo.each("base64")).startsWith("").endsWith("AP8Qew==", "AP8Qew==");
        assertThat(echo.each("size")).startsWith("7").endsWith("4");
        assertThat(echo.each("timestamp")).allMatch(time -> time.matches("\\d{13}"));
    }

    @Test
    void theConnectionIsClosedWith1000() {
        assertThat(result("Close codes").response().get("body")).hasToString("[1000]");
    }

    @Test
    void theHandshakeCarriesInheritedHeadersAuthAndSubprotocols() {
        Reported result = result("Handshake");
        JsonNode seen = JsonMapper.shared().readTree(result.each("text").get(0));
        assertThat(seen.get("url").asString()).isEqualTo("/handshake?room=1");
        assertThat(seen.get("x-team").asString()).isEqualTo("qa");
        assertThat(seen.get("authorization").asString()).isEqualTo("Bearer t0ken");
        assertThat(seen.get("sec-websocket-protocol").asString()).isEqualTo("chat.v2, chat.v1");
        assertThat(result.response().at("/headers/sec-websocket-protocol").asString())
                .isEqualTo("chat.v1");
    }

    @Test
    void pingsAreAnswered() {
        assertThat(result("Ping").tests()).containsExactly("Wait for a message containing \"pong 7\" -> ok");
    }

    @Test
    void aWaitSeesMessagesThatTheBodyHasNoRoomFor() {
        assertThat(result("Many").tests()).containsExactly("Wait for a message containing \"n1001\" -> ok");
        assertThat(result("Many").console().get(0)).startsWith("The body holds the first 1000 of 1001 messages");
    }

    @Test
    void aRepeatStepIsNotExecutedAndIsTheRunsOnlyWarning() {
        String warning = "The repeat step for 'beat' is not executed in runs";
        assertThat(result("Repeat").each("text")).isEmpty();
        assertThat(result("Repeat").console()).containsExactly(warning);
        assertThat(outcome.err().lines()).singleElement().asString().contains("Repeat.yaml:6:7", warning);
    }

    @Test
    void aWaitIgnoresWhatCameBeforeTheLatestSendAndLaterStepsAreReportedAsNotRun() {
        Reported stale = result("Stale");
        assertThat(stale.passed()).isFalse();
        assertThat(stale.tests())
                .containsExactly(
                        "Wait for a message containing \"hello\" -> ok",
                        "Wait for a message containing \"stale\" -> Nothing matched within 100 ms",
                        "Wait for any message -> skipped");
        assertThat(stale.console()).containsExactly("'next' was not sent, because an earlier step failed");
    }

    @Test
    void oneMessageSatisfiesOneWaitAndZeroIsNotUnlimited() {
        assertThat(result("Twice").tests().get(1)).endsWith("Nothing matched within 0 ms");
    }

    @Test
    void aServerThatClosesFailsTheWaitWithItsCode() {
        assertThat(result("Closed").tests())
                .containsExactly("Wait for any message -> "
                        + "The server closed the connection (code 4001 · go away) before anything matched");
    }

    @Test
    void aStepThatCannotWorkFailsAndSaysWhy() {
        assertThat(result("Misnamed").tests())
                .containsExactly(
                        "Send logn -> There is no message named 'logn' (did you mean 'login'?)",
                        "Wait for any message -> skipped");
        assertThat(result("Bad hex").tests().get(0)).startsWith("Send b -> A binary message is pairs of hex digits");
        assertThat(result("Bad regex").tests().get(0)).endsWith("not a valid regular expression: Unclosed group");
        assertThat(result("No type").error()).contains("No type.yaml:3:", "'type' must be one of send, wait, repeat");
    }

    @Test
    void anAnswerThatIsNoUpgradeFailsTheRequestWhateverItsStatus() {
        assertThat(result("Refused").error())
                .isEqualTo("The server didn't accept the WebSocket connection (401 Unauthorized): no token");
        assertThat(result("Wordy").error()).endsWith("): " + "x".repeat(300));
        assertThat(result("Page").error()).isEqualTo("The server didn't accept the WebSocket connection (200 OK)");
        assertThat(result("Stalled").error()).endsWith("timed out after 200ms");
    }

    @Test
    void messageScriptsTestReplyAndSetVariablesForLaterSteps() {
        assertThat(result("Scripts").tests())
                .containsExactly(
                        "Answer: is received text -> ok",
                        "Wait for the message \"42\" -> ok",
                        "Script 2: bye 42 -> ok",
                        "Wait for a message containing \"bye 42\" -> ok",
                        "Never: no message matched, so the script did not run -> skipped");
        assertThat(result("Scripts").passed()).isTrue();
        assertThat(result("Scripts").console()).isEmpty();
    }

    @Test
    void aScriptSeesAMessageThatNoStepWaitsFor() {
        assertThat(result("Script alone").tests()).containsExactly("Check: is 20 -> expected 21 to equal 20");
    }

    @Test
    void aCloseWithAComplaintIsAWarningWhenNoStepNoticesIt() {
        assertThat(result("Dismissed").json().at("/console/0/level").asString()).isEqualTo("warn");
        assertThat(result("Dismissed").console())
                .containsExactly("The server closed the connection (code 4001 · go away)");
    }

    @Test
    void aScriptThatThrowsFailsTheRequest() {
        assertThat(result("Script error").passed()).isFalse();
        assertThat(result("Script error").json().at("/scriptErrors/0").asString())
                .contains("'Broken'", "nope");
    }
}
