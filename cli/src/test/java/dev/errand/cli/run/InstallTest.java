package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The unpacked distribution, as a user starts it. */
class InstallTest extends RunFixture {
    private static final String ERRAND = Project.HOME.resolve("bin/errand").toString();

    private Outcome shell(String script) {
        return Project.await(project.env("ERRAND", ERRAND).exec("bash", "-c", script));
    }

    @Test
    void runsTheDemoFromAPathWithASpaceThroughALinkWithoutACache() {
        project.env("SOURCE", Project.HOME.toString());
        Outcome demo = shell("cp -R \"$SOURCE\" 'my tools' && ln -s 'my tools/bin/errand' link && ./link demo");
        assertThat(demo.err())
                .isEqualTo("note: --plugin websocket would send the websocket requests, which are skipped\n");
        assertThat(demo.out()).contains("0 failed");
        assertThat(demo.code()).isZero();
    }

    @Test
    void aColonInItsPathIsOneMessage() {
        Outcome run = shell("mkdir -p a:b/bin && cp \"$ERRAND\" a:b/bin && a:b/bin/errand --version");
        assertThat(run.err()).matches("error: Java cannot start from .*/a:b; move errand to a path without a colon\n");
        assertThat(run.code()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "LC_CTYPE=POSIX", "LANG=", "LANG=C.UTF-8", "LANG=xx_XX.UTF-8", "LC_TIME=xx_XX"})
    void readsAccentsInNamesPathsAndArgumentsInAnyLocale(String setting) {
        String[] variable = setting.split("=", 2);
        project.env("LC_ALL", "").env("LANG", "C.UTF-8").env(variable[0], variable[1]);
        get("Café/日本", "/{{who}}", "method: POST", "body: { type: text, text: 'ü {{who}}' }");
        Outcome run = project.launch("run", ".", "-f", "Café", "--var", "who=Zoë", "--junit", "résultat.xml");
        assertThat(run.out()).contains("✓ POST    日本");
        assertThat(api.seen().get(0).getBody().readUtf8()).isEqualTo("ü Zoë");
        assertThat(project.read("résultat.xml")).contains("Café/日本");
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    void aSignalLeavesWholeReportsAndExitCode2(String signal) throws IOException {
        get("First", "/");
        get("Hang", "/hang");
        CompletableFuture<Void> hanging = new CompletableFuture<>();
        onHang = () -> hanging.complete(null);
        // A shell starts background jobs with SIGINT ignored, which the JVM would inherit; Node starts afresh.
        String relay =
                "const c = require('child_process').spawn(process.argv[1], process.argv.slice(2), {stdio: ['ignore', 1, 2]});"
                        + "process.stdin.on('end', () => c.kill('SIG" + signal
                        + "')).resume(); c.on('exit', (code) => process.exit(code ?? 99));";
        Process process = project.exec("node", "-e", relay, ERRAND, "run", ".", "--json", "--junit", "out.xml");
        hanging.orTimeout(1, TimeUnit.MINUTES).join();
        process.getOutputStream().close();
        Outcome run = Project.await(process);
        assertThat(run.each("name")).containsExactly("First");
        assertThat(project.read("out.xml")).endsWith("</testsuites>\n");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void aScriptThatCannotBeInterruptedEndsTheRunWithWholeReports() {
        get("First", "/");
        get("Stuck", "/", post("7n ** 300000000n;"));
        Outcome run = project.launch("run", ".", "--json", "--script-timeout", "1000");
        assertThat(run.each("name")).containsExactly("First");
        assertThat(run.summary().get("error").asString())
                .startsWith("Stopped: a script of 'Stuck.yaml' is past its limit");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void aClosedPipeIsIgnored() {
        get("A", "/");
        Outcome run = shell("\"$ERRAND\" run . --junit out.xml | true; exit ${PIPESTATUS[0]}");
        assertThat(run.err()).isEmpty();
        assertThat(run.code()).isZero();
        assertThat(project.read("out.xml")).contains("GET A");
    }

    @Test
    void theJvmTakesErrandsClassesFromTheCache() {
        project.env("ERRAND_JAVA_OPTS", "-Xlog:class+load:file=classes.log").launch("--version");
        assertThat(project.read("classes.log")).contains("dev.errand.cli.Main source: shared objects file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"if=/dev/zero count=4 seek=3 conv=notrunc", "if=/dev/null seek=30"})
    void aDamagedOrShortenedCacheChangesNothing(String damage) {
        get("A", "/", post("pm.test('ok', () => {});"));
        Outcome run = shell("""
                set -e
                cp -R "$ERRAND_CACHE_DIR" cache
                export ERRAND_CACHE_DIR=cache
                for file in cache/start-*; do dd bs=1000000 %s of="$file" 2>/dev/null; done
                "$ERRAND" run . --json
                """.formatted(damage));
        assertThat(run.err()).isEmpty();
        assertThat(run.summary().get("testsPassed").asInt()).isEqualTo(1);
        assertThat(run.code()).isZero();
    }

    @Test
    void theJvmsSecondCompilerCanBeTurnedOn() {
        Outcome run = project.env("ERRAND_JAVA_OPTS", "-XX:TieredStopAtLevel=4").launch("--version");
        assertThat(run.out()).startsWith("errand ");
        assertThat(run.code()).isZero();
    }

    @Test
    void aMissingJavaIsOneMessage() {
        Outcome run = project.env("JAVA_HOME", "/nowhere").launch("--version");
        assertThat(run.err()).isEqualTo("error: JAVA_HOME is /nowhere, which has no bin/java\n");
        assertThat(run.code()).isEqualTo(2);
    }
}
