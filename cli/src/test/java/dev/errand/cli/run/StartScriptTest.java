package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code bin/errand} passes on to the JVM, and what it makes of the JVM's end. */
class StartScriptTest extends RunFixture {
    private static final String ERRAND = Project.HOME.resolve("bin/errand").toString();

    private Outcome shell(String script) {
        return Project.await(project.env("ERRAND", ERRAND).exec("bash", "-c", script));
    }

    private Process hangingRun() {
        get("Hang", "/hang");
        CompletableFuture<Void> hanging = new CompletableFuture<>();
        onHang = () -> hanging.complete(null);
        Process process = project.exec(ERRAND, "run", ".", "--json");
        hanging.orTimeout(1, TimeUnit.MINUTES).join();
        return process;
    }

    private static ProcessHandle jvmOf(Process script) {
        return script.children().findFirst().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_TOOL_OPTIONS, -Xms2g -XX:+UseG1GC -XX:+PrintGCDetails",
        "JDK_JAVA_OPTIONS, -Xms2g -XX:+UseParallelGC -verbose:gc",
        "_JAVA_OPTIONS, -XX:+UseG1GC -XX:TieredStopAtLevel=4 -Xlog:gc"
    })
    void optionsMeantForEveryJvmGiveARun(String variable, String options) {
        Outcome run = project.env(variable, options).launch("--version");
        assertThat(run.out()).startsWith("errand ").hasLineCount(1);
        assertThat(run.code()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "ERRAND_JAVA_OPTS, -Xms2g",
        "ERRAND_JAVA_OPTS, -version",
        "_JAVA_OPTIONS, -Xmx1k",
        "JDK_JAVA_OPTIONS, -jar",
        "JAVA_TOOL_OPTIONS, -javaagent:missing.jar"
    })
    void aJvmThatDoesNotRunErrandIsExitCode2(String variable, String options) {
        Outcome run = project.env(variable, options).launch("--version");
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("error: Java failed");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void aCrashIsExitCode2() {
        Process process = hangingRun();
        shell("kill -SEGV " + jvmOf(process).pid());
        Outcome run = Project.await(process);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("error: Java crashed");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void aThreadDumpGoesToStderr() {
        Process process = hangingRun();
        shell("kill -QUIT %d; sleep 1; kill %<d".formatted(process.pid()));
        Outcome run = Project.await(process);
        assertThat(run.err()).contains("Full thread dump");
        assertThat(run.out()).startsWith("{").endsWith("}\n");
    }

    @Test
    void killingTheScriptEndsTheJvm() {
        get("Hang", "/hang");
        onHang = () -> project.file("hanging", "");
        // The pipe closes only once the JVM has gone.
        Outcome run = shell("""
                { "$ERRAND" run . --json & until [ -e hanging ]; do sleep 0.1; done; kill -KILL $!; } | cat
                """);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void stdinDescriptorsAndVariablesOfAnyNameArrive() {
        get("A", "/{{api-key}}/{{a.b}}/{{piped}}");
        Outcome run = shell("""
                echo before >log; echo piped=d >dotenv
                env ERRAND_SECRET_api-key=abcd ERRAND_VAR_a.b=c "$ERRAND" run . --junit /dev/fd/9 --env-file /dev/stdin 9>>log <dotenv
                """);
        assertThat(api.seen().get(0).getPath()).isEqualTo("/abcd/c/d");
        assertThat(project.read("log")).startsWith("before\n<?xml");
        assertThat(run.code()).isZero();
    }

    @Test
    void aReportOnStdoutTakesItsTurnInARedirectedLog() {
        get("A", "/");
        shell("{ echo before; \"$ERRAND\" run . --junit /dev/stdout; echo after; } >log 2>&1");
        assertThat(project.read("log")).matches("(?s)before\n✓.*Time[^\n]*\n<\\?xml.*</testsuites>\nafter\n");
    }
}
