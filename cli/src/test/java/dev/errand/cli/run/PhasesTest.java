package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.process.Interruption;
import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Set-up and tear-down in the files. */
class PhasesTest extends RunFixture {
    private static final String SETUP = "phase: setup";
    private static final String TEARDOWN = "phase: teardown";

    private void orders(String make, String create) {
        get("Orders/Clean up/Delete", "/delete/{{id}}");
        project.file("requests/Orders/Clean up/_folder.yaml", TEARDOWN);
        get("Orders/Create", create, post("pm.variables.set('id', 7);"));
        get("Orders/Read", "/read");
        get("Orders/Make", make, SETUP);
        get("Users/List", "/users");
        get("Log in", "/login", SETUP);
        get("Log out", "/logout/{{id}}", TEARDOWN);
    }

    @Test
    void phasesRunAroundWhateverIsSelected() {
        orders("/make", "/create");
        Outcome run = project.json("--request", "requests/Orders/Create.yaml");
        assertThat(api.paths()).containsExactly("/login", "/make", "/create", "/delete/7", "/logout/7");
        assertThat(run.each("phase")).containsExactly("setup", "setup", "", "teardown", "teardown");
        assertThat(run.code()).isZero();
    }

    @Test
    void tearDownsSeeWhatParallelUnitsCaptured() {
        orders("/make", "/create");
        assertThat(project.json("--parallel", "4").code()).isZero();
        assertThat(api.paths()).contains("/delete/7").startsWith("/login").endsWith("/logout/7");
    }

    @Test
    void anOuterTearDownSeesChangesInListOrderWithRemovals() {
        get("A/Set", "/a", pre("pm.variables.set('x', 'a'); pm.variables.set('gone', 1); setTimeout(() => {}, 200);"));
        get("B/Set", "/b", pre("pm.variables.set('x', 'b'); pm.variables.unset('gone');"));
        get("Last", "/last/{{x}}", TEARDOWN, pre("console.log(pm.variables.has('gone'));"));
        assertThat(project.json("--parallel", "2").report().findValuesAsString("message"))
                .containsExactly("false");
        assertThat(api.paths()).endsWith("/last/b");
    }

    @Test
    void aFailedSetUpSkipsItsFolderAndTheRunGoesOn() {
        orders("/fail", "/create");
        Outcome run = project.json();
        assertThat(run.each("name")).containsExactly("Log in", "Make", "Create", "Read", "Delete", "List", "Log out");
        String reason = "Set-up failed: Orders/Make.yaml";
        assertThat(run.each("skipReason")).containsExactly("", "", reason, reason, "", "", "");
        assertThat(run.code()).isOne();
    }

    @Test
    void underBailEveryOpenTearDownRuns() {
        orders("/make", "/fail");
        for (String lanes : List.of("1", "4")) {
            Outcome run = project.json("--bail", "--parallel", lanes);
            assertThat(run.each("name")).containsExactly("Log in", "Make", "Create", "Delete", "Log out");
            assertThat(run.summary().get("bailed").asBoolean()).isTrue();
        }
    }

    @Test
    void theOptionsPhasesRunInsideThoseOfTheFiles() {
        orders("/make", "/create");
        get("One/A", "/one");
        get("Two/A", "/two");
        project.json("--setup", "Two", "--setup", "One", "--teardown", "Orders");
        assertThat(api.paths())
                .containsExactly(
                        "/login", "/two", "/one", "/users", "/make", "/create", "/read", "/delete/7", "/logout/7");
    }

    @Test
    void aJumpLeavesAndEntersFolders() {
        get("A/In", "/a-in", SETUP);
        get("A/Jump", "/jump", post("pm.execution.setNextRequest('Land');"));
        get("A/Never", "/never");
        get("A/Out", "/a-out", TEARDOWN);
        get("B/In", "/b-in", SETUP);
        get("B/Before", "/before");
        get("B/Land", "/land");
        get("B/Out", "/b-out", TEARDOWN);
        Outcome run = project.json("--strict");
        assertThat(api.paths()).containsExactly("/a-in", "/jump", "/a-out", "/b-in", "/land", "/b-out");
        assertThat(run.summary().get("unreached")).hasToString("[\"A/Never.yaml\",\"B/Before.yaml\"]");
        assertThat(run.err()).startsWith("note: ").contains("A/Never.yaml, B/Before.yaml");
        assertThat(run.code()).isZero();
    }

