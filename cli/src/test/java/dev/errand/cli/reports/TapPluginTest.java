package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.SENDS;
import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example report plugin, loaded from its jar as anybody else's would be. */
class TapPluginTest {
    private static final String JAR = Project.example("tap-reporter").toString();

    @TempDir
    Path dir;

    @Test
    void theJarAddsAReporterWithItsOwnOption() throws IOException {
        try (Api api = new Api()) {
            Project project = new Project(dir)
                    .request("Good", get(api.url(), "console.log('hi\\nok 9');"))
                    .request("Bad # TODO", get(api.url(), "pm.test('sum', () => pm.expect(1).to.equal(2));"))
                    .request("Live", Requests.ofKind("tcp"));
            String tap = """
                    ok 1 - Good
                    # log: hi\\nok 9
                    not ok 2 - Bad \\# TODO
                    # status 200
                    # sum: expected 1 to equal 2
                    ok 3 - Live # SKIP TCP connections are live sessions%s
                    1..3
                    """.formatted(SENDS);
            String note = "note: --plugin sockets would send the tcp requests, which are skipped\n";
            assertThat(withoutRecap(
                            project.run("--plugin", JAR, "--reporter=tap", "--reporter-option=tap.console=true")))
                    .isEqualTo(new Outcome(1, tap, note));
            assertThat(withoutRecap(project.launch("run", ".", "--plugin", JAR, "--reporter=tap")))
                    .isEqualTo(new Outcome(1, tap.replace("# log: hi\\nok 9\n", ""), note));
        }
    }

    private static Outcome withoutRecap(Outcome run) {
        return new Outcome(run.code(), run.out(), run.beforeRecap());
    }

    @Test
    void anErrorOfTheRunIsAFailedPoint() {
        Outcome run = new Project(dir).run("--plugin", JAR, "--reporter=tap", "--strict");
        assertThat(run.out()).matches("not ok 1 - .+\n1\\.\\.1\n");
    }

    @Test
    void theReporterNeedsItsJarAndChecksItsOption() {
        Project project = new Project(dir);
        assertThat(project.run("--reporter=tap").err()).contains("error: there is no reporter 'tap'");
        assertThat(project.run("--plugin", JAR, "--reporter=tap", "--reporter-option=tap.console=loud")
                        .err())
                .contains("tap.console expects true or false, got 'loud'");
    }
}
