package dev.errand.transports.sse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okhttp3.mockwebserver.SocketPolicy;
import okio.Buffer;
import okio.GzipSink;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SseTest {
    private static final String EVENTS = "id: 1\ndata: a\ndata: b\n\nevent: done\ndata: c\n\ndata: d\n\n";

    private final Api api = new Api(SseTest::answer);
    private Project project;

    private static MockResponse answer(RecordedRequest request) {
        MockResponse stream = new MockResponse()
                .setHeader("Content-Type", "Text/Event-Stream; charset=utf-8")
                .setBody(EVENTS);
        return switch (request.getPath()) {
            case "/open" -> stream.removeHeader("Content-Length");
            case "/broken" -> stream.setHeader("Content-Length", 999).setSocketPolicy(SocketPolicy.DISCONNECT_AT_END);
            case "/silent" -> stream.setSocketPolicy(SocketPolicy.NO_RESPONSE);
            case "/gzip" ->
                stream.setBody(gzip()).setHeader("Content-Encoding", "gzip").removeHeader("Content-Length");
            case "/error" -> stream.setResponseCode(503);
            case "/page" -> new MockResponse().setBody("x".repeat(4097));
            default -> stream;
        };
    }

    private static Buffer gzip() {
        Buffer packed = new Buffer();
        try (GzipSink sink = new GzipSink(packed)) {
            sink.write(new Buffer().writeUtf8(EVENTS), EVENTS.length());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed;
    }

    @BeforeEach
    void start(@TempDir Path dir) {
        project = new Project(dir);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void eachWayToEndIsNamedOnTheConsole() {
        stream("Event", "/open", "{event: done, maxEvents: 2}");
        stream("Count", "/gzip", "{maxEvents: 1}");
        stream("Time", "/open", "{timeoutMs: 1000}");
        stream("Ended", "/", "{}");
        stream("Broken", "/broken", "{}");
        stream("Error", "/error", "{}");
        stream("Page", "/page", "{}");
        stream("Silent", "/silent", "{timeoutMs: 100}");
        Outcome outcome = project.json();
        assertThat(outcome.report()
                        .get("results")
                        .valueStream()
                        .flatMap(result -> result.get("console").valueStream())
                        .map(line -> line.get("message").asString()))
                .containsExactly(
                        "Read 2 events (stopped: the awaited event arrived)",
                        "Read 1 event (stopped: enough events arrived)",
                        "Read 3 events (stopped: the time limit)",
                        "Read 3 events (stopped: the server ended the stream)",
                        "Reading the stream failed: Server closed the connection before the response was complete",
                        "Read 3 events (stopped: the server ended the stream)",
                        "Read 0 events (stopped: the answer is not an event stream)",
                        "Read 0 events (stopped: the answer is not an event stream)");
        assertThat(outcome.each("passed"))
                .containsExactly("true", "true", "true", "true", "true", "false", "true", "false");
        assertThat(outcome.each("size").get(6)).isEqualTo("4096");
        assertThat(outcome.problems()).containsExactly("Silent: No answer within 100 ms");
    }

    @Test
    void scriptsGetTheEventsAndTheirWireFormatAndNoBodyIsSent() {
        project.request("A", "url: " + api.url() + "\n" + """
                kind: sse
                method: POST
                body: {type: json, text: '{}'}
                headers: [{key: cache-control, value: mine}]
                scripts:
                  postResponse: |
                    pm.test("events", () => pm.expect(pm.response.events[1]).to.eql({ event: "done", data: "c", id: "1" }));
                    pm.test("text", () => pm.expect(pm.response.text()).to.equal(
                      "id: 1\\ndata: a\\ndata: b\\n\\nevent: done\\nid: 1\\ndata: c\\n\\nid: 1\\ndata: d\\n\\n"));
                """);
        Outcome outcome = project.json();
        assertThat(outcome.problems()).isEmpty();
        assertThat(outcome.result(0).get("tests")).hasSize(2);
        RecordedRequest seen = api.seen().get(0);
        assertThat(List.of(
                        seen.getMethod(),
                        seen.getHeader("Accept"),
                        seen.getHeader("Cache-Control"),
                        "" + seen.getBodySize()))
                .containsExactly("POST", "text/event-stream", "mine", "0");
    }

    private void stream(String name, String path, String settings) {
        project.request(name, "kind: sse\nurl: " + api.url() + path + "\nsettings: {stream: " + settings + "}");
    }

    @Test
    void aTestThatReadsACutAnswerDrawsAWarning() throws IOException {
        try (Api plain = new Api(request -> new MockResponse()
                .setBody("x".repeat(Integer.parseInt(request.getPath().substring(1)))))) {
            for (String size : List.of("4096", "4097")) {
                project.request(
                        "Of " + size,
                        "kind: sse\nurl: " + plain.url() + "/" + size
                                + "\nscripts: {postResponse: \"pm.test('t', () => pm.expect(pm.response.text()).not.to.include('y'))\"}");
            }
            assertThat(project.json().err())
                    .contains("'Of 4097' saw only a part", "4 KB")
                    .doesNotContain("Of 4096");
        }
    }
}
