package dev.errand.http3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.TestCertificate;
import dev.errand.fixtures.Trial;
import dev.errand.transport.Response;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The test kit's engine contract speaks HTTP/1.1 over TCP, so its demands are made here of a QUIC server. */
class QuicEngineTest {
    @AutoClose
    private static final QuicServer SERVER = new QuicServer();

    @Test
    void redirectsCookiesAndBodiesWork(@TempDir Path folder) throws IOException {
        Response response = Trial.of(
                        "http",
                        """
                url: %s/login
                method: POST
                headers: [{key: X-Team, value: red}, {key: Connection, value: close}]
                body: {type: text, text: %s}
                settings: {httpVersion: http3}
                """.formatted(SERVER.url(), "x".repeat(2 << 20)),
                        "--cacert",
                        TestCertificate.authority(folder))
                .response();
        assertThat(response.status()).isEqualTo(201);
        assertThat(response.headers().first("X-A")).isEqualTo("b");
        assertThat(response.text()).isEqualTo("POST /echo?a=%20 sid=1 red " + (2 << 20));
    }

    @Test
    void lanesReadBodiesLargerThanTheWindowAtOnce() {
        Trial trial = get(SERVER.url() + "/large", "--insecure", "", "--iterations", "3", "--parallel", "3");
        assertThat(trial.outcome().responses())
                .as(trial.failure())
                .extracting(response -> response.body().length)
                .containsExactly(QuicServer.LARGE, QuicServer.LARGE, QuicServer.LARGE);
    }

    @Test
    void theCertificateAndItsNameAreChecked(@TempDir Path folder) throws IOException {
        assertThat(get(SERVER.url()).failure()).contains("TLS handshake", "--cacert");
        assertThat(get(SERVER.url().replace("127.0.0.1", "localhost"), "--cacert", TestCertificate.authority(folder))
                        .failure())
                .startsWith("TLS handshake with localhost");
    }

    @ParameterizedTest
    @CsvSource({
        "/silent, 500, timed out after 500ms",
        "/drip, 500, timed out after 500ms",
        "/hang-up, 0, without sending a response",
        "/cut, 0, Server closed the connection",
        "/reset, 0, Could not read",
        "/head, 5000, ''"
    })
    void aFaultyServerFailsTheRequest(String path, String timeout, String reason) {
        Trial trial = get(SERVER.url() + path, "--insecure", "", "--timeout", timeout);
        assertThat(trial.result().error()).contains(reason).doesNotContain("Exception");
    }

    @Test
    void onlyHeadAndNotModifiedMayLackTheStatedBody() {
        assertThat(Trial.of(
                                "http",
                                "{url: '" + SERVER.url() + "/200', method: HEAD, settings: {httpVersion: http3}}",
                                "--insecure",
                                "")
                        .response()
                        .body())
                .isEmpty();
        assertThat(get(SERVER.url() + "/304", "--insecure", "").response().status())
                .isEqualTo(304);
        assertThat(get(SERVER.url() + "/200", "--insecure", "").failure()).contains("content-length 9");
    }

    @Test
    void whatCannotWorkIsRefused() throws IOException {
        int port;
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        assertThat(get("https://127.0.0.1:" + port).failure())
                .endsWith("over HTTP/3 (UDP): nothing listens on that port");
        assertThat(get("http://127.0.0.1:" + port).failure()).startsWith("HTTP/3 needs an https:// URL");
        assertThat(get("https://shop.test", "--proxy", "http://127.0.0.1:" + port)
                        .failure())
                .startsWith("HTTP/3 can't go through a proxy");
    }

    private static Trial get(String url, String... options) {
        return Trial.of("http", "{url: '" + url + "', settings: {httpVersion: http3}}", options);
    }
}
