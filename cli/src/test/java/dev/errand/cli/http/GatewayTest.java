package dev.errand.cli.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GatewayTest {
    /** Answers in Latin-1, and tells in the body what it got. */
    private static final String SERVER = """
            const pem = require("fs").readFileSync("server.pem");
            const server = require("http2").createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, (req, res) => {
              if (req.url === "/old" && req.stream) return req.stream.on("error", () => {}).close(13);
              if (req.url === "/") res.writeHead(302, { location: "/caf\\xe9", "set-cookie": ["a=Jos\\xe9", "b=\\xc3\\xa9"] });
              else res.writeHead(200, { "content-disposition": "attachment; filename=Jos\\xe9.txt" });
              res.end(Buffer.from(req.httpVersion + " " + req.url + " " + escape(req.headers.cookie)));
            }).listen(0, "127.0.0.1", () => console.log(server.address().port));
            """;

    @Test
    void headerBytesSurviveInBothVersionsAndAutoFallsBackWhenTold(@TempDir Path dir) throws IOException {
        HeldCertificate own = Pki.issue("127.0.0.1").build();
        Project project = new Project(dir).file("server.pem", own.privateKeyPkcs8Pem() + own.certificatePem());
        Process server = project.exec("node", "-e", SERVER);
        try (BufferedReader out = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8))) {
            String url = "url: https://127.0.0.1:" + out.readLine();
            Outcome outcome = project.request("New", url + expecting("2.0 /caf%E9"))
                    .request("Told", url + "/old\nmethod: POST" + expecting("1.1 /old"))
                    .request("Old", url + expecting("1.1 /caf%E9"))
                    .json("-k");
            assertThat(outcome.problems()).isEmpty();
            assertThat(outcome.summary().get("testsPassed").asInt()).isEqualTo(3);
        } finally {
            server.destroy();
        }
    }

    @Test
    void theLauncherAcceptsCertificatesUpToTheirLimit(@TempDir Path dir) throws IOException {
        List<String> errors = new ArrayList<>();
        for (int kilobytes : List.of(255, 256)) {
            HeldCertificate.Builder large = Pki.issue("127.0.0.1");
            for (int i = 0; i < kilobytes * 16; i++) {
                large.addSubjectAlternativeName("n%056d.test".formatted(i));
            }
            HeldCertificate own = large.build();
            Project project = new Project(dir).file("server.pem", own.privateKeyPkcs8Pem() + own.certificatePem());
            Process server = project.exec("node", "-e", SERVER);
            try (BufferedReader out = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8))) {
                project.request("A", "url: https://127.0.0.1:" + out.readLine());
                errors.addAll(project.launch("run", ".", "--json", "-k").each("error"));
            } finally {
                server.destroy();
            }
        }
        assertThat(errors.get(0)).isEmpty();
        assertThat(errors.get(1)).endsWith("than errand accepts.");
    }

    private static String expecting(String request) {
        return """

                scripts:
                  postResponse: |
                    pm.test("bytes", () => pm.expect([pm.response.text(), pm.cookies.get("a"), pm.response.contentInfo().fileName])
                      .to.eql(["%s %s", "José", "José.txt"]));
                """.formatted(request, "a%3DJos%E9%3B%20b%3D%C3%A9");
    }
}
