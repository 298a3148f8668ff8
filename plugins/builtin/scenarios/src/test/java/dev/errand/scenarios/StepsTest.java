package dev.errand.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Step;
import dev.errand.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StepsTest extends Shop {
    @Test
    void aRequestIsFoundInAnyLetterCase() {
        assertThat(lines(run("steps: [{type: request, request: Requests/GET.YAML}]")))
                .containsExactly("steps/0 Get");
        assertThat(seen).containsExactly("root");
    }

    @Test
    void theTextShowsStepsNestedAndCountsThoseThatDoSomething() throws IOException {
        Outcome run = run("""
                steps:
                  - {GET(cart), name: Create cart, checks: [{from: status, value: 200}], outputs: [{variable: id, path: 'items[0].id'}]}
                  - type: forEach
                    list: A, B
                    as: sku
                    steps: [{GET({{id}}/{{sku}}/{{index}})}]
                """);
        assertThat(harness().report("text", run).replaceAll("http://[^/]*|  200 .*|Time.*\n", ""))
                .isEqualTo("""
                ✓ GET     Create cart  /cart
                    ✓ Status equals 200
                    → id = 4
                · For each sku in A, B  2 items
                  · sku = A  1 of 2
                  ✓ GET     Get  /4/A/0
                  · sku = B  2 of 2
                  ✓ GET     Get  /4/B/1

                Steps     3 passed, 0 failed, 0 skipped (3 total)
                Tests     1 passed, 0 failed
                """);
    }

    @Test
    void theFirstBranchThatHoldsIsTaken() {
        Outcome run = run("""
                variables: [{key: total, value: 50}]
                steps:
                  - type: if
                    when: {rules: [{value: '{{total}}', op: greater, to: 100}]}
                    steps: [{GET(big)}]
                    elseIf:
                      - when: {any: true, rules: [{value: '{{nothing}}', op: exists}, {value: '= total * 2', to: 100}]}
                        steps: [{GET(half)}]
                  - {type: if, when: {rules: [{value: a, to: b}]}, else: [{GET(else)}]}
                """);
        assertThat(lines(run))
                .containsExactly(
                        "steps/0 If {{total}} is greater than 100",
                        "steps/0/elseIf/0/steps/0 Get",
                        "steps/1 If a equals b",
                        "steps/1/else/0 Get");
    }

    @Test
    void aLoopReadsIntoSavedValuesAndRestoresItsNames() {
        run("""
                variables: [{key: item, value: mine}]
                steps:
                  - {GET(list), outputs: [{variable: items, path: items}, {variable: echo, path: echo}]}
                  - {type: forEach, list: '{{items}}', steps: [{GET({{item.id}})}]}
                  - {type: forEach, list: '[1, 2]', steps: [{type: stop, what: loop}, {GET(never)}]}
                  - {GET({{item}}/{{items.length}}/{{echo}})}
                """);
        assertThat(seen).containsExactly("list", "4", "5", "mine/2/{{base}}");
    }

    @Test
    void aRepeatEndsWhenItsConditionHoldsAndFailsIfItNeverDoes() {
        Outcome run = run("""
                steps:
                  - &poll {type: repeat, times: 3, until: {rules: [{value: '{{n}}', to: 2}]}, steps: [{GET(job), outputs: [{variable: n, path: count}]}]}
                  - *poll
                """);
        assertThat(seen).hasSize(5);
        assertThat(lines(run))
                .containsSubsequence(
                        "steps/0 Repeat 3 times",
                        "steps/0 Round 2",
                        "FAILED steps/1 Repeat 3 times",
                        "steps/1 Round 3");
        assertThat(run.results().get(5).error()).isEqualTo("{{n}} equals 2 did not hold after 3 rounds ({{n}} is '5')");
        assertThat(run.summary().failed()).isOne();
    }

    @Test
    void stepsAtTheSameTimeHaveCopiesOfTheValuesAndTheLaterWins() {
        Outcome run = run("""
                steps:
                  - type: parallel
                    steps:
                      - {GET(meet-a), outputs: [{variable: x, path: path}, {variable: a, path: path}]}
                      - {type: repeat, steps: [{type: wait, ms: 50}, {GET(meet-b), outputs: [{variable: x, path: path}]}]}
                      - {GET(meet-c), checks: [{from: status, value: 200}]}
                  - {GET({{x}}/{{a}}), name: After}
                """.replace("{{x}}/", "got/{{x}}/"));
        assertThat(seen).endsWith("got/meet-b/meet-a");
        assertThat(run.results()).extracting(result -> result.step().path()).isSorted();
        assertThat(run.summary().passed()).isTrue();
    }

    @Test
    void valuesAreStrongestFromTheCommandLineThenInputsThenWhateverIsSet() {
        file("rows.csv", "to,r\nrow,1\nrow,2\n");
        scenario("Main", """
                dataFile: rows.csv
                variables: [{key: to, value: variable}, {key: both, value: '{{to}}-{{r}}'}]
                steps:
                  - {type: request, request: Get}
                  - {GET({{both}}{{left}})}
                  - {type: script, code: "pm.globals.set('to', 'script'); pm.globals.set('left', '-over'); pm.execution.setNextRequest('Get')"}
                  - {type: request, request: Get}
                  - {type: set, values: [{key: to, value: '{{undefined}}'}]}
                  - {type: request, request: Get}
                """);
        Outcome run = harness().run(Path.of("."));
        assertThat(seen)
                .containsExactly("row", "row-1{{left}}", "script", "root", "row", "row-2{{left}}", "script", "root");
        assertThat(run.results().get(2).console()).singleElement().asString().contains("does nothing");
        seen.clear();
        harness().variable("to", "given").option("--iterations", "1").run(Path.of("."));
        assertThat(seen).hasSize(4).containsOnly("given");
    }

    @Test
    void aCalledScenarioHasItsOwnValuesAndKeepsSecrets() {
        scenario("Shared/Log in", """
                variables: [{key: who, value: nobody}]
                steps: [{GET(in/{{who}}/{{mine}}), outputs: [{variable: pin, path: pin, secret: true}, {variable: other, path: count}]}]
                always: [{GET(out)}]
                """);
        Outcome run = run("""
                variables: [{key: mine, value: x}]
                steps:
                  - {type: scenario, scenario: shared/log in, inputs: [{key: who, value: ann}], outputs: [{key: code, value: '{{pin}}'}]}
                  - {GET({{code}}/{{other}})}
                """);
        assertThat(seen).containsExactly("in/ann/{{mine}}", "out", "pin-90210/{{other}}");
        assertThat(lines(run))
                .containsExactly(
                        "steps/0 Run scenario Log in", "steps/0>steps/0 Get", "steps/0>always/0 Get", "steps/1 Get");
        assertThat(run.results().get(0).step().saved()).containsExactly(new Step.Saved("code", "••••••", true));
        assertThat(run.results().get(3).url()).doesNotContain("90210");
    }

    @Test
    void askTakesWhatWasGiven() {
        assertThat(run("steps: [{type: ask, variable: otp, secret: true}]")
                        .results()
                        .get(0)
                        .error())
                .contains("--secret otp=");
        assertThat(harness()
                        .variable("otp", "123456")
                        .run(Path.of("."))
                        .results()
                        .get(0)
                        .step()
                        .saved())
                .containsExactly(new Step.Saved("otp", "••••••", true));
    }

    @Test
    void aStepsRetriesAreReportedAsThoseOfTheOption() {
        assertThat(run("steps: [{GET(flaky), retry: {times: 2, delayMs: 1}}]")
                        .results()
                        .get(0)
                        .flaky())
                .isTrue();
    }

    @Test
    void aSavedValueShowsItsFirstThreeHundredCharacters() {
        assertThat(run("steps: [{type: set, values: [{key: a, value: " + "é".repeat(301) + "}]}]")
                        .results()
                        .get(0)
                        .step()
                        .saved()
                        .get(0)
                        .value())
                .hasSize(300);
    }

    @Test
    void aFileAsWindowsSavesItRunsTheSame() {
        run("\uFEFFsteps:\r\n  - type: request\r\n    request: .\\Get.YAML\r\n");
        assertThat(seen).containsExactly("root");
    }
}
