package dev.errand.requestchecks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Result;
import dev.errand.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
    private Site site;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        site = new Site(root);
    }

    @AfterEach
    void close() {
        site.close();
    }

    @Test
    void whatIsSavedIsDataWithItsTypeAndParts() throws IOException {
        site.answers("{\"user\": {\"say\": \"{{base}} \\\"&\", \"ids\": [4, 5]}}")
                .request("a", "outputs: [{variable: user, path: user}, {variable: say, path: user.say}]")
                .request("b", """
                        method: POST
                        body: {type: text, text: '{{say}}|{{user.ids.1}}|{{user.ids.length}}|{{say|json}}|{{user.ids|json}}|{{user.say | url}}|{{user.x}}'}
                        checks: [{path: user, value: '{{user}}'}, {path: user.say, value: '{{say}}'}]
                        scripts:
                          postResponse: |
                            pm.test("typed", () => pm.expect(pm.variables.get("user").ids).to.eql([4, 5]));
                            pm.test("data", () => pm.expect(pm.variables.replaceIn("{{say}}{{user.ids.0|json}}")).to.eql('{{base}} "&4'));
                        """);
        Result second = site.run().results().get(1);
        assertThat(site.received.get(1))
                .isEqualTo("/ {{base}} \"&|5|2|\"{{base}} \\\"&\"|[4,5]|%7B%7Bbase%7D%7D%20%22%26|{{user.x}}");
        assertThat(second.unresolved()).containsExactly("user.x");
        assertThat(Site.tests(second)).hasSize(4).noneMatch(test -> test.contains("✗"));
    }

    @Test
    void findingNothingFailsUnlessItIsOptional() throws IOException {
        site.answers("{\"id\": 1}", "{\"id\": null}", "{\"id\": 3}")
                .file("requests/_x/_folder.yaml", "outputs: [{variable: ids, path: id, collect: true, optional: true}]")
                .request("_x/a", "outputs: [{variable: id, path: id}]")
                .request("_x/b", "outputs: [{variable: id, path: id, optional: true}, {variable: cartId, path: $.id}]")
                .request("_x/c", "")
                .request("z", "method: POST\nbody: {type: text, text: '{{id}} {{ids}}'}");
        assertThat(Site.tests(site.run().results().get(1)))
                .containsExactly("Save cartId from $.id ✗ Nothing was found");
        assertThat(site.received.get(3)).isEqualTo("/ {{id}} [1,3]");
    }

    @Test
    void onlyTheLastPollOrTrySaves() throws IOException {
        String rest = "checks: [{path: n, op: in, value: '3,5'}]\noutputs: [{variable: all, path: n, collect: true}]\n";
        site.answers("{\"n\": 1}", "{\"n\": 2}", "{\"n\": 3}", "{\"n\": 4}", "{\"n\": 5}")
                .request("a", rest + "settings: {repeat: {intervalMs: 1}}")
                .request("b", rest + "settings: {retries: 1}")
                .request("c", "method: POST\nbody: {type: text, text: '{{all}}'}");
        assertThat(site.run().results()).allMatch(Result::passed);
        assertThat(site.received).hasSize(6).last().isEqualTo("/ [3,5]");
    }

    @Test
    void aSecretIsMaskedInItsOwnResultAndLater() throws IOException {
        site.answers("{\"pass\": {\"word\": \"sw0rdfish\"}}")
                .request(
                        "a",
                        "checks: [{path: pass.word, value: x}]\noutputs: [{variable: key, path: pass, secret: true}]")
                .file("requests/b.yaml", "url: '{{base}}/{{key.word}}'");
        List<Result> results = site.run().results();
        assertThat(Site.tests(results.get(0))).containsExactly("pass.word equals x ✗ It is \"{{key}}\"");
        assertThat(results.get(0).causes().get(0).differences().toString()).doesNotContain("sw0rdfish");
        assertThat(site.received.get(1)).startsWith("/sw0rdfish");
        assertThat(results.get(1).url()).endsWith("/{{key}}");
    }

    @Test
    void aDeclaredSecretIsMaskedInATryThatSavesNothing() throws IOException {
        site.answers("{\"n\": \"sw0rdfish\"}", "{\"n\": \"last\"}")
                .file("zorvik.yaml", "variables: [{key: ticket, secret: true}]")
                .request(
                        "a",
                        "checks: [{path: n, value: last}]\noutputs: [{variable: ticket, path: n}]\nsettings: {retries: 1}");
        Result flaky = site.run().results().get(0);
        assertThat(flaky.exchanges().get(0).responseBody().text()).isEqualTo("{\"n\": \"{{ticket}}\"}");
        assertThat(flaky.retryErrors()).containsExactly("n equals last: It is \"{{ticket}}\"");
    }

    @Test
    void aUnitsSecretStaysMaskedInTheTearDown() throws IOException {
        site.answers("{\"key\": \"sw0rdfish\"}")
                .request("F/a", "outputs: [{variable: key, path: key, secret: true}]")
                .file("requests/end.yaml", "phase: teardown\nurl: '{{base}}/{{key}}'");
        Outcome outcome = site.harness().option("--parallel", "2").run(Path.of("."));
        assertThat(site.received.get(1)).startsWith("/sw0rdfish");
        assertThat(outcome.results().get(1).url()).endsWith("/{{key}}");
    }

    @Test
    void aValueIsAtMostOneMegabyte() throws IOException {
        String save = "outputs: [{variable: all, from: body}]";
        site.answers("x".repeat(1 << 20), "x".repeat((1 << 20) + 1))
                .request("a", save)
                .request("b", save);
        List<Result> results = site.run().results();
        assertThat(results.get(0).passed()).isTrue();
        assertThat(Site.tests(results.get(1)).get(0)).startsWith("Save all from body ✗ The value is larger than 1 MB");
    }
}
