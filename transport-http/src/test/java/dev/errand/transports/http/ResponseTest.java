package dev.errand.transports.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.SocketPolicy;
import okio.Buffer;
import okio.ByteString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResponseTest {
    private static final ByteString BROTLI = ByteString.decodeBase64("GxgA+B2pU5+7cC1WhiYnQdjoki3tLYKKBpYZvwA=");

    @TempDir
    Path dir;

    @Test
    void aBodyIsDecodedUnlessTheRequestSaysNot() throws IOException {
        try (Api api = new Api(request ->
                new MockResponse().setHeader("Content-Encoding", "br").setBody(new Buffer().write(BROTLI)))) {
            Outcome outcome = new Project(dir)
                    .request("On", "url: " + api.url())
                    .request("Off", "url: " + api.url() + "\nsettings: {decompress: false}")
                    .json();
            assertThat(outcome.each("size"))
                    .containsExactly("" + "hello brotli hello brotli".length(), "" + BROTLI.size());
            assertThat(api.seen().get(1).getHeader("Accept-Encoding")).isNull();
        }
    }

    @Test
    void eachFaultFailsItsRequestAndTheRunGoesOn() throws IOException {
        Project project = new Project(dir);
        try (Api api = new Api(request -> switch (request.getPath()) {
                    case "/stall" -> new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
                    case "/hangup" -> new MockResponse().setSocketPolicy(SocketPolicy.DISCONNECT_AFTER_REQUEST);
                    case "/short" ->
                        new MockResponse()
                                .setBody("ab")
                                .setHeader("Content-Length", 9)
                                .setSocketPolicy(SocketPolicy.DISCONNECT_AT_END);
                    case "/corrupt" -> new MockResponse().setBody("plain").setHeader("Content-Encoding", "gzip");
                    default -> new MockResponse();
                });
                Socket unlistening = new Socket()) {
            unlistening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            project.request("Stall", "url: " + api.url() + "/stall\nsettings: {timeoutMs: 200}");
            project.request("Refused", "url: localhost:" + unlistening.getLocalPort());
            List.of("hangup", "short", "corrupt", "fine")
                    .forEach(path -> project.request(path, "url: " + api.url() + "/" + path));
            Outcome outcome = project.json();
            assertThat(outcome.each("error"))
                    .containsExactly(
                            "Request timed out after 200ms",
                            "Could not connect to 127.0.0.1:" + unlistening.getLocalPort()
                                    + ": connection refused (is the server running?)",
                            "Server closed the connection without sending a response",
                            "Server closed the connection before the response was complete",
                            "The response body is not valid gzip: Not in GZIP format",
                            "");
            assertThat(outcome.code()).isEqualTo(1);
            assertThat(outcome.beforeRecap()).isEmpty();
        }
    }

    @Test
    void aBodyMayReachTheSizeLimitButNotPassIt() throws IOException {
        Buffer megabyte = new Buffer().write(new byte[1 << 20]);
        try (Api api = new Api(request -> {
            Buffer body = new Buffer().writeUtf8(request.getPath().substring(1));
            for (int i = 0; i < 100; i++) {
                megabyte.copyTo(body, 0, megabyte.size());
            }
            return new MockResponse().setBody(body);
        })) {
            Outcome outcome = new Project(dir)
                    .request("Fits", "url: " + api.url())
                    .request("Over", "url: " + api.url() + "/x")
                    .json();
            assertThat(outcome.each("size")).containsExactly("" + (100 << 20), "");
            assertThat(outcome.each("error")).containsExactly("", "The response body is larger than 100 MB");
        }
    }
}
