package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsInReportsTest {
    private final Api api = new Api(request -> Api.json("{\"token\": \"fresh-token\", \"note\": \"response-body\"}")
            .setHeader("X-Note", "response-header"));
    private Project project;

    @BeforeEach
    void declareSecrets(@TempDir Path dir) {
        project = new Project(dir).file("environments/ci.yaml", """
                        variables:
                          - {key: three, value: zqj, secret: true}
                          - {key: two, value: zq, secret: true}
                        """).file("zorvik.yaml", """
                        variables:
                          - {key: apiKey, secret: true}
                          - {key: token, secret: true}
                        """);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void urlsShowNamesInPlaceOfSecretsAndNoReportHoldsHeadersOrBodies() {
        project.request(
                        "Log in",
                        """
                        method: POST
                        auth: {type: apiKey, key: key, value: '{{apiKey}}', location: query}
                        headers: [{key: X-Note, value: request-header}]
                        body: {type: text, text: request-body}
                        """
                                + get(
                                        api.url() + "/{{three}}?pin={{two}}",
                                        "pm.collectionVariables.set('token', pm.response.json().token);"))
                .request("Me", get(api.url() + "/me?t={{token}}"));
        Outcome run = run("--var", "apiKey=a/b&c=d");

        assertThat(api.paths()).containsExactly("/zqj?pin=zq&key=a%2Fb%26c%3Dd", "/me?t=fresh-token");
        assertThat(run.each("url"))
                .containsExactly(api.url() + "/{{three}}?pin=zq&key={{apiKey}}", api.url() + "/me?t={{token}}");
        assertThat(reports(run))
                .allSatisfy(report -> assertThat(report)
                        .doesNotContain("/zqj", "a%2Fb", "a/b&", "fresh-token")
                        .doesNotContain("request-header", "request-body", "response-header", "response-body"));
        assertThat(project.read("html")).doesNotContain("/zqj", "a%2Fb", "a/b&", "fresh-token", "response-body");
    }

    @Test
    void whatScriptsWriteStaysAsWrittenUnlessAllIsMasked() {
        project.request("Careless", get(api.url(), """
                const secret = pm.variables.get("apiKey");
                console.log(secret);
                pm.test("uses " + secret, () => { throw new Error("bad " + secret); });
                """));
        Outcome run = run("--var", "apiKey=open-sesame");
        assertThat(run.result(0).at("/console/0/message").asString()).isEqualTo("open-sesame");
        assertThat(reports(run))
                .allSatisfy(report -> assertThat(report).contains("uses open-sesame", "bad open-sesame"));
        assertThat(project.read("html")).contains("uses {{apiKey}}").doesNotContain("open-sesame");

        assertThat(reports(run("--var", "apiKey=open-sesame", "--mask", "all")))
                .allSatisfy(
                        report -> assertThat(report).contains("uses {{apiKey}}").doesNotContain("open-sesame"));
    }

    private Outcome run(String... options) {
        Stream<String> always = Stream.of("-e", "ci", "--junit=xml", "--reporter=text=text", "--reporter=html=html");
        return project.json(Stream.concat(always, Stream.of(options)).toArray(String[]::new));
    }

    private List<String> reports(Outcome run) {
        return List.of(run.out(), project.read("xml"), project.read("text"));
    }
}
