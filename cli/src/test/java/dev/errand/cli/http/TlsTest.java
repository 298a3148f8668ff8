package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import okhttp3.Protocol;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
    private final List<Api> servers = new ArrayList<>();
    private Project project;

    @BeforeEach
    void start(@TempDir Path dir) {
        project = new Project(dir)
                .file(
                        "ca.pem",
                        "\uFEFFOur CA\r\n" + Pki.AUTHORITY.certificatePem().replace("\n", "\r\n"));
    }

    @AfterEach
    void stop() throws IOException {
        for (Api server : servers) {
            server.close();
        }
    }

    @Test
    void anUnknownAuthorityIsTrustedThroughCacertOrInsecureUnlessTheRequestInsists() {
        Api api = serve(Pki.https(Pki.issue("127.0.0.1")));
        project.request("Plain", "url: " + api.url())
                .request("Insists", "url: " + api.url() + "\nsettings: {verifyTls: true}");
        assertThat(project.json().each("error"))
                .hasSize(2)
                .allSatisfy(error -> assertThat(error)
                        .startsWith("TLS handshake with 127.0.0.1 failed: ")
                        .contains(". The certificate is not trusted.", "--cacert", "--insecure"));
        assertThat(project.json("--cacert", "ca.pem").each("status")).containsExactly("200", "200");
        assertThat(project.json("-k").each("status")).containsExactly("200", "");
    }

    @Test
    void aWrongNameOrAnExpiredCertificateIsNamedAndInsecureSkipsBoth() {
        project.request(
                        "Name",
                        "url: " + serve(Pki.https(Pki.issue("shop.test"))).url())
                .request(
                        "Old",
                        "url: "
                                + serve(Pki.https(Pki.issue("127.0.0.1").validityInterval(1000, 2000)))
                                        .url());
        List<String> errors = project.json("--cacert", "ca.pem").each("error");
        assertThat(errors.get(0)).endsWith(". The certificate does not match the host name.");
        assertThat(errors.get(1)).endsWith(". The certificate has expired.");
        assertThat(project.json("--insecure").each("status")).containsExactly("200", "200");
    }

    @Test
    void aClientCertificateIsPresentedWithAKeyInAnyPemForm() throws GeneralSecurityException {
        KeyPairGenerator keys = KeyPairGenerator.getInstance("RSA");
        keys.initialize(1024); // A longer key takes seconds to find.
        Api api = serve(Pki.https(Pki.issue("127.0.0.1")).andThen(MockWebServer::requireClientAuth));
        HeldCertificate rsa = Pki.issue("rsa").keyPair(keys.generateKeyPair()).build();
        HeldCertificate ec = Pki.issue("ec").build();
        project.request("A", "url: " + api.url())
                .file("rsa.pem", rsa.certificatePem())
                .file("pkcs1.pem", rsa.privateKeyPkcs1Pem())
                .file("ec.pem", ec.certificatePem())
                .file("sec1.pem", sec1(ec))
                .file("both.pem", ec.privateKeyPkcs8Pem() + ec.certificatePem());
        assertThat(project.json("-k").code()).isEqualTo(1);
        assertThat(project.json("-k", "--cert", "rsa.pem", "--key", "pkcs1.pem").problems())
                .isEmpty();
        assertThat(project.json("-k", "--cert", "ec.pem", "--key", "sec1.pem").problems())
                .isEmpty();
        assertThat(project.json("-k", "--cert", "both.pem").problems()).isEmpty();
        assertThat(api.seen())
                .extracting(
                        seen -> (Object) seen.getHandshake().peerCertificates().get(0))
                .containsExactly(rsa.certificate(), ec.certificate(), ec.certificate());
    }

    @Test
    void aServerThatLeavesTheChoiceGetsChaCha20() throws IOException {
        HeldCertificate own = Pki.issue("127.0.0.1").build();
        project.file("server.pem", own.privateKeyPkcs8Pem() + own.certificatePem());
        Process server = project.exec("node", "-e", """
                const pem = require("fs").readFileSync("server.pem");
                const server = require("https").createServer(
                  { key: pem, cert: pem, honorCipherOrder: false },
                  (request, response) => response.end(request.socket.getCipher().name));
                server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
                """);
        try {
            project.request("A", """
                    url: https://127.0.0.1:%s
                    scripts: {postResponse: 'throw pm.response.text()'}
                    """.formatted(server.inputReader().readLine()));
            assertThat(project.run("--cacert", "ca.pem").out()).contains("TLS_CHACHA20_POLY1305_SHA256");
        } finally {
            server.destroy();
        }
    }

    @Test
    void aBadNetworkOptionStopsTheStart() {
        Api api = serve(server -> {});
        String pem = Pki.AUTHORITY.certificatePem();
        project.request("A", "url: " + api.url())
                .file("other.pem", Pki.issue("x").build().privateKeyPkcs8Pem())
                .file("locked.pem", "-----BEGIN ENCRYPTED PRIVATE KEY-----\n")
                .file("most.pem", pem + " ".repeat((10 << 20) - pem.length()))
                .file("huge.pem", new byte[(10 << 20) + 1]);
        Map.of(
                        "--cacert gone.pem", "--cacert gone.pem: No such file or directory",
                        "--cacert huge.pem", "--cacert huge.pem: the file is larger than 10 MB",
                        "--cacert other.pem", "--cacert other.pem: the file holds no PEM certificate",
                        "--cert most.pem", "--cert most.pem: the file holds no PEM private key",
                        "--cert ca.pem --key other.pem",
                                "--key other.pem: the private key does not belong to the certificate",
                        "--cert ca.pem --key locked.pem", "--key locked.pem: the private key is encrypted",
                        "--key other.pem", "--key needs --cert",
                        "--proxy ftp://127.0.0.1", "--proxy must be an http:// or socks5:// URL")
                .forEach((options, message) -> {
                    Outcome outcome = project.run(options.split(" ", -1));
                    assertThat(outcome.err()).startsWith("error: " + message);
                    assertThat(outcome.code()).isEqualTo(2);
                });
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void theAuthoritiesOfSslCertFileAreTrustedAndAFileThatIsMissingDrawsAWarning() {
        project.request("A", "url: " + serve(Pki.https(Pki.issue("127.0.0.1"))).url())
                .request(
                        "Name",
                        "url: " + serve(Pki.https(Pki.issue("shop.test"))).url());
        Outcome named = project.env("SSL_CERT_FILE", "ca.pem").json();
        assertThat(named.each("status")).containsExactly("200", "");
        assertThat(named.each("error").get(1)).endsWith("The certificate does not match the host name.");
        assertThat(named.err()).isEmpty();

        Outcome missing = project.env("SSL_CERT_FILE", "gone.pem").json();
        assertThat(missing.each("error"))
                .hasSize(2)
                .allMatch(error -> error.contains("The certificate is not trusted"));
        assertThat(missing.err().lines()).singleElement().asString().contains("SSL_CERT_FILE gone.pem: No such file");
    }

    /** The server is Node's, since the JDK's refuses a client that names such a host. */
    @Test
    void aHostWithAnUnderscoreIsCheckedLikeAnyOtherForHttpsAndWss(@TempDir Path dir) throws IOException {
        HeldCertificate own = Pki.issue("My_Service.localhost")
                .addSubjectAlternativeName("*.shop.localhost")
                .addSubjectAlternativeName("*.localhost")
                .build();
        Path pem = Files.writeString(dir.resolve("server.pem"), own.certificatePem() + own.privateKeyPkcs8Pem());
        try (Peer server = Peer.start("websocket-server.mjs", pem.toString())) {
            List<String> hosts = List.of("my_service", "my_api.shop", "my_other", "a.my_api.shop");
            hosts.forEach(host -> project.request(host, "url: https://" + host + ".localhost:" + server.port()));
            project.request(
                    "Socket",
                    "kind: websocket\nurl: wss://my_service.localhost:" + server.port()
                            + "/greet\nwebsocket: {onConnect: [{type: wait, pattern: hello}]}");

            Outcome trusted = project.json("--plugin", "websocket", "--cacert", "ca.pem");
            assertThat(trusted.each("status")).containsExactly("200", "200", "", "", "101");
            assertThat(trusted.problems())
                    .hasSize(2)
                    .allMatch(problem -> problem.endsWith("does not match the host name."));
            assertThat(project.json("--plugin", "websocket").each("error"))
                    .hasSize(5)
                    .allMatch(error -> error.contains("The certificate is not trusted"));
        }
    }

    @Test
    void theVersionSettingDecidesWhatIsOfferedAndAccepted() {
        Api both = serve(Pki.https(Pki.issue("127.0.0.1")));
        Api old = serve(
                Pki.https(Pki.issue("127.0.0.1")).andThen(server -> server.setProtocols(List.of(Protocol.HTTP_1_1))));
        for (String version : List.of("auto", "http1", "http2")) {
            String rest = "\nheaders: [{key: Connection, value: keep-alive}]\nsettings: {httpVersion: " + version + "}";
            project.request("Both " + version, "url: " + both.url() + rest)
                    .request("Old " + version, "url: " + old.url() + rest);
        }
        assertThat(project.json("-k").problems()).containsExactly("Old http2: Server did not agree to HTTP/2 (ALPN)");
        assertThat(both.seen())
                .extracting(seen -> seen.getHeader(":scheme") + " " + seen.getHeader("Connection"))
                .containsExactly("https null", "null keep-alive", "https null");
    }

    private Api serve(Consumer<MockWebServer> setUp) {
        servers.add(new Api(request -> new MockResponse(), setUp));
        return servers.get(servers.size() - 1);
    }

    /** The SEC1 structure is the last field of a P-256 key's PKCS#8 form. */
    private static String sec1(HeldCertificate certificate) {
        byte[] pkcs8 = certificate.keyPair().getPrivate().getEncoded();
        String key = Base64.getMimeEncoder().encodeToString(Arrays.copyOfRange(pkcs8, 28, pkcs8.length));
        return "-----BEGIN EC PRIVATE KEY-----\n" + key + "\n-----END EC PRIVATE KEY-----\n";
    }

    @Test
    void namingACertificateInCacertDoesNotLiftItsDates() {
        long tomorrow = System.currentTimeMillis() + 86_400_000;
        HeldCertificate.Builder old = new HeldCertificate.Builder()
                .addSubjectAlternativeName("127.0.0.1")
                .validityInterval(1000, 2000);
        HeldCertificate.Builder early = new HeldCertificate.Builder()
                .addSubjectAlternativeName("127.0.0.1")
                .validityInterval(tomorrow, tomorrow + 1000);
        HeldCertificate authority = new HeldCertificate.Builder()
                .certificateAuthority(0)
                .validityInterval(1000, 2000)
                .build();
        StringBuilder trusted = new StringBuilder(authority.certificatePem());
        int number = 0;
        for (HeldCertificate own : List.of(old.build(), early.build())) {
            trusted.append(own.certificatePem());
            project.request("Own " + number++, "url: " + serve(Pki.https(own)).url());
        }
        project.file("named.pem", trusted.toString())
                .request(
                        "Signed",
                        "url: "
                                + serve(Pki.https(Pki.issue("127.0.0.1").signedBy(authority)))
                                        .url());
        assertThat(project.json("--cacert", "named.pem").each("error"))
                .map(error -> error.substring(error.lastIndexOf("The certificate ") + "The certificate ".length()))
                .containsExactly("has expired.", "is not valid yet.", "has expired.");
    }

    @Test
    void onlyInACollectionTheHostHeaderNamesTheServer() {
        Api api = serve(Pki.https(Pki.issue("shop.test")));
        String item =
                "{\"request\": {\"url\": \"" + api.url() + "\", \"header\": [{\"key\": \"Host\", \"value\": \"%s\"}]}}";
        String items = item.formatted("Shop.test:8443") + "," + item.formatted("other.test");
        project.file("c.json", "{\"info\": {\"name\": \"c\"}, \"item\": [" + items + "]}")
                .request("A", "url: " + api.url() + "\nheaders: [{key: Host, value: shop.test}]");
        assertThat(project.errand("run", "c.json", "--json", "--cacert", "ca.pem")
                        .each("status"))
                .containsExactly("200", "");
        assertThat(project.json("--cacert", "ca.pem").each("status")).containsExactly("");
    }
}
