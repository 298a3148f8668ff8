package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class RepeatTest extends RunFixture {
    private static String repeat(String condition, int timeoutMs) {
        return "settings: { repeat: { condition: '" + condition + "', intervalMs: 1, timeoutMs: " + timeoutMs + " } }";
    }

    @Test
    void runsTheScriptsOnEverySendAndReportsTheLast() {
        get(
                "Job",
                "/job",
                repeat("pm.response.json().n === 3", 60_000),
                post("pm.variables.set('all', (pm.variables.get('all') ?? '') + pm.response.json().n);"
                        + "console.log(pm.variables.get('all'));"));
        Outcome run = project.json("--delay", "600000");
        assertThat(run.each("attempts")).containsExactly("3");
        assertThat(run.report().findValuesAsString("message")).containsExactly("123");
        assertThat(run.code()).isZero();
    }

    @Test
    void anEmptyConditionWaitsForTheTestsOrTheStatus() {
        get("Status", "/flaky", repeat("", 60_000));
        get(
                "Tests",
                "/a",
                repeat("", 60_000),
                post("pm.test('n', () => pm.expect(pm.response.json().n).to.equal(2));"));
        get("Throws", "/b", repeat("", 60_000), post("if (pm.response.json().n < 4) throw new Error('early');"));
        get("Once", "/c");
        Outcome run = project.json("--allow-http-errors");
        assertThat(run.each("attempts")).containsExactly("3", "2", "4", "");
        assertThat(run.code()).isZero();
    }

    @Test
    void saysWhyItGaveUp() {
        get("Falsy", "/", repeat("false", 0));
        get("Throws", "/", repeat("JSON.nothing.x", 0));
        get("Status", "/fail", repeat("", 0));
        get("Unsent", "/", repeat("true", 0), pre("throw new Error('no');"));
        List<String> errors = project.json().each("error");
        assertThat(errors.get(0)).matches("Repeat until: `false` didn't hold after 1 send in \\d+\\.\\d s");
        assertThat(errors.get(1)).matches("Repeat until: `JSON.nothing.x` didn't hold .* s \\(last: TypeError: .*\\)");
        assertThat(errors.get(2)).matches("Repeat until: its tests didn't pass after 1 send .* \\(last: status 500\\)");
        assertThat(errors.get(3)).startsWith("Pre-request script of request 'Unsent' failed");
    }

    @Test
    void aConditionThatDoesNotParseFailsAtOnceButAThrownSyntaxErrorIsNotYet() {
        get("Typo", "/typo", repeat("1 ===", 60_000));
        get("Later", "/later", repeat("JSON.parse(pm.response.json().n < 2 ? \"<\" : \"1\")", 60_000));
        Outcome run = project.json();
        assertThat(run.each("attempts")).containsExactly("1", "2");
        assertThat(run.problems())
                .singleElement()
                .asString()
                .startsWith("Post-response script of “repeat until” condition failed");
    }

    @Test
    void waitsASecondBetweenSendsByDefaultAndGivesUpBeforePassingTheLimit() {
        get("Job", "/fail", "settings: { repeat: { timeoutMs: 999 } }");
        assertThat(project.json().each("attempts")).containsExactly("1");
    }

    @Test
    void aSkipAfterUnmetSendsIsStillAFailure() {
        get("Never sent", "/a", repeat("true", 0), pre("pm.execution.skipRequest();"));
        get(
                "Sent once",
                "/b",
                repeat("false", 1500),
                pre("if (pm.variables.get('sent')) pm.execution.skipRequest(); pm.variables.set('sent', 1);"));
        assertThat(project.json().each("passed")).containsExactly("true", "false");
    }
}
