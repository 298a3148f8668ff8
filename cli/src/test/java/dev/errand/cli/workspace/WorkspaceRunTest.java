package dev.errand.cli.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceRunTest {
    private final Api api = new Api();
    private Project project;

    @BeforeEach
    void create(@TempDir Path dir) {
        project = new Project(dir).env("ERRAND_VAR_base", api.url());
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void brokenFilesFailTheirRequestsAndTheRestRun() {
        Outcome run = project.request("Bad", "url: {{base}}/bad")
                .request("Typo", "url: '{{base}}/typo'\nauth: {type: baerer}")
                .request("Guarded/_folder", "headers: none")
                .request("Guarded/Inner", "url: '{{base}}/inner'")
                .request("Good", "url: '{{base}}/good'")
                .json();
        assertThat(run.code()).isEqualTo(1);
        assertThat(api.paths()).containsExactly("/good");
        assertThat(run.each("path")).containsExactly("Guarded/Inner.yaml", "Good.yaml", "Bad.yaml", "Typo.yaml");
        assertThat(run.each("error").get(0))
                .startsWith("The request can't be read: ./requests/Guarded/_folder.yaml:1:10: Invalid YAML: ");
        assertThat(run.each("error").get(2)).contains("Bad.yaml:1:6", "in quotes");
        assertThat(run.each("error").get(3)).contains("Typo.yaml:2:14", "did you mean 'bearer'?");
    }

    @Test
    void aWarningFailsOnlyAStrictRun() {
        project.request("A", "url: '{{base}}'\nscript: {}").file("requests/B.yml", "");
        Outcome run = project.run();
        assertThat(run.code()).isZero();
        assertThat(run.err()).hasLineCount(2).contains("B.yml", "A.yaml:2:1", "did you mean 'scripts'?");
        assertThat(project.run("--strict").code()).isEqualTo(1);
    }

    @Test
    void sevenKindsAreSkippedWithTheirReasons() {
        for (String kind : List.of("websocket", "tcp", "udp", "mqtt", "socketio", "grpc", "dns")) {
            project.request(kind, "kind: " + kind);
        }
        assertThat(project.run().out().replaceAll("; the runner sends .*", "")).startsWith("""
                – WS      websocket  (skipped: WebSocket connections are live sessions
                – TCP     tcp  (skipped: TCP connections are live sessions
                – UDP     udp  (skipped: UDP sockets are live sessions
                – MQTT    mqtt  (skipped: MQTT clients are live sessions
                – Socket.IO socketio  (skipped: Socket.IO clients are live sessions
                – gRPC    grpc  (skipped: gRPC calls don't run in the collection runner
                – DNS     dns  (skipped: DNS queries don't run in the collection runner
                """);
    }

    @Test
    void startUpErrorsComeInTheirOrderAndNothingIsSent() {
        project.request("A", "url: '{{base}}'");
        List<String> options = List.of("-f", "Gone", "--var", "x", "-e", "ci", "-d", "rows.csv");
        List<String> errors = List.of(
                "Folder 'Gone' not found",
                "--var expects KEY=VALUE, got 'x'",
                "environment 'ci' not found",
                "data file rows.csv: No such file or directory");
        for (int i = 0; i < errors.size(); i++) {
            assertThat(project.run(options.subList(2 * i, options.size()).toArray(String[]::new)))
                    .isEqualTo(new Outcome(2, "", "error: " + errors.get(i) + "\n"));
        }
        assertThat(project.errand("run", "requests").err())
                .isEqualTo("error: requests is not a Zorvik workspace (no zorvik.yaml)\n");
        assertThat(project.errand("run", "requests/A.yaml").err()).contains("folder that holds zorvik.yaml");
        assertThat(api.paths()).isEmpty();
    }

    @Test
    void eachSourceOfVariablesHasItsRankAndSecretsStayMasked() {
        Outcome run = project.file("zorvik.yaml", "variables: [{key: a, value: root}, {key: b, value: root}]")
                .file("environments/ci.yaml", """
                        variables: [{key: b, value: env}, {key: c, value: env}, {key: d, secret: true}]
                        """)
                .file("rows.csv", "\uFEFFc;d\r\nrow1;cell\r\n;\r\nrow2;cell\r\n")
                .file(".env", "export d='hunter2' # from the vault\r\n")
                .request("A", "url: '{{base}}/{{a}}/{{b}}/{{c}}/{{d}}'")
                .json("-e", "CI", "-d", "rows.csv", "--env-file", ".env");
        assertThat(api.paths()).containsExactly("/root/env/row1/hunter2", "/root/env/row2/hunter2");
        assertThat(run.each("url").get(0)).endsWith("/root/env/row1/{{d}}");
    }

    @Test
    void scriptsSeeTheTypesOfJsonData() {
        Outcome run = project.file("rows.json", "[{\"n\": 4, \"list\": [4, 5], \"none\": null}]")
                .request("A", """
                        url: "{{base}}/{{n}}/{{list}}/{{none}}"
                        scripts:
                          postResponse: |
                            pm.test("typed", () => {
                              pm.expect(pm.iterationData.toObject()).to.eql({ n: 4, list: [4, 5], none: null });
                            });
                        """)
                .json("-d", "rows.json");
        assertThat(run.problems()).isEmpty();
        assertThat(run.result(0).get("tests")).hasSize(1);
        assertThat(api.paths()).containsExactly("/4/[4,5]/");
    }

    @Test
    void aSeedRepeatsDynamicValuesAndAMalformedOneStaysUndefined() {
        project.request("A", "url: '{{base}}/{{$uuid}}/{{$randomEmail}}?{{$randomInt(2,1)}}'");
        Outcome run = project.json("--seed", "7");
        project.run("--seed", "7");
        project.run("--seed", "8");
        assertThat(api.paths().get(0))
                .matches("/[-0-9a-f]{36}/.+@example\\..+")
                .isEqualTo(api.paths().get(1));
        assertThat(api.paths().get(0)).isNotEqualTo(api.paths().get(2));
        assertThat(run.result(0).get("unresolved")).hasToString("[\"$randomInt(2,1)\"]");
    }

    @Test
    void checkPointsIntoTheYamlForAScriptsSyntaxError() {
        Outcome check = project.file("requests/A.yaml", """
                        scripts:
                          preRequest: "let a = \\"x\\";\\nlet b = );"
                          postResponse: |

                            if (true) {
                              let c = );
                            }
                        """)
                .file("environments/unused.yaml", "variables: 1")
                .errand("check", ".");
        assertThat(check.code()).isEqualTo(1);
        assertThat(check.out()).contains("A.yaml:2:40", "A.yaml:6:15", "unused.yaml:1:12", "3 problems");
    }

    @Test
    void theLargestTimesDoNotOverflow() {
        Outcome run = project.request("A", """
                        url: "{{base}}"
                        settings:
                          timeoutMs: 18446744073709551615
                          repeat: {intervalMs: 18446744073709551615, timeoutMs: 18446744073709551615}
                        """).json();
        assertThat(run.each("status")).containsExactly("200");
        assertThat(run.code()).isZero();
    }
}
