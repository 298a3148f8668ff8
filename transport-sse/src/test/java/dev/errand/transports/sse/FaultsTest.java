package dev.errand.transports.sse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;

/** One run against servers that misbehave: each fault in both HTTP versions, for a request and for an event stream. */
class FaultsTest {
    private static final List<String> FAULTS =
            List.of("reset", "short", "long", "loop", "cut", "stall", "drip", "silent", "bomb", "fine");
    private static final String BROKE_OFF = "Server closed the connection before the response was complete";
    private static final String RESET = "The server reset the HTTP/2 stream (INTERNAL_ERROR)";
    private static final String CUT = "The response body is not valid gzip: it ends too soon";

    private static Project project;
    private static Outcome outcome;

    @BeforeAll
    static void run(@TempDir Path dir) {
        project = new Project(dir);
        try (Peer http1 = Peer.start("faults.mjs");
                Peer http2 = Peer.start("faults.mjs", "http2")) {
            for (String fault : FAULTS) {
                for (String kind : List.of("http", "sse")) {
                    add(fault, kind, "http1", http1);
                    add(fault, kind, "http2", http2);
                }
            }
            outcome = project.json("--parallel", "12", "--junit", "junit.xml");
        }
    }

    /** A folder each, so that the waits pass side by side. */
    private static void add(String fault, String kind, String version, Peer server) {
        String name = fault + " " + kind + " " + version;
        int limit = List.of("silent", "stall", "drip").contains(fault) ? 1000 : 60_000;
        project.request(
                FAULTS.indexOf(fault) + name + "/" + name, """
                kind: %s
                url: %s/%s
                settings: {httpVersion: %s, timeoutMs: %d, stream: {timeoutMs: %5$d}}
                """.formatted(kind, server.url(), fault, version, limit));
    }

    /** For HTTP/1.1 and then HTTP/2: the error, or else the console. */
    private static List<String> said(String fault, String kind) {
        return outcome.report()
                .get("results")
                .valueStream()
                .filter(result -> result.get("name").asString().startsWith(fault + " " + kind + " "))
                .map(FaultsTest::said)
                .toList();
    }

    private static String said(JsonNode result) {
        assertThat(result.get("passed").asBoolean()).isEqualTo(!result.hasNonNull("error"));
        return result.hasNonNull("error")
                ? result.get("error").asString()
                : String.join("\n", result.get("console").findValuesAsString("message"));
    }

    private static String lie(int sent, int promised) {
        return "The server's answer is not valid HTTP/2: Received amount of data " + sent
                + " does not match content-length header " + promised;
    }

    private static String endedBy(String cause) {
        return "Reading the stream failed: " + cause + "\nRead 1 event (stopped: the server ended the stream)";
    }

    @Test
    void theTimeLimitEndsAServerThatIsSilentStallsOrDrips() {
        for (String fault : List.of("silent", "stall", "drip")) {
            assertThat(said(fault, "http")).containsOnly("Request timed out after 1s");
        }
        assertThat(said("silent", "sse")).containsOnly("No answer within 1000 ms");
        assertThat(said("stall", "sse")).containsOnly("Read 1 event (stopped: the time limit)");
        assertThat(said("drip", "sse")).containsOnly("Read 1 event (stopped: the time limit)");
    }

    @Test
    void aResetInTheBodyFailsARequestAndEndsAStreamWithAWarning() {
        assertThat(said("reset", "http")).containsExactly(BROKE_OFF + " (Connection reset)", RESET);
        assertThat(said("reset", "sse")).containsExactly(endedBy(BROKE_OFF + " (Connection reset)"), endedBy(RESET));
    }

    @Test
    void aBodyThatIsShorterThanItsLengthIsNoticed() {
        assertThat(said("short", "http")).containsExactly(BROKE_OFF, lie(9, 99));
        assertThat(said("short", "sse").get(0)).isEqualTo(endedBy(BROKE_OFF));
        assertThat(said("short", "sse").get(1)).startsWith("Reading the stream failed: " + lie(9, 99));
    }

    @Test
    void aLongerBodyEndsAtItsLengthInHttp1AndIsNoticedInHttp2() {
        assertThat(said("long", "http")).containsExactly("", lie(10, 9));
        assertThat(said("long", "sse").get(0)).isEqualTo("Read 1 event (stopped: the server ended the stream)");
        assertThat(said("long", "sse").get(1)).startsWith("Reading the stream failed: " + lie(10, 9));
    }

    @Test
    void aRedirectLoopFailsARequestAndAStream() {
        for (String kind : List.of("http", "sse")) {
            assertThat(said("loop", kind)).hasSize(2).allMatch(error -> error.startsWith("Stopped after 10 redirects"));
        }
    }

    @Test
    void compressionThatIsCutShortOrABombIsNoticed() {
        assertThat(said("cut", "http")).containsOnly(CUT);
        assertThat(said("cut", "sse")).containsOnly(endedBy(CUT));
        assertThat(said("bomb", "http")).containsOnly("The response body is larger than 100 MB once decompressed");
        assertThat(said("bomb", "sse")).containsOnly(endedBy("A line of the stream is larger than 16 MB"));
    }

    @Test
    void theRunGoesOnAndFailsWithWholeReports() throws Exception {
        Document junit = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(project.dir().resolve("junit.xml").toFile());

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.beforeRecap()).isEmpty();
        assertThat(outcome.each("passed")).hasSize(40).endsWith("true", "true", "true", "true");
        assertThat(junit.getElementsByTagName("testcase").getLength()).isEqualTo(40);
        assertThat(junit.getElementsByTagName("error").getLength())
                .isEqualTo(outcome.problems().size());
    }
}
