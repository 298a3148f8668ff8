package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecretsTest extends RunFixture {
    @Test
    void optionsBeatTheProcessEnvironmentWhichBeatsADotenvFile() {
        project.file("zorvik.yaml", "variables: [{key: a, value: file}, {key: d, value: file}]")
                .file("ci.env", "a=dotenv\nb=dotenv\nc=dotenv\n")
                .env("ERRAND_VAR_b", "process")
                .env("ERRAND_SECRET_c", "process");
        get("A", "/{{a}}/{{b}}/{{c}}/{{d}}");
        Outcome run = project.json("--env-file", "ci.env", "--var", "c=option");
        assertThat(api.paths()).containsExactly("/dotenv/process/option/file");
        assertThat(run.each("url")).containsExactly(api.url() + "/dotenv/process/{{c}}/file");
    }

    @Test
    void everyValueOfASecretIsMaskedInEveryUrlThatErrandWrites() {
        project.file(
                        "zorvik.yaml",
                        "variables: [{key: token, secret: true}, {key: made, secret: true, value: 'x{{part}}'}]")
                .file("rows.csv", "token\nfrom-a-cell\n");
        get("Cell", "/{{token}}/{{made}}", post("pm.variables.set('token', 'first-value');"));
        get("Side", "/{{token}}", post("""
                pm.variables.set('token', 'second-value');
                pm.sendRequest('%s/first-value', () => {});
                console.log('second-value');
                """.formatted(api.url())));
        project.request("Invalid", "url: 'http://[{{token}}/'");
        Outcome run = project.json("-d", "rows.csv", "--var", "part=piece");
        assertThat(run.out()).doesNotContain("from-a-cell", "first-value", "xpiece");
        assertThat(run.report().findValuesAsString("message"))
                .containsExactly("pm.sendRequest GET " + api.url() + "/{{token}} → 200 OK", "second-value");
        assertThat(run.result(2).get("error").asString()).contains("{{token}}");
    }

    @Test
    void maskAllCoversWhatScriptsWriteInEveryReportAndOnStderr() {
        get("A", "/", post("""
                const key = pm.variables.get('key');
                console.log('x'.repeat(4090) + key);
                pm.test('has ' + key, () => pm.expect({ key }).to.eql({}));
                pm.execution.setNextRequest(key);
                throw new Error(key);
                """));
        Outcome run = project.json(
                "--secret key=hunter2-abc --mask all -v --retries 1 --junit j.xml --reporter html=h.html".split(" "));
        assertThat(List.of(run.out(), run.err(), project.read("j.xml"), project.read("h.html")))
                .allSatisfy(text -> assertThat(text).doesNotContain("hunter").contains("{{key}}"));
    }

    @Test
    void aMalformedSecretIsNotEchoed() {
        assertThat(project.run("--secret", "hunter2").err())
                .startsWith("error: --secret")
                .doesNotContain("hunter2");
    }

    @Test
    void verboseShowsTheFailedExchangeAndADiffWithoutCredentials() {
        get("Passes", "/passes");
        get(
                "Fails",
                "/cookie/sid",
                "method: POST",
                "auth: { type: apiKey, key: X-Door, value: open-sesame }",
                "body: { type: text, text: 'pin={{pin}}' }",
                post("pm.test('same', () => pm.expect({ a: 1, b: [2, 3] }).to.eql({ a: 1, b: [2, 4] }));"));
        Outcome run = project.run("-v", "--secret", "pin=90210");
        assertThat(run.err())
                .contains("[Fails] failed", "> POST " + api.url() + "/cookie/sid", "> X-Door: ***", "> pin={{pin}}")
                .contains("< 200 OK", "< Set-Cookie: ***", "$.b[1]: expected 4, got 3")
                .doesNotContain("open-sesame", "90210", "/passes");
        assertThat(run.out()).doesNotContain("X-Door");
    }

    @Test
    void aSecretIsMaskedAsItWasSentThoughItIsTrimmedOrItsPartsChange() {
        project.file(
                "zorvik.yaml", "variables: [{key: made, secret: true, value: 'k-{{part}}'}, {key: part, value: old}]");
        get("Made", "/{{made}}", post("pm.variables.set('part', 'new');"));
        get("Trimmed", "/{{line}}");
        Outcome run = project.json("--secret", "line=from-a-file\n");
        assertThat(api.paths()).containsExactly("/k-old", "/from-a-file");
        assertThat(run.each("url")).containsExactly(api.url() + "/{{made}}", api.url() + "/{{line}}");
    }

    @Test
    void aSecretThatHoldsADynamicVariableIsMaskedAsItWasSent() {
        get("A", "/{{id}}/{{outer}}/{{$uuid}}");
        project.file("c.json", """
                {"info": {"name": "C"}, "item": [{"name": "A", "request": "%s/{{id}}/{{outer}}/{{$guid}}"}]}
                """.formatted(api.url()));
        String options = " --json -n 2 --secret id={{$guid}} --secret key=pin-{{part}}-{{missing}}"
                + " --var part={{$guid}} --var outer=of-{{key}}";
        for (String source : List.of(".", "c.json")) {
            Outcome run = project.errand(("run " + source + options).split(" "));
            assertThat(run.each("url"))
                    .hasSize(2)
                    .allMatch(url -> url.matches(".*\\d/\\{\\{id}}/of-\\{\\{key}}/[-0-9a-f]{36}"));
            assertThat(run.result(0).get("unresolved")).hasToString("[\"missing\"]");
        }
        assertThat(api.paths())
                .allMatch(path -> path.matches("/[-0-9a-f]{36}/of-pin-[-0-9a-f]{36}-.*"))
                .extracting(path -> path.substring(1, 37))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void maskAllCoversValuesThatAnAssertionOrJsonShortenedOrQuoted() {
        get("A", "/", post("""
                const [long, odd] = ['long', 'odd'].map((name) => pm.variables.get(name));
                console.log(JSON.stringify({ odd }));
                pm.test('long', () => pm.expect(long).to.equal('x'));
                pm.test('odd', () => pm.expect(odd).to.equal('x'));
                """));
        Outcome run =
                project.json("--mask=all", "--secret", "long=" + "0123456789".repeat(5), "--secret", "odd=a\"b\\c'd");
        assertThat(run.report().findValuesAsString("message")).containsExactly("{\"odd\":\"{{odd}}\"}");
        assertThat(run.problems())
                .containsExactly("long: expected '{{long}}…' to equal 'x'", "odd: expected '{{odd}}' to equal 'x'");
    }

    @Test
    void verboseHidesThePasswordInAUrl() {
        project.request("A", "url: http://bob:hunter2@127.0.0.1:" + api.port() + "/fail?at=a:b@c");
        assertThat(project.run("-v").err())
                .contains("> GET http://127.0.0.1:" + api.port() + "/fail?at=a:b@c")
                .doesNotContain("hunter2");
    }
}
