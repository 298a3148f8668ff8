package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.List;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientCertificatesTest {
    private static final String PHRASE = "öwn phrase";
    private static final String LOCK = """
            const fs = require("fs"), key = require("crypto").createPrivateKey(fs.readFileSync("ada.key"));
            for (const type of ["pkcs8", "sec1"]) for (const cipher of ["aes-256-cbc", "des-ede3-cbc"])
              fs.writeFileSync(`${type}-${cipher}`, key.export({ type, format: "pem", cipher, passphrase: "\\xf6wn phrase" }));""";

    private final Api api = new Api(
            request -> Api.json("{}"), Pki.https(Pki.issue("127.0.0.1")).andThen(MockWebServer::requestClientAuth));
    private Project project;

    @BeforeEach
    void create(@TempDir Path dir) throws Exception {
        HeldCertificate ada = Pki.issue("a").commonName("ada").build();
        HeldCertificate bob = Pki.issue("b").commonName("bob").build();
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry(
                "bob", bob.keyPair().getPrivate(), "p12".toCharArray(), new Certificate[] {bob.certificate()});
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        store.store(bytes, "p12".toCharArray());
        project = new Project(dir)
                .file("ca.pem", Pki.AUTHORITY.certificatePem())
                .file("ada.pem", ada.certificatePem())
                .file("ada.key", ada.privateKeyPkcs8Pem())
                .file("bob.p12", bytes.toByteArray())
                .request("a", "url: " + api.url() + "/a");
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    private List<String> clients() {
        return api.seen().stream()
                .map(request -> String.valueOf(request.getHandshake().peerPrincipal()))
                .toList();
    }

    @Test
    void aPassphraseOpensEachKindOfKeyAndAWrongOneIsNamed() {
        assertThat(Project.await(project.exec("node", "-e", LOCK)).err()).isEmpty();
        for (String key : List.of("pkcs8-aes-256-cbc", "pkcs8-des-ede3-cbc", "sec1-aes-256-cbc", "sec1-des-ede3-cbc")) {
            project.run("-k", "--cert", "ada.pem", "--key", key, "--ssl-client-passphrase", PHRASE);
            assertThat(project.run("--cert", "ada.pem", "--key", key, "--ssl-client-passphrase", "x")
                            .err())
                    .isEqualTo("error: --key " + key + ": the passphrase does not open the private key\n");
        }
        assertThat(project.run("--cert", "bob.p12").err())
                .contains("--cert bob.p12: the PKCS#12 file is encrypted", "ERRAND_KEY_PASSPHRASE");
        assertThat(project.env("ERRAND_KEY_PASSPHRASE", "x")
                        .run("--cert", "bob.p12")
                        .err())
                .contains("the passphrase does not open");
        project.env("ERRAND_KEY_PASSPHRASE", "p12").run("-k", "--cert", "bob.p12");

        assertThat(clients()).containsExactly("CN=ada", "CN=ada", "CN=ada", "CN=ada", "CN=bob");
    }

    @Test
    void aListGivesEachUrlTheFirstCertificateThatMatches() {
        project.request("b", "url: " + api.url() + "/b/1")
                .request("c", "url: " + api.url() + "/c")
                .file("list.json", """
                [{"matches": ["https://127.0.0.1/*", "https://*.0.1:*/a"], "cert": {"src": "ada.pem"}, "key": {"src": "ada.key"}},
                 {"matches": ["https://127.0.0.1:%d/b/*", "*://*:*/a", "shop"], "pfx": {"src": "bob.p12"}, "passphrase": "p12"}]""".formatted(api.port()));

        Outcome outcome = project.run("-k", "--ssl-client-cert-list", "list.json");

        assertThat(clients()).containsExactly("CN=ada", "CN=bob", "null");
        assertThat(outcome.err()).matches("warning: list.json:2:\\d+: This entry of 'matches' matches no URL.*\n");
        project.file("list.json", "[{\"matches\": [], \"cert\": {\"src\": \"gone\"}}]");
        assertThat(project.run("--ssl-client-cert-list", "list.json").err())
                .startsWith("error: list.json:1:34: gone: No such file");
    }

    @Test
    void aCollectionTrustsNodesAuthoritiesAndARequestMayHaveItsOwnCertificate() {
        project.env("NODE_EXTRA_CA_CERTS", "ca.pem").file("inner/x", "").file("c.json", """
                {"item": [{"request": {"url": "%1$s", "certificate": {"cert": {"src": "ada.pem"}, "key": {"src": "ada.key"}}}},
                  {"request": "%1$s"},
                  {"request": {"url": "%1$s", "certificate": {"pfx": {"src": "../bob.p12"}, "passphrase": "p12"}}}]}""".formatted(api.url()));

        assertThat(project.errand("run", "c.json").err()).contains("There is no file '../bob.p12'");
        assertThat(clients()).containsExactly("CN=ada", "null", "null");
        assertThat(project.errand("run", "c.json", "--working-dir", "inner", "--json")
                        .each("error")
                        .get(2))
                .contains("--allow-outside-files");
        project.errand("run", "c.json", "--working-dir", "inner", "--allow-outside-files");
        assertThat(clients()).endsWith("CN=bob");
        assertThat(project.json().each("error").get(0)).contains("not trusted");
    }
}
