package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the installed plugins do through the command line. Their own modules test the rest. */
class BundledPluginsTest {
    @TempDir
    Path dir;

    @Test
    void errandCheckFindsWhatCannotWork() {
        Outcome check = new Project(dir)
                .request(
                        "A",
                        "kind: websocket\nwebsocket: {messages: [{name: b, format: binary, text: '4'}], onConnect: [{type: send, message: b}]}")
                .request("B", "kind: tcp\nsocket: {onConnect: [{type: wait, match: regex, pattern: '('}]}")
                .request("C", "kind: mqtt\nmqtt: {messages: [{name: login}], onConnect: [{type: send, message: logn}]}")
                .request("D", "kind: socketio\nsocketio: {onConnect: [{message: x}]}")
                .request("E", """
                        kind: websocket
                        websocket:
                          onConnect: [{type: wait, match: json, pattern: "{{path}}"}]
                          onMessage:
                            - {match: json, pattern: $order, script: "1"}
                            - {match: regex, pattern: "(", script: "1", enabled: false}
                        """)
                .request("F", "kind: grpc\nmethod: GET\ngrpc: {protoFiles: [nope.proto]}")
                .errand("check", ".", "--plugin", "all");

        assertThat(check.out()
                        .lines()
                        .filter(line -> line.startsWith("./requests/"))
                        .map(line -> line.substring(11).replaceFirst("; in this path.*", "")))
                .containsExactly(
                        "A.yaml:2:75: A binary message is pairs of hex digits, such as 48 65 6c",
                        "B.yaml:2:58: The pattern is not a valid regular expression: Unclosed group",
                        "C.yaml:2:47: There is no message named 'logn' (did you mean 'login'?)",
                        "D.yaml:2:24: 'type' must be one of send, wait, repeat",
                        "E.yaml:5:30: A JSON pattern is $.path, $.path == value or $.path != value",
                        "F.yaml:2:9: Set 'method' to the gRPC method to call, as package.Service/Method",
                        "F.yaml:3:21: Proto file 'nope.proto': No such file");
        assertThat(check.code()).isEqualTo(1);
    }

    @Test
    void aRealProcessRunsTheNativeProgramsAndLeavesNothingBehind() throws IOException {
        int closed;
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
        }
        Outcome outcome = new Project(dir.resolve("workspace"))
                .file("bad.proto", "syntax = \"proto3\";\nmessage {")
                .file("../tmp/marker", "")
                .env("ERRAND_JAVA_OPTS", "-Djava.io.tmpdir=" + dir.resolve("tmp"))
                .request("Get", "kind: grpc\nmethod: shop.Shop/Get\ngrpc: {protoFiles: [bad.proto]}")
                .request("Quic", "url: https://127.0.0.1:" + closed + "\nsettings: {httpVersion: http3}")
                .launch("run", ".", "--json", "--plugin", "all");

        assertThat(outcome.each("error").get(0)).startsWith("bad.proto:2:9");
        assertThat(outcome.each("error").get(1)).endsWith("nothing listens on that port");
        assertThat(outcome.beforeRecap()).isEmpty();
        assertThat(dir.resolve("tmp").toFile().list()).containsExactly("marker");
    }
}