    @Test
    void aFolderThatIsCutHasItsPhasesOnceAroundItsUnits() {
        get("Shop/In", "/in", SETUP, post("pm.variables.set('shop', 's');"));
        get("Shop/A/Get", "/a/{{shop}}", post("pm.variables.set('a', 1);"));
        get("Shop/B/Get", "/b/{{shop}}", post("pm.variables.set('b', 2);"));
        get("Shop/Out", "/out/{{a}}/{{b}}", TEARDOWN);
        Outcome run = project.json("--folder", "Shop", "--parallel", "3", "--split", "folder", "-n", "2");
        assertThat(run.each("url"))
                .map(url -> url.replace(api.url(), ""))
                .containsExactly("/in", "/a/s", "/b/s", "/out/1/2", "/in", "/a/s", "/b/s", "/out/1/2");
        assertThat(run.each("iteration")).containsExactly("0", "0", "0", "0", "1", "1", "1", "1");
    }

    @Test
    void shardsMergeBackWithEachFoldersPhasesInPlace() {
        orders("/make", "/create");
        project.run("--shard", "1/2", "--reporter", "json=1.json");
        project.run("--shard", "2/2", "--reporter", "json=2.json");
        assertThat(project.errand("merge", "2.json", "1.json", "--json").each("name"))
                .isEqualTo(project.json().each("name"));
        get("Users/More", "/more");
        project.run("--shard", "2/2", "--reporter", "json=2.json");
        Outcome mixed = project.errand("merge", "1.json", "2.json");
        assertThat(mixed.err()).contains("shards of different plans");
        assertThat(mixed.code()).isEqualTo(2);
    }

    @Test
    void aFoldersFailedSetUpRunsAgainWithItsUnitAlone() {
        orders("/fail", "/create");
        project.run("--reporter", "json=first.json");
        assertThat(project.json("--rerun-failed", "first.json").each("name"))
                .contains("Make")
                .doesNotContain("List");
    }

    @Test
    void pastTheRunsTimeLimitTearDownsStillRun() {
        orders("/make", "/hang");
        Outcome run = project.json("--run-timeout", "1500");
        assertThat(run.each("name"))
                .containsSubsequence("Log in", "Delete", "Log out")
                .doesNotContain("Create", "List");
        assertThat(run.summary().get("error").asString()).contains("--run-timeout of 1500ms");
        assertThat(run.code()).isOne();
    }

    @Test
    void afterASignalTearDownsRunOnlyWithAGrace() {
        orders("/make", "/hang");
        Outcome plain = stoppedAtHang();
        assertThat(plain.each("name")).containsExactly("Log in", "Make");
        assertThat(plain.err()).contains("the tear-down of 'Orders' did not run", "its tear-down did not run");
        Outcome graceful = stoppedAtHang("--teardown-grace", "60000");
        assertThat(graceful.each("name")).containsExactly("Log in", "Make", "Delete", "Log out");
        assertThat(graceful.code()).isEqualTo(2);
    }

    @Test
    void aSecondSignalEndsTheGrace() throws Exception {
        get("Work", "/hang");
        get("Out", "/hang/out", TEARDOWN);
        Semaphore hung = new Semaphore(0);
        onHang = hung::release;
        Process errand = project.start("run", ".", "--json", "--teardown-grace", "600000");
        hung.acquire();
        errand.toHandle().destroy();
        hung.acquire();
        while (!errand.waitFor(300, TimeUnit.MILLISECONDS)) {
            errand.toHandle().destroy();
        }
        Outcome run = Project.await(errand);
        assertThat(run.summary().get("stopped").asBoolean()).isTrue();
        assertThat(run.code()).isEqualTo(2);
    }

    private Outcome stoppedAtHang(String... more) {
        Interruption signal = new Interruption();
        onHang = signal.canceller()::cancel;
        return project.errand(
                signal,
                Stream.concat(Stream.of("run", ".", "--json"), Stream.of(more)).toArray(String[]::new));
    }
}
