package dev.errand.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import dev.errand.report.Result;
import dev.errand.testkit.Outcome;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest extends Shop {
    @Test
    void theFirstFailedStepEndsItsIterationAndAlwaysGoesOn() {
        Outcome run = run("""
                iterations: 2
                steps: [{GET(fail), checks: [{path: count, value: 9}]}, {GET(never)}]
                always: [{GET(fail-again)}, {GET(last)}]
                """);
        assertThat(seen).containsExactly("fail", "fail-again", "last", "fail", "fail-again", "last");
        assertThat(run.summary().bailed()).isTrue();
        assertThat(run.results().get(0).causes().get(0).place())
                .matches(place -> place.file().equals("scenarios/Main.yaml") && place.line() == 2);
        assertThat(run.results().get(0).command()).isEqualTo("errand run . --scenario Main");
    }

    @Test
    void aContainerThatLetsAFailurePassIsLeft() {
        Outcome run = run("""
                steps:
                  - {GET(fail-own), continueOnFailure: true}
                  - {type: repeat, times: 3, continueOnFailure: true, steps: [{GET(fail-inner)}, {GET(never)}]}
                  - {GET(after)}
                """);
        assertThat(seen).containsExactly("fail-own", "fail-inner", "after");
        assertThat(run.summary().passed()).isFalse();
        assertThat(run.summary().bailed()).isFalse();
    }

    @Test
    void aStopThatFailsEndsItWhateverWouldLetItPass() {
        Outcome run = run(
                "continueOnFailure: true\nsteps: [{GET(fail)}, {type: stop, what: fail, message: 'No {{to}}'}, {GET(never)}]\nalways: [{GET(last)}]");
        assertThat(seen).containsExactly("fail", "last");
        assertThat(run.results().get(1).error()).isEqualTo("No root");
        assertThat(run.summary().bailed()).isFalse();
    }

    @Test
    void anyFailureInACalledScenarioFailsTheStep() {
        scenario("Other", "steps: [{GET(fail), continueOnFailure: true}, {type: stop}, {GET(never)}]");
        assertThat(lines(run("steps: [{type: scenario, scenario: Other}, {GET(never)}]")))
                .containsExactly(
                        "FAILED steps/0 Run scenario Other",
                        "FAILED steps/0>steps/0 Get",
                        "steps/0>steps/1 End the scenario");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {type: request, request: Gone.yaml}                            | The request 'Gone.yaml' was not found
            {type: scenario, scenario: Gone}                               | The scenario 'Gone' was not found
            {type: scenario, scenario: Main}                               | call each other more than 8 deep
            {type: forEach, list: '{{gone}}'}                              | The list {{gone}} is not defined
            {type: wait, ms: '{{to}}'}                                     | ms must be a whole number from 0 to 600000, and is 'root'
            {type: if, when: {rules: [{value: abc, op: less, to: 1}]}}     | 'abc' is not a number
            {type: set, values: [{key: a, value: '= nothing.at.all'}]}     | ReferenceError
            {type: stop, what: loop}                                       | There is no loop to leave
            """)
    void aStepThatCannotBeTakenFails(String step, String error) {
        Outcome run = run("steps: [" + step + "]");
        assertThat(run.results()).extracting(Result::error).last().asString().contains(error);
        assertThat(run.summary().passed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            steps: [                                                 | Main.yaml:1:
            steps: [{type: wait, enabled: false}]                    | no step that is switched on
            steps: [{type: foreach}]                                 | Main.yaml:1:16: unknown step type 'foreach' (did you mean 'forEach'?)
            steps: [{type: wait, ms: 600001}]                        | from 0 to 600000
            steps: [{type: request, request: Get, retry: {times: 100}}] | times must be at most 99
            steps: [{type: if, when: {value: a, op: exists}}]        | so it would always hold
            steps: {type: wait}                                      | steps must be a list
            """)
    void aFileThatCannotBeMeantStopsTheRun(String yaml, String message) {
        assertThatThrownBy(() -> run(yaml)).isInstanceOf(Failure.class).hasMessageContaining(message);
    }

    @Test
    void anUnknownKeyWarns() {
        assertThat(run("steps: [{type: wait, mss: 1}]").warnings())
                .singleElement()
                .asString()
                .contains("Main.yaml:1:22: unknown key 'mss'", "'ms'");
    }

    @Test
    void anIterationHasTenThousandSteps() {
        assertThat(run("steps: [{type: repeat, times: 9999, steps: [{type: wait}]}]")
                        .summary()
                        .passed())
                .isTrue();
        Outcome run = run("continueOnFailure: true\nsteps: [{type: repeat, times: 2000000000}]\nalways: [{GET(last)}]");
        assertThat(run.summary().error())
                .isEqualTo("Stopped: iteration 1 ran more than 10000 steps (a loop that never ends?)");
        assertThat(seen).containsExactly("last");
    }

    @Test
    void stepsNestSixteenLevelsAndRunAHundredAtOnce() {
        IntFunction<String> nested = levels ->
                "steps: [{type: repeat, ".repeat(levels - 1) + "steps: [{type: wait}]" + "}]".repeat(levels - 1);
        assertThat(run(nested.apply(16)).summary().passed()).isTrue();
        assertThatThrownBy(() -> run(nested.apply(17))).hasMessageContaining("16 levels");
        IntFunction<String> wide = steps -> "steps: [{type: parallel, steps: [" + "{type: wait},".repeat(steps) + "]}]";
        assertThat(run(wide.apply(100)).summary().requests()).isEqualTo(100);
        assertThatThrownBy(() -> run(wide.apply(101))).hasMessageContaining("at most 100");
    }

    @Test
    void alwaysRunsPastTheRunsTimeLimit() {
        scenario("Main", "steps: [{type: parallel, steps: [{type: wait, ms: 600000}]}]\nalways: [{GET(last)}]");
        assertThat(harness()
                        .option("--run-timeout", "300")
                        .run(Path.of("."))
                        .summary()
                        .error())
                .contains("--run-timeout");
        assertThat(seen).containsExactly("last");
    }
}
