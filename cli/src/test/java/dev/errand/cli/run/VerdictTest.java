package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.process.Interruption;
import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.Test;

class VerdictTest extends RunFixture {
    @Test
    void testsDecideAndOtherwiseTheStatus() {
        get("Status", "/fail");
        get("Tested", "/fail", post("pm.test('ok', () => {});"));
        get("Only skipped tests", "/fail", post("pm.test.skip('no', () => {});"));
        get("Script error", "/", post("pm.test('ok', () => {}); throw new Error('x');"));
        get("Undefined", "/{{b}}{{a}}{{b}}");
        Outcome run = project.json();
        assertThat(run.each("passed")).containsExactly("false", "true", "false", "false", "true");
        assertThat(run.result(4).get("unresolved")).hasToString("[\"a\",\"b\"]");
        assertThat(project.json("--allow-http-errors").each("passed"))
                .containsExactly("true", "true", "true", "false", "true");
    }

    @Test
    void scriptsRunFromTheOutsideInAndOnlyAPreRequestErrorEndsTheChain() {
        project.file("zorvik.yaml", post("console.log('root'); throw new Error('root');"));
        project.file("requests/A/_folder.yaml", pre("if (pm.info.requestName === 'Unsent') throw new Error('no');"));
        get("A/Sent", "/sent", post("console.log('own');"));
        get("A/Unsent", "/unsent", pre("console.log('never');"));
        Outcome run = project.json();
        assertThat(run.problems())
                .containsExactly(
                        "Post-response script of workspace failed at line 1: Error: root",
                        "Unsent: Pre-request script of folder 'A' failed at line 1: Error: no");
        assertThat(run.report().findValuesAsString("message")).containsExactly("root", "own");
        assertThat(api.paths()).containsExactly("/sent");
    }

    @Test
    void aScriptSkipsItsRequestUnlessItFails() {
        get("Skipped", "/a", pre("pm.execution.skipRequest();"));
        get("Broken", "/b", pre("pm.execution.skipRequest(); throw 'x';"));
        Outcome run = project.json();
        assertThat(run.each("skipReason"))
                .containsExactly("Skipped by a pre-request script (pm.execution.skipRequest)", "");
        assertThat(run.each("passed")).containsExactly("true", "false");
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void aFailedTestOutweighsASkip() {
        get("Before", "/a", pre("pm.test('no', () => pm.expect(1).to.eql(2)); pm.execution.skipRequest();"));
        get("After", "/b", pre("pm.execution.skipRequest(); pm.test('no', () => pm.expect(1).to.eql(2));"));
        get("Passed", "/c", pre("pm.test('yes', () => {}); pm.execution.skipRequest();"));
        Outcome run = project.json();
        assertThat(run.each("passed")).containsExactly("false", "false", "true");
        assertThat(run.each("skipped")).containsExactly("false", "false", "true");
        assertThat(api.seen()).isEmpty();
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void anUndefinedVariableHintsAtTheNameThatWasMeant() {
        get("A", "/{{name}}/{{api_key}}/{{other}}");
        project.file("rows.csv", "Name,age\nAda,36\n");
        assertThat(project.run("-d", "rows.csv", "--var", "apiKey=1").err())
                .contains("A.yaml: the variable 'name' is not defined (did you mean the data column 'Name'?)")
                .contains("A.yaml: the variable 'api_key' is not defined (did you mean the variable 'apiKey'?)")
                .hasLineCount(2);
    }

    @Test
    void setNextRequestJumpsByNameOrPathAndWarnsOfANameThatIsNone() {
        get("A", "/a", post("pm.execution.setNextRequest(['C', 'B.yaml', null, 'Z'][pm.info.iteration]);"));
        get("B", "/b");
        get("C", "/c");
        Outcome run = project.json("-n", "4");
        assertThat(api.paths()).containsExactly("/a", "/c", "/a", "/b", "/c", "/a", "/a");
        assertThat(run.err())
                .isEqualTo(
                        "warning: A.yaml: setNextRequest: no request named 'Z' in this run; the iteration ends here.\n");
        assertThat(run.code()).isZero();
    }

    @Test
    void strictFailsOnWarningsAndUndefinedVariables() {
        get("A", "/{{missing}}", "heders: []");
        assertThat(project.run().code()).isZero();
        Outcome run = project.json("--strict", "--junit", "out.xml");
        assertThat(run.summary().get("error").asString()).contains("heders", "undefined variable 'missing' in A.yaml");
        assertThat(project.read("out.xml")).contains("<error message=\"Failed by --strict");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void aRunWithNoRequestsWarnsAndPassesUnlessStrict() {
        Outcome run = project.run();
        assertThat(run.err()).isEqualTo("warning: there are no requests to run in 'Shop'\n");
        assertThat(run.code()).isZero();
        assertThat(project.run("--strict").code()).isEqualTo(1);
    }

    @Test
    void aFlakyRequestPassesOnARetryAndABrokenOneUsesThemAll() {
        get("Flaky", "/flaky");
        get("Broken", "/fail");
        get("Sound", "/");
        Outcome run = project.json("--retries", "3", "--retry-delay", "1", "--junit", "out.xml");
        assertThat(run.each("retries")).containsExactly("2", "3", "");
        assertThat(run.each("flaky")).containsExactly("true", "", "");
        assertThat(run.summary().get("flaky").asInt()).isEqualTo(1);
        assertThat(run.summary().get("failed").asInt()).isEqualTo(1);
        assertThat(project.read("out.xml")).contains("<flakyFailure");
        assertThat(api.seen()).hasSize(8);
    }

    @Test
    void ctrlCDuringAWaitLeavesTheRequestUnrecorded() {
        get("First", "/");
        get("Hang", "/hang");
        Interruption ctrlC = new Interruption();
        onHang = ctrlC.canceller()::cancel;
        Outcome run = project.errand(ctrlC, "run", ".", "--json");
        assertThat(run.each("name")).containsExactly("First");
        assertThat(run.summary().get("stopped").asBoolean()).isTrue();
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void aFailureStandsWhenAScriptSkipsItsRetry() {
        get(
                "Once",
                "/fail",
                pre("if (pm.variables.get('sent')) pm.execution.skipRequest(); pm.variables.set('sent', 1);"));
        Outcome run = project.json("--retries", "2");
        assertThat(run.each("status")).containsExactly("500");
        assertThat(run.each("skipped")).containsExactly("false");
        assertThat(run.report().findValuesAsString("message"))
                .containsExactly("Not sent again: a pre-request script skipped the retry.");
        assertThat(api.seen()).hasSize(1);
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void strictListsTheWarningsOfLanesInAnOrderThatTimingDoesNotChange() {
        get("A", "/", "zzz: 1", post("pm.execution.setNextRequest(['Y', 'X'][pm.info.iteration]);"));
        assertThat(project.json("--strict", "-n", "2").summary().get("error").asString())
                .containsSubsequence("'zzz'", "'X'", "'Y'");
    }
}
