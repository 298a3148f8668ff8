package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.process.Interruption;
import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest extends RunFixture {
    private static final String COUNT =
            "pm.variables.set('n', (pm.variables.get('n') ?? 0) + 1); console.log(pm.variables.get('n'));";

    private void writeSuite() {
        get("Login/Token", "/cookie/login", pre("pm.variables.set('n', 10);"));
        get("Cleanup/Last", "/last", pre(COUNT));
        for (String folder : List.of("A", "B", "C")) {
            get(folder + "/Set", "/cookie/" + folder, pre(COUNT));
            get(folder + "/Get", folder.equals("B") ? "/fail?{{$uuid}}" : "/get?{{$uuid}}", pre(COUNT));
        }
        get("Loose", "/loose");
    }

    private Outcome suite(String args) {
        return project.json(("--setup Login --teardown Cleanup --seed 5 " + args).split(" "));
    }

    private static MockResponse once(CountDownLatch opened) {
        try {
            return new MockResponse().setResponseCode(opened.await(30, TimeUnit.SECONDS) ? 200 : 500);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-n 5", "-n 2 --split folder", "-n 3 --split folder --bail"})
    void resultsDoNotDependOnTheNumberOfLanes(String args) {
        writeSuite();
        assertThat(steady(suite(args + " --parallel 4").out()))
                .isEqualTo(steady(suite(args + " --parallel 1").out()));
    }

    @Test
    void eachUnitStartsFromWhatTheSetUpLeft() {
        writeSuite();
        Outcome run = suite("--parallel 2");
        assertThat(run.each("phase")).containsExactly("setup", "", "", "", "", "", "", "", "teardown");
        assertThat(run.report().findValuesAsString("message"))
                .containsExactly("11", "12", "11", "12", "11", "12", "13");
        assertThat(api.seen().stream().map(request -> String.valueOf(request.getHeader("Cookie"))))
                .containsOnly("null", "login=1", "login=1; A=1", "login=1; B=1", "login=1; C=1");
    }

    @Test
    void aPlainRunIsOneUnit() {
        writeSuite();
        assertThat(suite("-n 1").report().findValuesAsString("message"))
                .containsExactly("11", "12", "13", "14", "15", "16", "17");
    }

    @Test
    void lanesRunAtTheSameTime() throws IOException {
        CountDownLatch allArrived = new CountDownLatch(4);
        try (Api gate = new Api(request -> {
            allArrived.countDown();
            return once(allArrived);
        })) {
            project.request("Meet", "url: " + gate.url());
            assertThat(project.run("-n", "4", "--parallel", "4").code()).isZero();
        }
    }

    @Test
    void bailStopsLanesThatAreWaitingAndTheTearDownStillRuns() {
        get("A/Fail", "/fail");
        get("B/Hang", "/hang");
        get("Z/Last", "/last");
        Outcome run = project.json("--parallel", "2", "--bail", "--teardown", "Z", "--timeout", "20000");
        assertThat(run.each("name")).containsExactly("Fail", "Last");
        assertThat(run.summary().get("bailed").asBoolean()).isTrue();
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void theUnitsThatBailDropsLeaveNeitherWarningsNorVariables() throws IOException {
        CountDownLatch lastArrived = new CountDownLatch(1);
        try (Api gate = new Api(request -> {
            if (request.getPath().equals("/3")) {
                lastArrived.countDown();
            }
            return request.getPath().equals("/1") ? once(lastArrived) : new MockResponse();
        })) {
            project.file("c.json", """
                    {"info": {"name": "C"}, "item": [{"name": "A", "request": "%s/{{i}}", "event": [
                      {"listen": "prerequest", "script": {"exec": "pm.globals.set('i', pm.info.iteration)"}},
                      {"listen": "test", "script": {"exec": [
                        "pm.execution.setNextRequest('nowhere ' + pm.info.iteration);",
                        "tests.ok = pm.info.iteration !== 1;"]}}]}]}
                    """.formatted(gate.url()));
            Outcome run = project.errand(
                    "run c.json --json -n 4 --parallel 2 --bail --strict --export-globals g.json".split(" "));
            assertThat(run.each("passed")).containsExactly("true", "false");
            assertThat(run.err()).contains("nowhere 2");
            assertThat(run.summary().get("error").asString())
                    .contains("nowhere 0", "nowhere 1")
                    .doesNotContain("nowhere 2", "nowhere 3");
            assertThat(project.read("g.json")).containsPattern("\"value\": ?1");
        }
    }

    @Test
    void ctrlCStopsEveryLaneAndSaysThatTheTearDownDidNotRun() {
        get("Hang", "/hang");
        get("Z/Last", "/last");
        Interruption ctrlC = new Interruption();
        AtomicInteger hanging = new AtomicInteger();
        onHang = () -> {
            if (hanging.incrementAndGet() == 3) {
                ctrlC.canceller().cancel();
            }
        };
        Outcome run = project.errand(ctrlC, "run . --json -n 9 --parallel 3 --teardown Z --timeout 0".split(" "));
        assertThat(run.each("name")).isEmpty();
        assertThat(run.err()).contains("tear-down did not run");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void aFailedSetUpEndsTheRunButNotTheTearDown() {
        get("Login/Token", "/fail");
        get("Main", "/main");
        get("Cleanup/Last", "/last");
        Outcome run = suite("-n 2");
        assertThat(api.paths()).containsExactly("/fail", "/last");
        assertThat(run.summary().get("error").asString()).isEqualTo("Stopped: the set-up failed at 'Token'");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void aJumpIntoAnotherUnitFailsItsRequest() {
        get("A/From", "/", post("pm.execution.setNextRequest('To');"));
        get("B/To", "/");
        assertThat(project.json("--parallel", "1").problems())
                .singleElement()
                .asString()
                .startsWith("From: setNextRequest: 'To' is in another unit");
        assertThat(project.run().code()).isZero();
    }

    @Test
    void theSubfoldersOfAChosenFolderAreItsUnits() {
        get("Top/A/One", "/");
        get("Top/B/Two", "/");
        get("Top/Three", "/");
        assertThat(project.json("-f", "Top", "--shard", "1/1").each("unit")).containsExactly("0", "1", "2");
    }

    @Test
    void aSeedRepeatsValuesAndAnotherChangesThem() {
        get("A", "/{{$uuid}}");
        List<String> urls = project.json("-n", "3", "--seed", "1").each("url");
        assertThat(urls).doesNotHaveDuplicates();
        assertThat(project.json("-n", "3", "--seed", "1", "--shard", "2/2").each("url"))
                .containsExactly(urls.get(1));
        assertThat(project.json("-n", "3", "--seed", "2").each("url")).doesNotContainAnyElementsOf(urls);
    }

    @Test
    void shardsFromSeparateProcessesMergeToTheWholeRun() {
        writeSuite();
        String args = "-n 2 --split folder";
        List<Process> shards = IntStream.rangeClosed(1, 3)
                .mapToObj(i -> project.start(
                        "run . --setup Login --teardown Cleanup --seed 5 %s --shard %d/3 --reporter json=%d.json"
                                .formatted(args, i, i)
                                .split(" ")))
                .toList();
        assertThat(shards.stream().map(shard -> Project.await(shard).code())).containsExactly(0, 1, 1);
        Outcome merged = project.errand("merge", "3.json", "1.json", "2.json", "--json");
        assertThat(steady(merged.out()))
                .isEqualTo(steady(suite(args + " --parallel 1").out()));
        assertThat(merged.code()).isEqualTo(1);
    }

    @Test
    void aMissingOrRepeatedShardIsRefused() {
        get("A", "/");
        project.run("-n", "2", "--shard", "2/2", "--reporter", "json=two.json");
        project.file("copy.json", project.read("two.json"));
        Outcome missing = project.errand("merge", "two.json");
        assertThat(missing.err()).startsWith("error: shard 1/2 of 'Shop' is missing");
        assertThat(missing.code()).isEqualTo(2);
        assertThat(project.errand("merge", "two.json", "copy.json").err())
                .startsWith("error: shard 2/2 is given twice");
    }

    @Test
    void aMergeKeepsOneSetUpAndAnyThatFailed() {
        get("Login/Token", "/flaky");
        get("Main", "/");
        for (int i = 1; i <= 4; i++) {
            project.run("-n", "4", "--setup", "Login", "--shard", 5 - i + "/4", "--reporter", "json=" + i + ".json");
        }
        Outcome merged = project.errand("merge", "1.json", "2.json", "3.json", "4.json", "--json");
        assertThat(merged.each("status")).containsExactly("200", "500", "500", "200", "200");
        assertThat(merged.summary().get("requests").asInt()).isEqualTo(5);
        assertThat(merged.code()).isEqualTo(1);
    }

    @Test
    void aMergeKeepsALaterShardsFlakySetUp() {
        get("Login/Token", "/flaky");
        get("Main", "/");
        for (int i = 2; i >= 1; i--) {
            project.run("-n 2 --setup Login --retries 2 --shard %d/2 --reporter json=%d.json"
                    .formatted(i, i)
                    .split(" "));
        }
        Outcome merged = project.errand("merge", "1.json", "2.json", "--json");
        assertThat(merged.each("flaky")).containsExactly("", "true", "", "");
        assertThat(merged.summary().get("flaky").asInt()).isEqualTo(1);
        assertThat(merged.summary().get("requests").asInt()).isEqualTo(4);
    }

    @Test
    void aMergeMasksWhatAPassingRequestLogged() {
        get("A", "/", post("console.log('got ' + pm.variables.get('pin'))"));
        project.run("--secret", "pin=sw0rdfish", "--exchanges", "failed", "--reporter", "json=run.json");
        assertThat(project.errand("merge", "run.json", "--reporter", "html").out())
                .contains("got {{pin}}")
                .doesNotContain("sw0rdfish");
    }

    @Test
    void reportsOfSeveralWorkspacesMerge() {
        get("A", "/");
        project.run("--reporter", "json=shop.json");
        project.file("zorvik.yaml", "name: Bank").run("--reporter", "json=bank.json");
        Outcome merged = project.errand("merge", "shop.json", "bank.json", "--json");
        assertThat(merged.each("path")).containsExactly("Shop/A.yaml", "Bank/A.yaml");
        assertThat(merged.summary().get("name").asString()).isEqualTo("Shop + Bank");
        assertThat(merged.code()).isZero();
    }
}
