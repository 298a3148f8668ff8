package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which runs get a second JVM, with C2, and that nothing is then said or sent twice. */
class HeavyRunTest extends RunFixture {
    private static final String FAILS = post("pm.test('no', () => pm.expect.fail());");

    @BeforeEach
    void haveEachJvmPrintItsFlags() {
        project.env("ERRAND_JAVA_OPTS", "-XX:+PrintCommandLineFlags");
    }

    private static String compilers(Outcome run) {
        return String.join(
                " ",
                run.err()
                        .lines()
                        .filter(line -> line.startsWith("-XX:"))
                        .map(line -> line.replaceAll(".*TieredStopAtLevel=(\\d).*", "$1"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"-n, 9999, 1", "-n, 10000, 1 4", "--heavy, -n1, 1 4"})
    void aLargePlanOrTheOptionGetsC2(String option, String value, String expected) {
        get("A", "/", "timeot: 5", FAILS);
        Outcome run = project.launch("run", ".", "--bail", option, value);
        assertThat(compilers(run)).isEqualTo(expected);
        assertThat(run.err()).containsOnlyOnce("timeot");
        assertThat(api.seen()).hasSize(1);
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void aLargePlanOfChecksStaysSmall() {
        get("A", "/fail");
        assertThat(compilers(project.launch("run", ".", "--bail", "-n", "10000")))
                .isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource({"-n10000, 1", "--heavy, 1 4"})
    void aPipeIsReadOnce(String option, String expected) {
        get("A", "/{{piped}}", FAILS);
        String errand = Project.HOME.resolve("bin/errand").toString();
        Outcome run = Project.await(
                project.exec("sh", "-c", "echo piped=d | \"$0\" run . --bail --env-file=/dev/stdin " + option, errand));
        assertThat(compilers(run)).isEqualTo(expected);
        assertThat(api.seen().get(0).getPath()).isEqualTo("/d");
    }

    @Test
    void strictCountsTheWarningsThatTheFirstJvmShowed() {
        get("A", "/", "timeot: 5", FAILS);
        Outcome run = project.launch("run", ".", "--strict", "--bail", "-n", "10000");
        assertThat(compilers(run)).isEqualTo("1 4");
        assertThat(run.out()).contains("timeot");
        assertThat(run.code()).isEqualTo(1);
    }
}
