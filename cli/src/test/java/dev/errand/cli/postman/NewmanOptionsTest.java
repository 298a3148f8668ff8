package dev.errand.cli.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class NewmanOptionsTest {
    private final Api api = new Api();
    private Project project;

    static String[] command(String collection, String... options) {
        return Stream.concat(Stream.of("run", collection), Stream.of(options)).toArray(String[]::new);
    }

    @BeforeEach
    void create(@TempDir Path dir) {
        project = new Project(dir);
        collection(api.url() + "/{{a}}", "{}");
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    private void collection(String url, String behavior) {
        project.file("c.json", """
                {"item": [{"name": "Orders", "item": [{"name": "List", "request": "%s"}]}],
                 "protocolProfileBehavior": %s}""".formatted(url, behavior));
    }

    private Outcome run(String options) {
        return project.errand(command("c.json", options.split(" ")));
    }

    private List<String> files(String folder) throws IOException {
        try (Stream<Path> files = Files.list(project.dir().resolve(folder))) {
            return files.map(file -> file.getFileName().toString().replaceAll("-[-\\d]+", "-TIME"))
                    .toList();
        }
    }

    @Test
    void reportsGoUnderNewmanOrToTheirExportPaths() throws IOException {
        Outcome outcome = run("-r cli,json,junit");
        run("--reporters junit,json --reporter-junit-export a/b/r.xml --reporter-json-export a");

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).contains("List");
        assertThat(files("newman"))
                .containsExactlyInAnyOrder("newman-run-report-TIME.json", "newman-run-report-TIME.xml");
        assertThat(project.read("a/b/r.xml")).contains("<testcase ");
        assertThat(files("a")).containsExactlyInAnyOrder("b", "newman-run-report-TIME.json");
    }

    @Test
    void htmlextraGivesOurOwnHtmlReport() {
        Outcome outcome = run("-r htmlextra --reporter-htmlextra-export r.html");

        assertThat(outcome.err()).contains("warning: -r htmlextra writes errand's own HTML report");
        assertThat(project.read("r.html")).containsIgnoringCase("<!doctype html>");
    }

    @Test
    void anExportedEnvironmentKeepsItsIdentityAndSecretsAndIsReadBack() {
        project.file("e.json", """
                {"id": "e1", "name": "CI", "values": [
                  {"key": "token", "value": "t", "type": "secret"}, {"key": "old", "value": 1, "enabled": false}]}""");
        run("--environment e.json --env-var a=é\"x --export-environment e.json --export-globals out/g.json");
        run("-e e.json -g out/g.json");

        JsonNode exported = JsonMapper.shared().readTree(project.read("e.json"));
        assertThat(exported.get("id").asString() + exported.get("name").asString())
                .isEqualTo("e1CI");
        assertThat(exported.get("_postman_variable_scope").asString()).isEqualTo("environment");
        assertThat(exported.get("values").valueStream().map(JsonNode::toString))
                .containsExactly(
                        "{\"type\":\"secret\",\"value\":\"t\",\"key\":\"token\",\"enabled\":true}",
                        "{\"type\":\"any\",\"value\":1,\"key\":\"old\",\"enabled\":false}",
                        "{\"type\":\"any\",\"value\":\"é\\\"x\",\"key\":\"a\",\"enabled\":true}");
        assertThat(api.paths()).containsExactly("/%C3%A9%22x", "/%C3%A9%22x");
    }

    @Test
    void anExportChangesOnlyTheRowThatCountsAndASwitchedOffRowThatCountsIsNamed() {
        project.file("e.json", """
 {"values": [{"key": "a", "value": "1"}, {"key": "a", "value": "2", "enabled": false, "description": "d"},
 {"key": "a", "value": "3", "disabled": true}, {"key": "gone", "value": "4"}]}""").file("c.json", """
 {"collection": {"variable": [{"key": "v", "value": "old"}], "item": [{"request": "%s", "response": [{"code": 200}],
 "event": [{"listen": "test", "script": {"exec":
 "pm.environment.set('a', 'new'); pm.environment.unset('gone'); pm.collectionVariables.set('v', [7])"}}]}]}}""".formatted(api.url()));

        Outcome outcome = run("-e e.json --export-environment e.json --export-collection out/c.json");

        assertThat(outcome.err())
                .startsWith("warning: e.json:1:41: The variable 'a' is switched off, but takes effect");
        JsonNode rows = JsonMapper.shared().readTree(project.read("e.json")).get("values");
        assertThat(rows.findValuesAsString("value")).containsExactly("1", "new", "3");
        assertThat(rows.get(1).toString()).endsWith("\"enabled\":false,\"description\":\"d\"}");
        JsonNode collection = JsonMapper.shared().readTree(project.read("out/c.json"));
        assertThat(collection.at("/variable/0/value")).hasToString("[7]");
        assertThat(collection.at("/item/0/response/0/code")).hasToString("200");
        assertThat(project.errand("run", "out/c.json").code()).isZero();
    }

    @Test
    void whatIsPrintedFollowsNewmansOptions() {
        project.file("c.json", """
 {"item": [{"name": "List", "request": "%s", "event": [{"listen": "test", "script": {"exec":
 "console.log('hello'); pm.test('good', () => {}); pm.test('bad', () => { throw Error('no') })"}}]}]}""".formatted(api.url()));

        Outcome silent = run("-r cli --silent");
        assertThat(silent.out() + silent.err()).isEmpty();
        assertThat(silent.code()).isOne();
        Outcome plain = run(
                "-r cli --disable-unicode --reporter-cli-no-success-assertions --reporter-cli-no-summary --reporter-cli-show-timestamps");
        assertThat(plain.out()).matches("[-\\d]+T[:\\d]+Z x GET +List .*\n    x bad - .*no\n");
        assertThat(plain.err()).startsWith("[List] log: hello\n");
        Outcome totals = run(
                "-r cli --reporter-cli-no-assertions --reporter-cli-no-console --reporter-cli-no-banner --reporter-cli-no-failures");
        assertThat(totals.out()).contains("Requests").doesNotContain("List");
        assertThat(totals.err()).isEmpty();
        assertThat(run("--silent --json").each("name")).containsExactly("List");
    }

    @Test
    void filesAreFetchedFromUrlsWithoutTheApiKey() throws IOException {
        Map<String, String> served = Map.of(
                "/c", "{\"collection\": {\"item\": [{\"request\": \"" + api.url() + "/{{e}}{{g}}{{d}}\"}]}}",
                "/e", "{\"environment\": {\"values\": [{\"key\": \"e\", \"value\": \"E\"}]}}",
                "/g", "[{\"key\": \"g\", \"value\": \"G\"}]",
                "/d", "d\n1\n2\n",
                "/page", "\n<!doctype html>");
        try (Api files = new Api(request -> {
            String path = request.getRequestUrl().encodedPath();
            return served.containsKey(path)
                    ? new MockResponse().setBody(served.get(path))
                    : new MockResponse()
                            .setResponseCode(path.equals("/private") ? 401 : 302)
                            .setHeader("Location", path.equals("/loop") ? "loop" : "../c");
        })) {
            project.file("tmp/kept", "").env("TMPDIR", "tmp");
            String url = files.url();
            Outcome outcome = project.errand(
                    "run",
                    url + "/old/c?key=hunter2",
                    "-e",
                    url + "/e",
                    "-g",
                    url + "/g",
                    "-d",
                    url + "/d",
                    "--postman-api-key",
                    "hunter2");

            assertThat(outcome.err()).isEmpty();
            assertThat(api.paths()).containsExactly("/EG1", "/EG2");
            assertThat(files.seen()).noneMatch(request -> request.getHeader("X-Api-Key") != null);
            assertThat(files("tmp")).containsExactly("kept");
            collection("ftp://nowhere", "{}");
            assertThat(run("-e " + url + "/e?sig=hunter2 --json --exchanges all")
                            .out())
                    .contains("errand run c.json")
                    .doesNotContain("hunter2");
            Map.of(
                            "/private",
                            "the server answered 401",
                            "/page",
                            "the answer is a web page",
                            "/loop",
                            "there are more than 10 redirects")
                    .forEach((path, cause) -> assertThat(
                                    run("-e " + url + path + "?key=hunter2").err())
                            .startsWith("error: Could not fetch the environment from " + url + path + ": " + cause));
            assertThat(files.paths())
                    .filteredOn(path -> path.startsWith("/loop"))
                    .hasSize(11);
        }
    }

    @Test
    void aRequestsOwnProxyIsUsedForItAloneEvenOnLoopback() throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<List<String>> head = CompletableFuture.supplyAsync(
                    () -> {
                        try (Socket client = proxy.accept()) {
                            List<String> lines = new BufferedReader(
                                            new InputStreamReader(client.getInputStream(), UTF_8))
                                    .lines()
                                    .takeWhile(line -> !line.isEmpty())
                                    .toList();
                            client.getOutputStream().write("HTTP/1.1 204 No Content\r\n\r\n".getBytes(UTF_8));
                            return lines;
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    },
                    task -> new Thread(task).start());
            project.file("c.json", """
 {"item": [{"request": "%1$s/before"}, {"request": {"url": "%1$s/own", "proxy":
 {"host": "127.0.0.1", "port": %2$d, "authenticate": true, "username": "u", "password": "{{p}}"}}},
 {"request": {"url": "%1$s/off", "proxy": {"host": "127.0.0.1", "port": %2$d, "disabled": true}}}]}""".formatted(api.url(), proxy.getLocalPort()));

            assertThat(run("--env-var p=@ --json").each("status")).containsExactly("200", "204", "200");
            assertThat(head.join()).contains("GET " + api.url() + "/own HTTP/1.1", "Proxy-Authorization: Basic dTpA");
        }
    }

    @Test
    void anExportThatCannotBeWrittenIsExitTwo() {
        Outcome outcome = run("-x --export-globals c.json/g.json");

        assertThat(outcome.err()).contains("error: ", "c.json/g.json");
        assertThat(outcome.code()).isEqualTo(2);
    }

    @Test
    void anOptionThatIsNotHonouredIsNamedInAWarning() {
        for (String option : List.of(
                "--timeout 9000",
                "--reporter-teamcity-name a",
                "--reporter-htmlextra-darkTheme -k",
                "--reporter-json-export r.json")) {
            Outcome outcome = run(option);
            assertThat(outcome.err()).startsWith("warning: " + option.split(" ", -1)[0] + " ");
            assertThat(outcome.code()).isZero();
        }
        assertThat(run("-r teamcity").err()).startsWith("warning: There is no reporter 'teamcity'");
        project.file(".newmanrc", "{}");
        assertThat(run("-k").err()).startsWith("warning: .newmanrc is ignored");
    }

    @Test
    void anOptionThatWouldChangeTheRunIsRefusedBeforeAnythingIsSent() {
        for (String option : List.of(
                "--working-dir gone",
                "--ssl-client-cert a --cert b",
                "--no-insecure-file-read --allow-outside-files")) {
            Outcome outcome = run("-x " + option);
            assertThat(outcome.err()).startsWith("error: " + option.split(" ", -1)[0] + " ");
            assertThat(outcome.code()).isEqualTo(2);
        }
        assertThat(run("--folder Order").err()).contains("Folder 'Order' not found (did you mean 'Orders'?)");
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void newmansOwnOptionsAreRefusedForAWorkspace() {
        Outcome outcome = project.request("Ping", "url: " + api.url()).run("--env-var", "a=1");

        assertThat(outcome.err()).startsWith("error: ").contains("--env-var");
        assertThat(outcome.code()).isEqualTo(2);
    }

    @Test
    void aFolderMayBeNamedByItsPathAndColourByNewmansWords() {
        assertThat(run("--folder Orders/List --color on").out()).contains("List", "\u001b[");
        assertThat(run("--color off").out()).contains("List").doesNotContain("\u001b[");
    }

    @Test
    void certificatesAndStrictSslWorkAsInNewman() throws IOException {
        HeldCertificate server = new HeldCertificate.Builder()
                .addSubjectAlternativeName("127.0.0.1")
                .build();
        HeldCertificate client = new HeldCertificate.Builder().build();
        HandshakeCertificates tls = new HandshakeCertificates.Builder()
                .heldCertificate(server)
                .addTrustedCertificate(client.certificate())
                .build();
        project.file("pem/ca", server.certificatePem())
                .file("pem/cert", client.certificatePem())
                .file("pem/key", client.privateKeyPkcs8Pem());
        String identity = "--working-dir pem --ssl-client-cert cert --ssl-client-key key";
        try (Api secure = new Api(request -> Api.json("{}"), mock -> {
            mock.useHttps(tls.sslSocketFactory(), false);
            mock.requireClientAuth();
        })) {
            String url = "https://127.0.0.1:" + secure.port();
            collection(url, "{}");
            assertThat(run(identity + " --ssl-extra-ca-certs ca").code()).isZero();
            assertThat(run(identity + " -k").code()).isZero();
            assertThat(run(identity).code()).isEqualTo(1);
            assertThat(run("-k").code()).isEqualTo(1);
            collection(url, "{\"strictSSL\": false}");
            assertThat(run(identity).code()).isZero();
            collection(url, "{\"strictSSL\": true}");
            assertThat(run(identity + " -k").code()).isEqualTo(1);
        }
    }
}
