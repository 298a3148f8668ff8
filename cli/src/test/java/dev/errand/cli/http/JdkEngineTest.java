package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdkEngineTest {
    private static final Path JAR = Project.example("jdk-engine");

    @Test
    void requestsStreamsAndTokenCallsAllGoThroughAReplacedEngine(@TempDir Path dir) throws IOException {
        try (Api api = new Api(request -> switch (request.getPath()) {
            case "/token" -> Api.json("{\"access_token\": \"granted\"}");
            case "/events" ->
                new MockResponse()
                        .setHeader("Content-Type", "text/event-stream")
                        .setBody("data: 1\n\n")
                        .removeHeader("Content-Length");
            case "/old" ->
                new MockResponse()
                        .setResponseCode(307)
                        .setHeader("Location", "/new?q={|}")
                        .setHeader("Set-Cookie", "a=1");
            default -> new MockResponse().setBody(request.getBody());
        })) {
            Project project = new Project(dir)
                    .file("big.bin", new byte[1 << 20])
                    .request(
                            "Upload",
                            "method: POST\nurl: " + api.url()
                                    + "/old\nbody: {type: binary, file: big.bin}\nauth: {type: oauth2, clientId: c, tokenUrl: '"
                                    + api.url() + "/token'}")
                    .request(
                            "Events",
                            "kind: sse\nurl: " + api.url() + "/events\nsettings: {stream: {timeoutMs: 1000}}");
            Outcome outcome = project.json("--plugin", JAR.toString());
            assertThat(outcome.problems()).isEmpty();
            assertThat(outcome.each("size")).containsExactly("" + (1 << 20), "9");
            assertThat(outcome.result(1).get("console").toString()).contains("Read 1 event (stopped: the time limit)");
            assertThat(api.paths()).containsExactly("/token", "/old", "/new?q=%7B%7C%7D", "/events");
            assertThat(api.seen().get(2).getHeaders().toString())
                    .contains("Authorization: Bearer granted", "Cookie: a=1");
            // The JDK's client sorts headers by name; the built-in engine sends User-Agent before Accept-Encoding.
            assertThat(api.seen())
                    .allSatisfy(seen -> assertThat(seen.getHeaders().toString())
                            .containsSubsequence("Accept-Encoding:", "User-Agent:"));
        }
    }
}
