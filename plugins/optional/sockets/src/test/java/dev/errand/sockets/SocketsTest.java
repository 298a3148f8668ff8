package dev.errand.sockets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.conversation.Packet;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.ScriptedServer;
import dev.errand.fixtures.TestCertificate;
import dev.errand.fixtures.Trial;
import dev.errand.model.Request;
import dev.errand.network.Link;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.TransportContract;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SocketsTest extends TransportContract {
    @AutoClose
    private static final Peer SERVER = Peer.start("echo.mjs");

    @Override
    protected List<Adapter> adapters() {
        return Adapters.onClassPath();
    }

    @Override
    protected String serverAddress() {
        return SERVER.address("tls");
    }

    @Override
    protected Request request(String address) {
        return Trial.request("tcp", "{url: 'tls://" + address + "', body: {text: hi}, settings: {verifyTls: false}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "udp"})
    void withoutStepsTheBodyIsSentAndOneMessageAwaited(String kind) {
        Trial trial =
                Trial.of(kind, "{url: '" + SERVER.address(kind) + "', body: {text: hé}, socket: {lineEnding: crLf}}");
        assertThat(trial.said("direction", "text")).containsExactly("sent hé", "received hé\r\n");
        assertThat(trial.testNames()).containsExactly("Wait for any message");
        assertThat(trial.result().method()).isEqualToIgnoringCase(kind);
        assertThat(trial.result().status()).isEqualTo(200);
    }

    @Test
    void stepsAndScriptsSeeLinesWithoutTheirEndings() {
        Trial trial = Trial.of("tcp", """
                url: %s
                socket:
                  framing: line
                  lineEnding: crLf
                  messages: [{name: two, text: "a\\nb"}]
                  onConnect: [{type: send, message: two}, {type: wait, match: exact, pattern: c}]
                  onMessage: [{match: exact, pattern: b, script: "pm.connection.send('c')"}]
                """.formatted(SERVER.address("tcp")));
        assertThat(trial.said("direction", "text"))
                .containsExactly("sent a\nb", "received a", "received b", "sent c", "received c");
    }

    @ParameterizedTest
    @CsvSource({"1, 03 68690a", "2, 0003 68690a", "4, 00000003 68690a"})
    void thePrefixIsBigEndianAndCountsTheLineEnding(int size, String hex) throws IOException {
        byte[] expected = HexFormat.of().parseHex(hex.replace(" ", ""));
        try (ScriptedServer server = new ScriptedServer((in, out) -> {
            if (Arrays.equals(in.readNBytes(expected.length), expected)) {
                for (byte drip : expected) {
                    out.write(drip);
                }
            }
        })) {
            assertThat(tcp(
                                    server,
                                    "body: {text: hi}, socket: {framing: lengthPrefixed, lineEnding: lf, lengthBytes: "
                                            + size + "}")
                            .said("text"))
                    .containsExactly("hi", "hi\n");
        }
    }

    @Test
    void bytesGetNoLineEndingAndComeBackAsBase64() {
        Trial trial = Trial.of("udp", """
                url: udp://%s
                socket:
                  broadcast: true
                  lineEnding: lf
                  messages: [{name: b, format: binary, text: ff 00}]
                  onConnect: [{type: send, message: b}, {type: wait, match: any}]
                """.formatted(SERVER.address("udp")));
        assertThat(trial.said("base64", "size")).containsExactly("/wA= 2", "/wA= 2");
    }

    @Test
    void aMessageMustFitItsPrefix() {
        Framing framing = new Framing(false, 1, "");
        assertThat(framing.frame(Packet.ofText("x".repeat(255)))).hasSize(256);
        assertThatThrownBy(() -> framing.frame(Packet.ofText("x".repeat(256)))).hasMessageContaining("allows 255");
    }

    @Test
    void certificatesAreCheckedBothWays(@TempDir Path folder) throws IOException {
        String ca = TestCertificate.authority(folder);
        String request = "{url: 'ssl://" + SERVER.address("mutual") + "', body: {text: hi}}";
        assertThat(Trial.of("tcp", request).failure()).contains("TLS handshake", "--cacert");
        assertThat(Trial.of("tcp", request.replace("127.0.0.1", "localhost"), "--cacert", ca)
                        .failure())
                .contains("TLS handshake", "localhost");
        assertThat(Trial.of("tcp", request, "--cacert", ca).result().passed()).isFalse();
        assertThat(Trial.of("tcp", request, "--cacert", ca, "--cert", TestCertificate.identity(folder))
                        .said("text"))
                .containsExactly("hi", "hi");
    }

    @Test
    void aProxyIsAskedForTheServerByName() throws IOException {
        try (ScriptedServer proxy = new ScriptedServer((in, out) -> {
            String line = new BufferedReader(new InputStreamReader(in, UTF_8)).readLine();
            out.write(("HTTP/1.1 200 OK\r\n\r\n" + line + "\n").getBytes(UTF_8));
            in.transferTo(OutputStream.nullOutputStream());
        })) {
            assertThat(Trial.of(
                                    "tcp",
                                    "{url: 'shop.test:7', socket: {framing: line}}",
                                    "--proxy",
                                    "http://" + proxy.address())
                            .said("text"))
                    .containsExactly("CONNECT shop.test:7 HTTP/1.1");
        }
    }

    @Test
    void aBadUrlSaysWhatToWrite() {
        assertThat(Trial.of("tcp", "url: 127.0.0.1").failure())
                .isEqualTo("The URL has no port: write it as tcp://127.0.0.1:PORT");
        assertThat(Trial.of("udp", "url: tcp://127.0.0.1:1").failure())
                .isEqualTo("Unsupported URL scheme 'tcp' (use udp)");
    }

    @Test
    void aClosedUdpPortIsNamed() throws IOException {
        int port;
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        assertThat(Trial.of("udp", "{url: '127.0.0.1:" + port + "', body: {text: hi}}")
                        .failure())
                .contains("nothing listens on that port");
    }

    @Test
    void aLastLineNeedsNoEndingButACutMessageFails() throws IOException {
        try (ScriptedServer server = new ScriptedServer((in, out) -> out.write(new byte[] {'a', 'b', 'c'}))) {
            assertThat(tcp(server, "socket: {framing: line}").said("text")).containsExactly("abc");
            assertThat(tcp(server, "socket: {framing: lengthPrefixed}").failure())
                    .contains("ended in the middle of a message");
        }
    }

    @Test
    void silenceAndHangingUpFailTheWait() throws IOException {
        try (ScriptedServer silent = ScriptedServer.saying("");
                ScriptedServer rude = new ScriptedServer((in, out) -> {})) {
            assertThat(tcp(silent, "socket: {onConnect: [{type: wait, timeoutMs: 50}]}")
                            .failure())
                    .isEqualTo("Nothing matched within 50 ms");
            assertThat(tcp(rude, "").failure()).isEqualTo("The server closed the connection before anything matched");
        }
    }

    @Test
    void aMessageMayReachTheLimitButNotPassIt() throws IOException {
        try (ScriptedServer full =
                        new ScriptedServer((in, out) -> out.write(ByteBuffer.allocate(4 + Link.MAX_MESSAGE_BYTES)
                                .putInt(Link.MAX_MESSAGE_BYTES)
                                .put((byte) 0xFF)
                                .array()));
                ScriptedServer over = ScriptedServer.saying("01000001")) {
            assertThat(tcp(full, "socket: {framing: lengthPrefixed, lengthBytes: 4}")
                            .result()
                            .passed())
                    .isTrue();
            assertThat(tcp(over, "socket: {framing: lengthPrefixed, lengthBytes: 4}")
                            .failure())
                    .isEqualTo(Link.TOO_LONG);
        }
    }

    @Test
    void aFloodEndsWithTheWaitAndLeavesAPartialBody() throws IOException {
        byte[] lines = "x\n".repeat(10_000).getBytes(UTF_8);
        try (ScriptedServer server = new ScriptedServer((in, out) -> {
            while (true) {
                out.write(lines);
            }
        })) {
            Trial trial = tcp(server, "socket: {framing: line, onConnect: [{type: wait, pattern: y, timeoutMs: 500}]}");
            assertThat(trial.failure()).isEqualTo("Nothing matched within 500 ms");
            assertThat(trial.response().incomplete()).startsWith("The body holds the first 1000 of");
        }
    }

    private static Trial tcp(ScriptedServer server, String keys) {
        return Trial.of("tcp", "{url: '" + server.address() + "', " + keys + "}");
    }
}
