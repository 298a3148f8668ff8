package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Http2Test {
    @Test
    void priorKnowledgeCarriesLargeBodiesStreamsAndFaults(@TempDir Path dir) {
        try (Peer server = Peer.start("http2-server.mjs")) {
            Project project = new Project(dir).file("big.bin", new byte[5 << 20]);
            Function<String, String> at = path ->
                    "url: " + server.url() + path + "\nsettings: {httpVersion: http2, stream: {maxEvents: 20000}}\n";
            project.request("Echo", at.apply("/echo") + "method: POST\nbody: {type: binary, file: big.bin}")
                    .request("Head", at.apply("/short") + "method: HEAD")
                    .request("Session", at.apply("/session") + """
                            scripts:
                              postResponse: |
                                pm.test("one connection, and a reason phrase", () => {
                                  pm.expect([pm.response.text(), pm.response.status]).to.eql(["1", "Created"]);
                                });
                            """)
                    .request("Events", at.apply("/events") + "kind: sse")
                    .request("Reconnect", at.apply("/echo") + "method: POST")
                    .request("Reset", at.apply("/reset"))
                    .request(
                            "Resets",
                            at.apply("/resets")
                                    + "scripts: {postResponse: \"pm.test('not sent again', () => pm.expect(pm.response.text()).to.equal('1'))\"}")
                    .request("Hang up", at.apply("/hangup") + "method: POST")
                    .request("Headers", at.apply("/headers"))
                    .request("Goodbye", at.apply("/goodbye"))
                    .request("After", at.apply("/echo") + "method: POST");
            Outcome outcome = project.json();
            assertThat(outcome.problems())
                    .satisfiesExactly(
                            reset -> assertThat(reset)
                                    .isEqualTo("Reset: The server reset the HTTP/2 stream (ENHANCE_YOUR_CALM)"),
                            hangUp -> assertThat(hangUp)
                                    .startsWith("Hang up: Server closed the connection without sending a response"),
                            headers -> assertThat(headers)
                                    .isEqualTo("Headers: The response headers are larger than 256 KB"));
            assertThat(outcome.each("size")).startsWith("" + (5 << 20), "0");
            assertThat(outcome.result(3).get("console").toString()).contains("Read 20000 events");
        }
    }
}
