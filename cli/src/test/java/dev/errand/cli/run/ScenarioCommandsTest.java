package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.process.Interruption;
import dev.errand.fixtures.Outcome;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scenarios beside the other options and commands. */
class ScenarioCommandsTest extends RunFixture {
    @BeforeEach
    void writeScenarios() {
        get("Log in", "/cookie/in", "phase: setup");
        get("Get", "/{{to}}");
        project.file("rows.csv", "to\na\nfail\nc\n");
        project.file(
                "scenarios/checkout.yaml",
                "name: Check out\ndataFile: rows.csv\nsteps: [{type: if, steps: [{type: request, request: Get}], else: [{type: request, request: Get}]}]");
        project.file(
                "scenarios/More/Sign up.yaml",
                "seq: 1\nvariables: [{key: to, value: hang}]\nsteps: [{type: set, values: [{key: to, value: up}]}, {type: request, request: Get}]");
    }

    @Test
    void eachIterationIsAUnitForLanesShardsAndReruns() {
        Outcome whole = project.json("-s", "**", "--reporter", "json=all.json");
        assertThat(api.paths()).containsExactly("/cookie/in", "/a", "/fail", "/c", "/up");
        assertThat(steady(project.json("-s", "**", "--parallel", "3").out())).isEqualTo(steady(whole.out()));

        project.run("-s", "**", "--shard", "1/2", "--reporter", "json=1.json");
        project.run("-s", "**", "--shard", "2/2", "--reporter", "json=2.json");
        Outcome merged = project.errand(
                "merge", "1.json", "2.json", "--json", "--junit", "all.xml", "--reporter", "text=all.txt");
        assertThat(merged.report().findValues("step")).isEqualTo(whole.report().findValues("step"));
        assertThat(merged.summary().get("requests")).isEqualTo(whole.summary().get("requests"));
        assertThat(project.read("all.txt"))
                .contains("Check out, iteration 2", "Sign up\n", "Ended at the first failed step.");
        assertThat(project.read("all.xml"))
                .contains("<testsuite name=\"Get\"", "<testsuite name=\"Set to\"")
                .doesNotContain("If true");

        Outcome again = project.json("-s", "**", "--rerun-failed", "all.json");
        assertThat(again.each("url")).map(url -> url.replace(api.url(), "")).containsExactly("/cookie/in", "", "/fail");
        assertThat(again.err()).doesNotContain("warning");
    }

    @Test
    void oneIsNamedByItsIdNameOrFileInAnyCase() {
        for (String name : List.of("CHECKOUT", "check OUT", "scenarios/checkout.yaml")) {
            assertThat(project.errand("list", ".", "-s", name).out()).contains("  Check out\n    If true\n      Get");
        }
        assertRefused("scenario 'x' not found (there are: Check out, Sign up)", "-s", "x");
        assertRefused("--bail can't be used with --scenario", "-s", "checkout", "--bail");
        project.file("scenarios/twin.yaml", "name: Check out");
        assertRefused("several scenarios are named", "-s", "Check out");
    }

    @Test
    void aPlainRunIgnoresThemAndACheckDoesNot() {
        project.file("scenarios/Bad.yaml", """
                steps:
                  - {type: request, request: Gett, checks: [{path: '$[', op: exists}]}
                  - {type: script, code: 'if ('}
                  - {type: scenario, scenario: Bad}
                """);
        assertThat(project.json("--var", "to=a").err()).isEmpty();
        assertThat(project.errand("check", ".").out())
                .contains(
                        "Bad.yaml:2:30: The request 'Gett' was not found",
                        "did you mean 'Get'",
                        "Bad.yaml:3:",
                        "calls itself",
                        "4 problems");
    }

    @Test
    void alwaysIsATearDownAsRegardsSignals() {
        project.file(
                "scenarios/Stop.yaml",
                "variables: [{key: to, value: hang}]\nsteps: [{type: request, request: Get}]\nalways: [{type: wait}]");
        for (String grace : List.of("0", "60000")) {
            Interruption signal = new Interruption();
            onHang = signal.canceller()::cancel;
            Outcome run = project.errand(signal, "run", ".", "--json", "-s", "Stop", "--teardown-grace", grace);
            assertThat(run.each("name").contains("Wait 0 ms")).isEqualTo(!grace.equals("0"));
            assertThat(run.code()).isEqualTo(2);
        }
    }
}
