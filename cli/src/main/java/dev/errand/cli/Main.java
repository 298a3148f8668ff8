package dev.errand.cli;

import static java.util.Objects.requireNonNullElse;

import dev.errand.cli.process.HeavyRun;
import dev.errand.cli.process.Interruption;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.launch.Verdict;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Connects errand to its process: arguments, streams, signals and the exit code. */
public final class Main {
    /** Long enough to write the largest reports; it only runs out when their reader has stalled. */
    private static final Duration TO_WRITE_REPORTS = Duration.ofSeconds(30);

    private static final Duration TO_NOTICE = Duration.ofSeconds(1);

    /** A signal to the whole process group comes twice: directly, and through the start script. */
    private static final Duration ECHO = Duration.ofMillis(150);

    private Main() {}

    public static void main(String[] args) {
        StartScript script = new StartScript();
        script.dieWithIt();
        HeapKeeper.start();
        // Java cannot tell which stream is a terminal, so the launcher says.
        String terminals = System.getProperty("errand.terminals", "");
        Invocation invocation = new Invocation(
                List.of(args),
                script.environment(),
                Path.of("").toAbsolutePath(),
                Path.of(System.getProperty("errand.home", "")).toAbsolutePath(),
                new Terminal(
                                new FileOutputStream(FileDescriptor.out),
                                terminals.contains("1"),
                                new FileOutputStream(FileDescriptor.err),
                                terminals.contains("2"))
                        .reading(System.in),
                new Interruption());
        invocation.terminal().muteNotes(HeavyRun.isRestarted());
        CompletableFuture<Integer> exitCode = new CompletableFuture<>();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> script.exit(stop(invocation, exitCode)), "errand-signal"));
        exitCode.complete(Errand.run(invocation));
        script.exit(exitCode.join());
    }

    private static int stop(Invocation invocation, CompletableFuture<Integer> exitCode) {
        Interruption interruption = invocation.interruption();
        interruption.canceller().cancel();
        if (!interruption.grace().isZero() && await(exitCode, ECHO) == null) {
            interruption.listenAgain();
        }
        Integer code = await(exitCode, TO_NOTICE);
        if (code == null && interruption.hasWorkToSave()) {
            code = await(exitCode, TO_WRITE_REPORTS.plus(interruption.grace()));
        } else if (code == null) {
            invocation.terminal().error("stopped by a signal");
        }
        return requireNonNullElse(code, Verdict.INCOMPLETE.exitCode());
    }

    private static @Nullable Integer await(CompletableFuture<Integer> exitCode, Duration limit) {
        return exitCode.copy()
                .completeOnTimeout(null, limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
