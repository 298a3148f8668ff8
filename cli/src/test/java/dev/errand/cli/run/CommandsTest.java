package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest extends RunFixture {
    @Test
    void checkShowsEachProblemAsACompilerWouldAndSendsNothing() {
        get("Typo", "/", "heders: []");
        get("Script", "/", post("const a = 1;\nconst b = ;"));
        Outcome check = project.errand("check", ".");
        assertThat(check.out())
                .contains("requests/Script.yaml:5:15: SyntaxError", "      const b = ;\n                ^\n")
                .contains("requests/Typo.yaml:2:1: ", "  heders: []\n  ^\n  hint: did you mean 'headers'?")
                .endsWith("2 problems in 2 requests.\n");
        assertThat(check.err()).isEmpty();
        assertThat(check.code()).isEqualTo(1);
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void checkPassesTheDemoAndCannotStartWithoutAWorkspace() {
        Outcome clean = project.errand("check", Project.HOME.resolve("examples").toString());
        assertThat(clean.out()).startsWith("No problems in ");
        assertThat(clean.code()).isZero();
        assertThat(project.errand("check", "nowhere").code()).isEqualTo(2);
    }

    @Test
    void theDemosScenarioPasses() {
        Outcome demo = project.errand("demo", "--json", "--strict", "--scenario", "Busy day");
        assertThat(demo.each("name"))
                .containsSubsequence("Log in", "Place order", "Place order", "Wait for export", "Close till");
        assertThat(demo.code()).isZero();
    }

    @Test
    void withEveryPluginTheDemoSkipsNothing() {
        Outcome demo =
                project.errand("demo", "--json", "--strict", "--plugin", "all", "--split", "folder", "--parallel", "4");
        assertThat(demo.each("skipped")).containsOnly("false");
        assertThat(demo.out()).contains("Wait for a JSON message");
        assertThat(demo.code()).isZero();
    }

    @Test
    void theDemoPassesAndFailsWithAWrongPassword() {
        Outcome demo = project.errand("demo", "--json", "--strict");
        assertThat(demo.problems()).isEmpty();
        assertThat(demo.out()).contains("Matches the API spec", "\"attempts\": 3", "Watch stock", "live sessions");
        assertThat(demo.code()).isZero();
        assertThat(project.errand("demo", "--var", "password=wrong", "--bail").code())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "demo", "check", "list", "merge", "plugins", "warm-up", "completion"})
    void everyCommandHasHelpWithExamples(String command) {
        assertThat(project.errand("--help").out()).contains("  " + command + " ");
        Outcome help = project.errand(command, "--help");
        assertThat(help.out()).startsWith("Usage: errand " + command).contains("Examples:");
        assertThat(help.code()).isZero();
    }

    @Test
    void aMistypedCommandGetsAHint() {
        assertThat(project.errand("rnu").err()).isEqualTo("error: unknown command 'rnu' (did you mean 'run'?)\n");
        assertThat(project.errand().code()).isEqualTo(2);
    }

    @Test
    void bashCompletesAnOption() {
        project.file("completion.bash", project.errand("completion", "bash").out());
        String script = "source completion.bash; COMP_WORDS=(errand run --para); COMP_CWORD=2;"
                + " COMP_LINE='errand run --para'; _complete_errand; echo ${COMPREPLY[@]}";
        assertThat(Project.await(project.exec("bash", "-c", script)).out()).isEqualTo("--parallel\n");
    }

    @Test
    void optionsMayBeClusteredAttachedOrBeforeThePath() {
        get("A", "/");
        Outcome run = project.errand("run", "--bail", ".", "-kn2", "--reporter=json");
        assertThat(run.each("name")).hasSize(2);
    }

    @Test
    void aReportFileIsReplacedWholeAndLeavesNoDraft() throws IOException {
        get("A", "/");
        project.file("out/real.xml", "old");
        Files.createSymbolicLink(project.dir().resolve("link.xml"), Path.of("out/real.xml"));
        assertThat(project.run("--junit", "link.xml").code()).isZero();
        assertThat(project.read("out/real.xml")).endsWith("</testsuites>\n");
        assertThat(project.dir().resolve("out").toFile().list()).containsExactly("real.xml");
    }

    @Test
    void aFullDiskFailsOneReportAndKeepsTheOthers() {
        assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
        get("A", "/");
        Outcome run = project.run("--junit", "/dev/full", "--reporter", "json=run.json");
        assertThat(run.err()).isEqualTo("error: could not save /dev/full: No space left on device\n");
        assertThat(run.out()).contains("1 passed");
        assertThat(project.read("run.json")).contains("\"passed\": true");
        assertThat(run.code()).isEqualTo(2);
    }
}
