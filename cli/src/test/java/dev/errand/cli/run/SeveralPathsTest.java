package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Runs, checks and listings of more than one suite. */
class SeveralPathsTest extends RunFixture {
    @BeforeEach
    void writeSuites() {
        project.file("orders/zorvik.yaml", "name: Orders");
        project.file(
                "orders/requests/In.yaml",
                "phase: setup\nurl: " + api.url() + "/{{login}}\n"
                        + post("pm.variables.set('x', 1); globalThis.g = 1;"));
        project.file("orders/requests/F/List.yaml", "tags: [smoke]\nurl: " + api.url() + "/orders");
        project.file("billing.json", """
                {"info": {"name": "Billing", "schema": "https://schema.getpostman.com/json/collection/v2.1.0/collection.json"},
                 "item": [
                  {"name": "Get", "request": "URL/bill", "event": [{"listen": "test", "script": {"exec": ["console.log(pm.variables.has('x'), typeof g)"]}}]},
                  {"name": "Get", "request": "URL/bill"}]}""".replace("URL", api.url()));
    }

    private Outcome both(String command, String args) {
        return project.errand((command + " orders billing.json --var login=cookie/in " + args)
                .strip()
                .split(" "));
    }

    @Test
    void eachSuiteHasItsOwnStateAndThereIsOneReport() {
        Outcome run = both("run", "--json");
        assertThat(run.each("path"))
                .containsExactly("Orders/In.yaml", "Orders/F/List.yaml", "Billing/Get", "Billing/Get");
        assertThat(run.each("id")).containsExactly("", "", "", "Billing/Get #2");
        assertThat(run.summary().get("name").asString()).isEqualTo("Orders + Billing");
        assertThat(run.report().findValuesAsString("message")).containsExactly("false undefined");
        assertThat(api.seen().get(2).getHeader("Cookie")).isNull();
        assertThat(steady(both("run", "--json --parallel 2").out()).replaceAll("\"size.*", ""))
                .isEqualTo(steady(run.out()).replaceAll("\"size.*", ""));
    }

    @Test
    void aSelectorMustMatchSomewhereAndLeavesTheOtherSuitesOut() {
        assertThat(both("run", "--json --tag smoke").each("name")).containsExactly("In", "List");
        assertThat(both("run", "--tag nowhere").code()).isEqualTo(2);
        assertThat(both("run", "--export-environment e.json").err()).contains("is for one suite");
    }

    @Test
    void aFailedSetUpEndsOnlyItsSuite() {
        Outcome run = both("run", "--json --var login=fail");
        assertThat(run.each("name")).containsExactly("In", "Get", "Get");
        assertThat(run.code()).isOne();
    }

    @Test
    void shardsShareOutSuitesAndAnEmptyOneIsANote() {
        for (int shard = 1; shard <= 3; shard++) {
            Outcome run = both("run", "--strict --shard " + shard + "/3 --reporter json=" + shard + ".json");
            assertThat(run.err().contains("note: shard 3/3 has no unit")).isEqualTo(shard == 3);
            assertThat(run.code()).isZero();
        }
        assertThat(project.errand("merge", "3.json", "2.json", "1.json", "--json")
                        .each("name"))
                .containsExactly("In", "List", "Get", "Get");
    }

    @Test
    void aListingShowsThePlanAndSendsNothing() {
        assertThat(both("list", "").out()).isEqualTo("""
                Orders
                  In  (set-up)
                  F/
                    List
                Billing
                  Get
                  Get

                4 requests.
                """);
        JsonNode requests = both("list", "--json --split suite").report().get("requests");
        assertThat(requests.get(0).has("unit")).isFalse();
        assertThat(requests.get(1)).hasToString("""
                {"id":"Orders/F/List.yaml","path":"Orders/F/List.yaml","name":"List","kind":"http",\
                "file":"orders/requests/F/List.yaml","line":1,"tags":["smoke"],"unit":0}""");
        assertThat(requests.get(3).get("line").asInt()).isEqualTo(4);
        assertThat(api.paths()).isEmpty();
    }

    @Test
    void aCheckReadsThemAll() {
        assertThat(project.errand("check", "orders", "billing.json").out()).isEqualTo("No problems in 4 requests.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-such-option", "--parallel 0", "--plugin gone.jar", "--tag nowhere", "missing/"})
    void aRunThatCannotStartLeavesNoReportOfTheLastOne(String fault) {
        project.file("old.xml", "green").file("old.json", "green").file("input.json", "kept");
        assertThat(both(
                                "run",
                                "--junit old.xml --reporter=json=old.json --reporter text=input.json --rerun-failed input.json "
                                        + fault)
                        .code())
                .isEqualTo(2);
        assertThat(project.dir().resolve("old.xml")).doesNotExist();
        assertThat(project.dir().resolve("old.json")).doesNotExist();
        assertThat(project.read("input.json")).isEqualTo("kept");
    }
}
