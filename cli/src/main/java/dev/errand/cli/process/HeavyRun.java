package dev.errand.cli.process;

import static java.util.Objects.requireNonNull;

import dev.errand.plan.TestPlan;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Gets a run Java's optimising compiler. That can only be chosen when a JVM starts, and slows short runs. So the first JVM
 * ends before it has sent anything, and the start script calls the same command line again with {@code lib/heavy.options}.
 */
public final class HeavyRun {
    public static final Setting<Boolean> SETTING = Setting.flag(Option.builder(
                    "--heavy", "Start slower and then run faster, for scripts that compute or large HTTPS downloads.")
            .reporting(true)
            .givesWay(true));

    /** From about here, a run with scripts wins back the second start and the compiler's time. */
    static final long MANY_RESULTS = 10_000;

    /** The start script says {@code possible} to the first JVM, and {@code done} to the second. */
    private static final String RESTART = System.getProperty("errand.restart", "");

    /** Ends the command, and closes what it had opened. */
    public static final class Restart extends RuntimeException {
        public static final int EXIT_CODE = 3;
        private static final long serialVersionUID = 1;
    }

    private final Invocation invocation;

    public HeavyRun(Invocation invocation) {
        this.invocation = invocation;
    }

    /** The first JVM has shown the warnings and notes up to the point at which it ended. */
    public static boolean isRestarted() {
        return RESTART.equals("done");
    }

    public void begin() {
        if (RESTART.equals("possible")) {
            throw new Restart();
        }
        invocation.terminal().muteNotes(false);
    }

    public void beginIfLarge(TestPlan plan) {
        if (isLarge(plan) && invocation.args().stream().noneMatch(this::namesAPipe)) {
            begin();
        }
        invocation.terminal().muteNotes(false);
    }

    private static boolean isLarge(TestPlan plan) {
        return plan.expectedResults() >= MANY_RESULTS
                && plan.root().leaves().stream()
                        .anyMatch(leaf -> requireNonNull(leaf.request()).hasScripts());
    }

    /** What planning has read from one would be gone for the second JVM. */
    private boolean namesAPipe(String argument) {
        try {
            Path path = invocation.workingDirectory().resolve(argument.replaceFirst("^(--[^=]*=|-\\w=?)", ""));
            return path.startsWith("/dev")
                    || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
        } catch (InvalidPathException noFileAtAll) {
            return false;
        }
    }
}
