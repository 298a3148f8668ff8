package dev.errand.socketio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Peer;
import dev.errand.fixtures.ScriptedServer;
import dev.errand.fixtures.Trial;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.TransportContract;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SocketIoTest extends TransportContract {
    @AutoClose
    private static final Peer SERVER = Peer.start("server.mjs");

    @Override
    protected List<Adapter> adapters() {
        return Adapters.onClassPath();
    }

    @Override
    protected String serverAddress() {
        return SERVER.address("any");
    }

    @Override
    protected Request request(String address) {
        return Trial.request(
                "socketio",
                "{url: 'http://" + address
                        + "', socketio: {messages: [{name: m, text: hi}], onConnect: [{type: send, message: m}, {type: wait, pattern: hi}]}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"websocket", "polling"})
    void eventsBuffersAcknowledgementsAndPingsWork(String transport) {
        Trial trial = Trial.of("socketio", """
                url: ws://%s/admin
                socketio:
                  transport: %s
                  auth: '{"token": "right"}'
                  autoAck: '["ok", 1]'
                  messages:
                    - {name: several, event: echo, format: json, text: '[1, {"é": 2}]'}
                    - {name: one, event: echo, format: json, text: '{"a": 1}'}
                    - {name: bytes, event: echo, format: binary, text: ff00}
                    - {name: add, event: add, format: json, text: '[2, 3]', ack: true}
                    - {name: ask, event: ask, format: json}
                    - {name: pings, event: pings, text: '[1]'}
                  onConnect:
                    - {type: send, message: several}
                    - {type: wait, event: echoed, match: json, pattern: '$[1].é == 2'}
                    - {type: send, message: one}
                    - {type: wait, match: any}
                    - {type: send, message: bytes}
                    - {type: wait, match: any}
                    - {type: send, message: add}
                    - {type: wait, event: add, match: any}
                    - {type: send, message: ask}
                    - {type: wait, event: thanks, match: any}
                    - {type: send, message: pings}
                    - {type: wait, event: ponged, match: any}
                """.formatted(SERVER.address("any"), transport));
        assertThat(trial.said("event", "ack", "text"))
                .containsExactly(
                        "echo [1,{\"é\":2}]",
                        "echoed [1,{\"é\":2}]",
                        "echo [{\"a\":1}]",
                        "echoed [{\"a\":1}]",
                        "echo [{\"base64\":\"/wA=\"}]",
                        "echoed [{\"base64\":\"/wA=\"}]",
                        "add [2,3]",
                        "add true [5]",
                        "ask []",
                        "question []",
                        "thanks [\"ok\",1]",
                        "pings [\"[1]\"]",
                        "ponged []");
        assertThat(trial.result().status()).isEqualTo(101);
        assertThat(trial.result().method()).isEqualTo("IO");
    }

    @Test
    void autoFallsBackToPollingAndScriptsEmit() {
        Trial trial = Trial.of("socketio", """
                url: http://%s?room=7
                headers: [{key: X-Team, value: red}]
                socketio:
                  path: live
                  messages: [{name: who, event: who}]
                  onConnect: [{type: send, message: who}, {type: wait, event: message, match: any, timeoutMs: 60000}]
                  onMessage:
                    - {event: you, script: "pm.connection.emit('echo', pm.message.event, ...pm.message.args)"}
                    - {event: echoed, script: "pm.connection.send({done: true})"}
                """.formatted(SERVER.address("polling")));
        assertThat(trial.said("event", "text"))
                .contains("echoed [\"you\",\"polling\",\"red\",\"7\"]")
                .endsWith("message [{\"done\":true}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /admin | transport: polling | The server refused to let errand join /admin: Bad token
            /none  | transport: auto    | The server refused to let errand join /none: Invalid namespace
            /      | auth: '[1]'        | socketio.auth must be a JSON object
            /      | autoAck: '{'       | socketio.autoAck is not valid JSON
            /      | messages: [{name: k, event: kick}], onConnect: [{type: send, message: k}, {type: wait}] | The server disconnected errand from / before anything matched
            """)
    void aRefusalFailsWithItsReason(String namespace, String keys, String reason) {
        assertThat(Trial.of(
                                "socketio",
                                "{url: 'http://" + SERVER.address("any") + namespace + "', socketio: {" + keys + "}}")
                        .failure())
                .startsWith(reason);
    }

    @Test
    void nonsenseAndExcessFailClearly() throws IOException {
        String joined = "0{\"sid\":\"a\"}\u001e40\u001e";
        assertThat(polled("<html>")).isEqualTo("The server sent something that is not Socket.IO 3 or 4: <html>");
        assertThat(polled(joined + "42{")).endsWith("3 or 4: 2{");
        assertThat(polled(joined + "451-[\"e\",{\"_placeholder\":true,\"num\":1}]\u001ebAA=="))
                .contains("not Socket.IO");
        assertThat(polled(joined + "451000-[\"e\"]" + "\u001ebAA==".repeat(Namespace.MAX_ATTACHMENTS)))
                .isEmpty();
        assertThat(polled(joined + "451001-[\"e\"]")).endsWith("more than 1000 buffers");
        assertThat(polled("x".repeat(PollingCarrier.MAX_PAYLOAD_BYTES))).contains("not Socket.IO");
        assertThat(polled("x".repeat(PollingCarrier.MAX_PAYLOAD_BYTES + 1))).contains("more than 16 MB");
    }

    private static String polled(String payload) throws IOException {
        try (ScriptedServer server = new ScriptedServer((in, out) -> {
            String body = in.read() == 'G' ? payload : "ok";
            out.write(("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                    .getBytes(UTF_8));
            in.transferTo(OutputStream.nullOutputStream());
        })) {
            return Trial.of(
                            "socketio",
                            "{url: 'http://" + server.address()
                                    + "', socketio: {transport: polling, onConnect: [{type: wait, match: any}]}}")
                    .failure();
        }
    }
}
