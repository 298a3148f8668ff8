package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.process.Interruption;
import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows, variables, settings and switching off, for folders and requests. */
class PlanKeysTest extends RunFixture {
    @Test
    void innerRowsBeatOuterOnesAndAFolderRepeatsWithItsPhases() {
        project.file("all.csv", "a,b,c\n1,1,1\n").file("rows.csv", "\uFEFFb;c\r\n2;2\r\n3;3\r\n");
        project.file("requests/F/_folder.yaml", "dataFile: rows.csv");
        get("F/In", "/in/{{b}}", "phase: setup");
        get(
                "F/Get",
                "/{{a}}/{{b}}/{{c}}",
                "data: [{c: 007}, {c: 5, d: {e: [true]}}]",
                post("console.log(JSON.stringify(pm.iterationData.toObject()));"));
        Outcome run = project.json("-d", "all.csv", "--junit", "out.xml", "--reporter", "text=out.txt");
        assertThat(api.paths()).containsExactly("/in/2", "/1/2/007", "/1/2/5", "/in/3", "/1/3/007", "/1/3/5");
        assertThat(run.each("row")).containsExactly("0", "0", "1", "1", "0", "1");
        assertThat(run.result(2).findValuesAsString("message"))
                .containsExactly("{\"a\":\"1\",\"b\":\"2\",\"c\":5,\"d\":{\"e\":[true]}}");
        assertThat(project.read("out.txt")).contains("Get (row 2)");
        assertThat(project.read("out.xml")).contains("GET Get (row 2)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data: []                 | A.yaml:2:1: data has no rows
            data: rows.csv           | name a file with dataFile
            data: [1]                | a row of data must be a map
            dataFile: gone.csv       | A.yaml:2:11: dataFile 'gone.csv': No such file
            dataFile: /dev/null      | is outside the workspace
            """)
    void rowsThatCannotBeReadStopTheRun(String line, String message) {
        get("A", "/a", line);
        assertRefused(message);
        assertThat(project.errand("check", ".").code()).isOne();
    }

    @Test
    void aRequestThatRepeatsItselfStaysInItsRow() {
        get(
                "Poll",
                "/flaky/{{job}}",
                "data: [{job: a}, {job: b}]",
                post("pm.test('t', () => {}); if (pm.response.code == 500) pm.execution.setNextRequest('Poll');"));
        assertThat(project.json().each("row")).containsExactly("0", "0", "0", "1", "1", "1");
    }

    @Test
    void folderVariablesLieBetweenTheWorkspacesAndTheEnvironments() {
        project.file("zorvik.yaml", "variables: [{key: a, value: root}, {key: b, value: root}, {key: c, value: root}]");
        project.file("environments/ci.yaml", "variables: [{key: c, value: env}]");
        project.file(
                "requests/F/_folder.yaml",
                "variables: [{key: a, value: outer}, {key: b, value: hidden-1, secret: true}, {key: c, value: outer}]");
        project.file("requests/F/G/_folder.yaml", "variables: [{key: a, value: inner}]");
        get("F/G/Get", "/{{a}}/{{b}}/{{c}}");
        get("After", "/{{a}}");
        assertThat(project.json("-e", "ci").out()).doesNotContain("hidden-1");
        assertThat(api.paths()).containsExactly("/inner/hidden-1/env", "/root");
    }

    @Test
    void settingsAreInheritedKeyByKeyAndRetriesReplaceTheOption() {
        project.file("zorvik.yaml", "settings: {retries: 2, timeoutMs: 50}");
        project.file("requests/F/_folder.yaml", "settings: {timeoutMs: 30000}");
        get("F/Flaky", "/flaky");
        get("F/Post", "/fail", "settings: {retries: 0}");
        get("Slow", "/hang", "settings: {retries: 0}");
        Outcome run = project.json("--retries", "1", "--fail-on-flaky");
        assertThat(run.each("retries")).containsExactly("2", "", "");
        assertThat(run.each("error").get(2)).contains("timed out after 50ms");
        assertThat(run.summary().get("error").asString()).isEqualTo("Failed by --fail-on-flaky: F/Flaky.yaml");
    }

    @Test
    void whatIsDisabledIsSkippedWithItsPhases() {
        project.file("requests/F/_folder.yaml", "enabled: false");
        get("F/In", "/in", "phase: setup");
        get("F/Get", "/get", "dataFile: gone.csv");
        get("F/Out", "/out", "phase: teardown");
        get("Off", "/off", "enabled: FALSE");
        Outcome run = project.json();
        assertThat(run.each("skipReason")).hasSize(4).containsOnly("Disabled");
        assertThat(api.paths()).isEmpty();
        assertThat(run.code()).isZero();
    }

    @Test
    void aUnitThatWasStoppedInItsRowsIsRunAgain() {
        get("F/Get", "/{{to}}", "data: [{to: ok}, {to: hang}]");
        Interruption signal = new Interruption();
        onHang = signal.canceller()::cancel;
        project.errand(signal, "run", ".", "--reporter", "json=first.json");
        assertThat(project.json("--rerun-failed", "first.json", "--var", "to=ok")
                        .each("row"))
                .containsExactly("0", "1");
    }
}
