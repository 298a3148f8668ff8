package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.Test;

/** A run loads only what it uses. */
class ClassLoadingTest extends RunFixture {
    @Test
    void aRunOfChecksLoadsNeitherJavaScriptNorUnusedLibraries() {
        get(
                "Health",
                "/",
                "checks: [{from: status, value: 200}]",
                "outputs: [{variable: type, from: header, path: X-None, optional: true}]");
        // The start-up cache is off, as it would load whatever it was trained on.
        Outcome run = project.env("ERRAND_JAVA_OPTS", "-Xshare:off -Xlog:class+load:file=classes.log")
                .launch("run", ".");

        assertThat(run.out()).contains("✓ Status equals 200");
        assertThat(project.read("classes.log").lines())
                .anyMatch(line -> line.contains(" dev.errand.checks.Check "))
                .filteredOn(
                        line -> line.matches(
                                ".* (org\\.graalvm|com\\.oracle\\.(truffle|js)|com\\.networknt|javax\\.xml|tools\\.jackson\\.databind)\\..*"))
                .isEmpty();
    }
}
