package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProxyTest {
    private final Api api = new Api(request -> new MockResponse(), Pki.https(Pki.issue("shop.test")));
    private LoopbackProxy proxy;
    private Project project;

    @BeforeEach
    void start(@TempDir Path dir) throws IOException {
        proxy = new LoopbackProxy(api.port());
        project = new Project(dir)
                .file("ca.pem", Pki.AUTHORITY.certificatePem())
                .request("First", "url: https://shop.test/1")
                .request("Second", "url: https://shop.test/2")
                .request("Banned", "url: https://banned.test:8443");
    }

    @AfterEach
    void stop() throws IOException {
        proxy.close();
        api.close();
    }

    @Test
    void anHttpProxyTunnelsHttpsAndForwardsPlainHttp() {
        String url = "me:p%40ss@" + proxy.address();
        project.env("HTTPS_PROXY", "http://" + url)
                .env("http_proxy", url)
                .request("Plain", "url: http://shop.test/3?q\nsettings: {httpVersion: http2}");
        assertThat(project.json("--cacert", "ca.pem").problems())
                .containsExactly("Banned: Proxy refused tunnel to banned.test:8443: HTTP/1.1 403 Forbidden");
        assertThat(proxy.asked)
                .containsExactly("CONNECT shop.test:443", "CONNECT banned.test:8443", "GET http://shop.test/3?q");
        assertThat(api.seen())
                .extracting(seen -> seen.getHeader("Proxy-Authorization"))
                .hasSize(2)
                .containsOnlyNulls();
    }

    @Test
    void aSocksProxyIsGivenTheHostName() {
        assertThat(project.json("--cacert", "ca.pem", "--proxy", "socks5://me:p%40ss@" + proxy.address())
                        .problems())
                .containsExactly("Banned: Proxy refused tunnel to banned.test:8443: SOCKS5 status: FORBIDDEN(2)");
        assertThat(proxy.asked).containsExactly("SOCKS shop.test:443", "SOCKS banned.test:8443");
        assertThat(api.paths()).containsExactly("/1", "/2");
    }

    @Test
    void aProxyThatRefusesTheLoginOrIsDownSaysSo() throws IOException {
        assertThat(project.json("--proxy", proxy.address()).each("error").get(0))
                .startsWith("Proxy requires authentication (407).");
        assertThat(project.json("--proxy", "socks5://me:no@" + proxy.address())
                        .each("error")
                        .get(0))
                .startsWith("Proxy refused tunnel to shop.test:443: it wants a valid user and password");
        try (Socket unlistening = new Socket()) {
            unlistening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String down = "127.0.0.1:" + unlistening.getLocalPort();
            for (String scheme : List.of("http", "socks5")) {
                assertThat(project.json("--proxy", scheme + "://me:secret@" + down)
                                .each("error"))
                        .containsOnly("Could not connect to proxy " + down + ": Could not connect to " + down
                                + ": connection refused (is the server running?)");
            }
        }
    }

    @Test
    void aProxyAuthorizationHeaderReachesTheProxyOnEveryHopAndNoOrigin() throws IOException {
        String login = "\nheaders: [{key: Proxy-Authorization, value: Basic bWU6cEBzcw==}]";
        MockResponse moved = new MockResponse().setResponseCode(302).setHeader("Location", "https://b.test/end");
        try (Api origin = new Api(
                        request -> request.getPath().equals("/moved") ? moved : new MockResponse(),
                        Pki.https(Pki.issue("a.test")));
                LoopbackProxy gate = new LoopbackProxy(origin.port())) {
            Outcome outcome = new Project(project.dir().resolve("own"))
                    .request("Moved", "url: https://a.test/moved" + login)
                    .request("Old", "url: https://a.test\nsettings: {httpVersion: http1}" + login)
                    .request("Socket", "kind: websocket\nurl: wss://c.test" + login)
                    .request("Direct", "url: " + origin.url() + login)
                    .request("Without", "url: https://a.test")
                    .json("-k", "--proxy", gate.address(), "--plugin", "websocket");
            assertThat(outcome.result(3).get("console").toString()).contains("Proxy-Authorization was not sent");
            assertThat(outcome.each("error").get(4)).startsWith("Proxy requires authentication (407)");
            assertThat(origin.seen())
                    .extracting(seen -> seen.getHeader("Proxy-Authorization"))
                    .hasSize(5)
                    .containsOnlyNulls();
        }
    }
}
