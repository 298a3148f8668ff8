package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.SENDS;
import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of a folder over two data rows, as each report tells it. */
class TwoIterationsTest {
    private static Api api;
    private static Project project;
    private static Outcome run;
    private static JsonNode report;
    private static long before;

    @BeforeAll
    static void runOnce(@TempDir Path dir) {
        api = new Api(request -> Api.json("{\"ok\":1}"));
        project = new Project(dir)
                .file("users.csv", "user\nann\nbob\n")
                .file("environments/stage.yaml", "name: Staging\n")
                .request("Users/Log in", "method: POST\n" + get(api.url() + "/login"))
                .request("Users/Profile", get(api.url() + "/me?t={{token}}", """
                        const user = pm.iterationData.get("user");
                        for (const level of ["log", "info", "warn", "error", "debug"]) console[level](user);
                        pm.test("ok", () => {});
                        pm.test("not bob", () => pm.expect(user).to.not.equal("bob"));
                        pm.test("later");
                        """))
                .request("Users/Live prices", Requests.ofKind("websocket"));
        before = System.currentTimeMillis();
        run = project.run(
                "--folder=Users", "--data=users.csv", "--env=stage", "--junit=run.xml", "--reporter=json=run.json");
        report = JsonMapper.shared().readTree(project.read("run.json"));
    }

    @AfterAll
    static void stop() throws IOException {
        api.close();
    }

    @Test
    void theTextHasALineForEachRequestAndTestAndNoConsole() {
        String iteration = """
                ✓ POST    Log in  API/login  200 N ms, 8 B
                %1$s GET     Profile  API/me?t={{token}}  200 N ms, 8 B
                    ✓ ok
                    %1$s not bob%2$s
                    – later (skipped)
                    ! undefined variables: token
                – WS      Live prices  (skipped: WebSocket connections are live sessions%3$s)

                """;
        assertThat(steady(run.out()))
                .isEqualTo("Iteration 1 of 2\n" + iteration.formatted("✓", "", SENDS)
                        + "Iteration 2 of 2\n"
                        + iteration.formatted("✗", " — expected 'bob' to not equal 'bob'", SENDS)
                        + """
                        Requests  3 passed, 1 failed, 2 skipped (6 total)
                        Tests     3 passed, 1 failed, 2 skipped
                        Time      N s, 2 iterations
                        """);
        assertThat(run.beforeRecap())
                .isEqualTo("note: --plugin websocket would send the websocket requests, which are skipped\n");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void theJsonSummaryHasEveryFieldInOrder() {
        JsonNode summary = report.get("summary");
        assertThat(compact(summary)).isEqualTo("""
                {name:Users,environment:Staging,startedAt:T,durationMs:T,iterations:2,requests:4,failed:1,skipped:2,\
                testsPassed:3,testsFailed:1,testsSkipped:2,stopped:false,bailed:false,error:null,passed:false,\
                perIteration:[{iteration:0,requests:2,failed:0,skipped:1,testsPassed:2,testsFailed:0,durationMs:T},\
                {iteration:1,requests:2,failed:1,skipped:1,testsPassed:1,testsFailed:1,durationMs:T}],omitted:0}""");
        assertThat(summary.get("startedAt").asDouble()).isBetween(before + 0.0, System.currentTimeMillis() + 1.0);
        assertThat(summary.get("durationMs").asDouble())
                .isGreaterThan(report.at("/results/0/durationMs").asDouble());
    }

    @Test
    void aJsonResultHasEveryFieldInOrder() {
        assertThat(report.get("results")).hasSize(6);
        assertThat(compact(report.at("/results/4"))).isEqualTo("""
                {iteration:1,path:Users/Profile.yaml,name:Profile,kind:http,method:GET,url:API/me?t={{token}},\
                status:200,durationMs:T,size:8,tests:[{name:ok,passed:true,skipped:false,error:null},\
                {name:not bob,passed:false,skipped:false,error:expected 'bob' to not equal 'bob'},\
                {name:later,passed:false,skipped:true,error:null}],console:[{level:log,message:bob},\
                {level:info,message:bob},{level:warn,message:bob},{level:error,message:bob},{level:debug,message:bob}],\
                error:null,scriptErrors:[],unresolved:[token],passed:false,skipped:false}""");
        assertThat(compact(report.at("/results/5"))).isEqualTo("""
                {iteration:1,path:Users/Live prices.yaml,name:Live prices,kind:websocket,method:,url:127.0.0.1,\
                status:null,durationMs:null,size:null,tests:[],console:[],error:null,scriptErrors:[],unresolved:[],\
                passed:true,skipped:true,skipReason:WebSocket connections are live sessions""" + SENDS + "}");
    }

    @Test
    void junitHasASuiteForEachRequestAndNumbersTheIterations() {
        Instant start =
                Instant.ofEpochMilli((long) report.at("/summary/startedAt").asDouble());
        String timestamp = start.truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", "");
        assertThat(project.read("run.xml"))
                .containsSubsequence(
                        "<testsuites name=\"Users\" tests=\"10\" failures=\"1\" errors=\"0\" skipped=\"4\" time=\"",
                        "\" timestamp=\"" + timestamp + "\">",
                        "<testsuite name=\"Users/Log in\" tests=\"2\"",
                        "<testcase name=\"POST Log in (iteration 1)\" classname=\"Users/Log in\"",
                        "<testcase name=\"POST Log in (iteration 2)\" classname=\"Users/Log in\"",
                        "<testsuite name=\"Users/Profile\" tests=\"6\"",
                        "<testcase name=\"not bob (iteration 2)\" classname=\"Users/Profile\" time=\"0.000\">",
                        "<testsuite name=\"Users/Live prices\" tests=\"2\"");
    }

    @Test
    void theSavedJsonConvertsToTheSameReports() {
        Outcome merged = project.errand("merge", "run.json", "--junit=again.xml", "--reporter=json=again.json");
        assertThat(new Outcome(merged.code(), merged.out(), merged.beforeRecap()))
                .isEqualTo(new Outcome(run.code(), run.out(), ""));
        assertThat(project.read("again.xml")).isEqualTo(project.read("run.xml"));
        assertThat(project.read("again.json")).isEqualTo(project.read("run.json"));
    }

    @Test
    void colourIsForTerminalsUnlessAskedFor() {
        assertThat(run.out()).doesNotContain("\u001b");
        assertThat(project.errand("merge", "run.json", "--color=always").out())
                .startsWith("\u001b[1mIteration 1 of 2\u001b[0m\n\u001b[32m✓\u001b[0m POST ");
    }

    private static String steady(String text) {
        return text.replace(api.url(), "API").replaceAll("\\d+ ms", "N ms").replaceAll("\\d+\\.\\d s", "N s");
    }

    /** Without quotes, and with T for each time. Only a number with a fraction counts as a time. */
    private static String compact(JsonNode json) {
        return steady(json.toString().replace("\"", "")).replaceAll("(At|Ms):\\d+\\.[\\dE]+", "$1:T");
    }
}
