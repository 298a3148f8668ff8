package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequestTest {
    private final Api api = new Api();
    private Project project;

    @BeforeEach
    void start(@TempDir Path dir) {
        project = new Project(dir);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void headersAreInheritedAndSentAsTypedInWireOrder() {
        project.file(
                "zorvik.yaml",
                "headers: [{key: X-Kept, value: root}, {key: x-level, value: root}, {key: ' X-Empty '}]");
        project.file(
                "requests/F/_folder.yaml", "auth: {type: bearer, token: t}\nheaders: [{key: X-Level, value: folder}]");
        project.request("F/A", """
                method: ' POST '
                url: '{{base}}/'
                headers:
                  - {key: X-LEVEL, value: a}
                  - {key: X-LEVEL, value: Zoë ✓}
                  - {key: X-Kept, value: off, enabled: false}
                  - {key: Content-Length, value: 99}
                  - {key: Transfer-Encoding, value: chunked}
                  - {key: Cookie, value: a=1}
                  - {key: Host, value: shop.test}
                body: {type: json, text: '{}'}
                """);
        assertThat(run().problems()).isEmpty();
        assertThat(api.seen()
                        .get(0)
                        .getHeaders()
                        .toString()
                        .replaceFirst("errand/.+", "errand/VERSION")
                        .lines())
                .containsExactly(
                        "Host: shop.test",
                        "X-Kept: root",
                        "X-Empty: ",
                        "X-LEVEL: a",
                        "X-LEVEL: Zoë ✓",
                        "Content-Type: application/json",
                        "Authorization: Bearer t",
                        "User-Agent: errand/VERSION",
                        "Accept: */*",
                        "Accept-Encoding: gzip, deflate, br, zstd",
                        "Content-Length: 2",
                        "Cookie: a=1");
    }

    @Test
    void theInnermostAuthCountsAndBeatsTheUrlsUserInfoButNotAHeader() {
        String withUser = "url: " + api.url().replace("//", "//a%40b:pw@") + "\n";
        project.file("zorvik.yaml", "auth: {type: bearer, token: root}")
                .request("Inherits", withUser)
                .request("None", withUser + "auth: {type: none}")
                .request("Header", withUser + "headers: [{key: authorization, value: mine}]");
        assertThat(run().problems()).isEmpty();
        assertThat(api.seen())
                .extracting(seen -> seen.getHeaders().values("Authorization").toString())
                .containsExactly("[Bearer root]", "[Basic YUBiOnB3]", "[mine]");
    }

    @Test
    void theReportedUrlHasItsPathParametersButIsNotNormalised() {
        project.request("A", """
                url: '{{base}}/:id/./:blank/:none?q={a b}&r=/:id#top'
                pathParams: [{key: id, value: no, enabled: false}, {key: id, value: 'x/y z'}, {key: blank, value: ''}]
                """);
        Outcome outcome = run();
        assertThat(outcome.each("url")).containsExactly(api.url() + "/x%2Fy%20z/./:blank/:none?q={a b}&r=/:id#top");
        assertThat(outcome.result(0).get("unresolved")).hasToString("[\":blank\",\":none\"]");
        assertThat(api.paths()).containsExactly("/x%2Fy%20z/:blank/:none?q={a%20b}&r=/:id");
    }

    @Test
    void aRequestThatCannotBeBuiltFailsWithoutBeingSent() throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(project.dir().resolve("big.bin").toFile(), "rw")) {
            file.setLength((100 << 20) + 1);
        }
        String post = "url: '{{base}}'\nmethod: POST\n";
        String advice =
                " in the URL is not defined. Select an environment that defines it with --env, or pass it with --var NAME=VALUE. Names are case-sensitive.";
        Map<String, String> cases = new LinkedHashMap<>();
        cases.put("url: ''", "URL is empty");
        cases.put("url: ws://127.0.0.1:" + api.port(), "Unsupported URL scheme 'ws' (use http or https)");
        cases.put("url: '{{nope}}/:id'\nbody: {type: json, text: '{{also}}'}", "{{also}}, {{nope}}" + advice);
        cases.put("url: 'http://127.0.0.1:{{ port }}/{{path}}'", "{{port}}" + advice);
        cases.put("url: '{{base}}'\nmethod: ' '", "HTTP method is empty");
        cases.put("url: '{{base}}'\nmethod: GET IT", "Invalid HTTP method 'GET IT'");
        cases.put(post + "headers: [{key: a b, value: c}]", "Invalid header name 'a b'");
        cases.put(
                post + "headers: [{key: A, value: \"b\\r\\nC: d\"}]",
                "Invalid value for header 'A' (line breaks are not allowed)");
        cases.put(
                post + "settings: {httpVersion: http3}",
                "HTTP/3 is not supported without --plugin http3. Add that, or set settings.httpVersion to auto, http1 or http2.");
        cases.put(post + "body: {type: binary}", "No file selected for the request body");
        cases.put(post + "body: {type: binary, file: gone.bin}", "Body file 'gone.bin': No such file or directory");
        cases.put(post + "body: {type: binary, file: big.bin}", "Body file 'big.bin' is larger than 100 MB");
        cases.put(
                post + "body: {type: graphql, graphql: {variables: '{} {}'}}",
                "GraphQL variables are not valid JSON: more text follows the value");
        cases.put(
                post + "body: {type: graphql, graphql: {variables: '{a: 1}'}}",
                "GraphQL variables are not valid JSON: syntax error at line 1, column 2");
        cases.keySet().forEach(yaml -> project.request("R" + yaml.hashCode(), yaml));
        assertThat(run().each("error")).containsExactlyElementsOf(cases.values());
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void filesMayReachTheSizeLimitsButNotPassThem() throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(project.dir().resolve("most.bin").toFile(), "rw")) {
            file.setLength(100 << 20);
        }
        String parts = "url: '{{base}}'\nbody: {type: multipart, multipart: ["
                + "{key: f, value: most.bin, file: true}, ".repeat(2);
        project.request("Fits", parts + "{key: next, file: true}]}").request("Over", parts + "{key: next, value: x}]}");
        assertThat(run().each("error"))
                .containsExactly(
                        "No file selected for the request body",
                        "The parts of the multipart body are larger than 200 MB together");
    }

    @Test
    void eachBodyTypeHasItsContentTypeAndBytes() {
        Map<String, String> cases = new LinkedHashMap<>();
        cases.put("{type: none, text: x}", "null ");
        cases.put("{type: json}", "application/json ");
        cases.put("{type: xml, text: <é/>}", "application/xml <é/>");
        cases.put("{type: text, text: a}", "text/plain a");
        cases.put("{type: text, text: a, contentType: text/csv}", "text/csv a");
        cases.put(
                "{type: formUrlencoded, form: [{key: a b, value: 'é+&~*'}, {key: off, enabled: false}, {key: c}]}",
                "application/x-www-form-urlencoded a+b=%C3%A9%2B%26%7E*&c=");
        cases.put("{type: binary, file: a.PNG}", "image/png pixels");
        cases.put(
                "{type: graphql, graphql: {query: '{ a(s: \"x\") }'}}",
                "application/json {\"query\":\"{ a(s: \\\"x\\\") }\"}");
        cases.put(
                "{type: graphql, graphql: {query: q, operationName: Q, variables: ' {\"n\": 12345678901234567890.0, \"m\": {{gone}}} '}}",
                "application/json {\"query\":\"q\",\"variables\":{\"n\": 12345678901234567890.0, \"m\": {{gone}}},\"operationName\":\"Q\"}");
        project.file("a.PNG", "pixels");
        cases.keySet()
                .forEach(body -> project.request("R" + body.hashCode(), "method: PUT\nurl: '{{base}}'\nbody: " + body));
        Outcome outcome = run();
        assertThat(outcome.problems()).isEmpty();
        assertThat(outcome.err()).isEmpty();
        assertThat(api.seen())
                .extracting(seen ->
                        seen.getHeader("Content-Type") + " " + seen.getBody().readUtf8())
                .containsExactlyElementsOf(cases.values());
        assertThat(api.seen().get(0).getHeader("Content-Length")).isEqualTo("0");
    }

    @Test
    void aMultipartBodyGetsABoundaryUnlessTheUserGaveOne() {
        String request = """
                method: POST
                url: '{{base}}'
                body:
                  type: multipart
                  multipart:
                    - {key: "a\\"\\nb", value: text}
                    - {key: up, value: docs/é.csv, file: true}
                """;
        project.file("docs/é.csv", "1,2")
                .request("Plain", request)
                .request("Typed", request + "headers: [{key: content-type, value: multipart/form-data}]")
                .request(
                        "Own",
                        request + "headers: [{key: Content-Type, value: 'multipart/form-data; boundary=\"own\"'}]");
        assertThat(run().problems()).isEmpty();
        assertThat(api.seen().subList(0, 2))
                .allSatisfy(seen -> assertThat(seen.getHeader("Content-Type"))
                        .matches("multipart/form-data; boundary=----errandBoundary[0-9a-f]{32}"));
        assertThat(api.seen())
                .hasSize(3)
                .allSatisfy(seen -> assertThat(seen.getBody().readUtf8()).isEqualTo("""
                --@
                Content-Disposition: form-data; name="a\\" b"

                text
                --@
                Content-Disposition: form-data; name="up"; filename="é.csv"
                Content-Type: text/csv

                1,2
                --@--
                """.replace("\n", "\r\n")
                        .replace("@", seen.getHeader("Content-Type").replaceAll(".*=|\"", ""))));
    }

    @Test
    void aPlainRunLoadsNoTlsHttp2ProxyOrDecoderClass() {
        project.request("A", "url: " + api.url());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Outcome outcome = Project.await(project.exec(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.errand.cli.Main",
                "run",
                "."));
        assertThat(outcome.code()).isZero();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).contains("io.netty.handler.codec.http.HttpResponseDecoder");
        assertThat(outcome.out().lines())
                .filteredOn(
                        line -> line.matches(
                                ".*\\] (sun.security.ssl|io.netty.handler.(ssl|proxy|codec.http2)|org.brotli|com.github.luben|java.util.zip.GZIP).*"))
                .isEmpty();
    }

    private Outcome run() {
        return project.json("--var", "base=" + api.url());
    }
}
