package dev.errand.kernel.sending;

import dev.errand.plan.FailedExchange;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the scripts, the transport and the checks of one send have recorded. */
final class Transcript {
    static final int MAX_CONSOLE_LINES = 200;
    static final int MAX_LINE_CHARACTERS = 4096;

    /** Masking looks further than what is shown, so that the cut leaves no start of a secret. */
    static final int HELD_CHARACTERS = 64 * 1024;

    /** Text for a result. Secrets are masked last, as a later script may reveal one. */
    record Text(String value, boolean byScript) {
        String masked(UnitState state) {
            return byScript ? state.maskIfAll(value) : state.maskMessage(value);
        }
    }

    /** A call of {@code setNextRequest}; a null target ends the iteration. */
    record Jump(@Nullable String target) {}

    private record Line(String level, Text text) {}

    final List<TestResult> tests = new ArrayList<>();
    final List<String> scriptErrors = new ArrayList<>();
    final List<FailedExchange.Comparison> comparisons = new ArrayList<>();
    private final List<Line> console = new ArrayList<>();
    private long droppedLines;
    private int includedPasses;

    @Nullable
    Text error;

    @Nullable
    Jump jump;

    boolean skipped;

    void log(String level, Text text) {
        if (console.size() < MAX_CONSOLE_LINES) {
            console.add(new Line(level, new Text(cut(text.value(), HELD_CHARACTERS), text.byScript())));
        } else {
            droppedLines++;
        }
    }

    /** Takes in what a request that a script ran has recorded. */
    void include(Transcript other) {
        tests.addAll(other.tests);
        includedPasses += other.passes();
        scriptErrors.addAll(other.scriptErrors);
        comparisons.addAll(other.comparisons);
        other.console.forEach(line -> log(line.level(), line.text()));
        droppedLines += other.droppedLines;
    }

    List<ConsoleLine> console(UnitState state) {
        List<ConsoleLine> lines = new ArrayList<>();
        for (Line line : console) {
            lines.add(new ConsoleLine(line.level(), cut(line.text().masked(state), MAX_LINE_CHARACTERS)));
        }
        if (droppedLines > 0) {
            lines.add(ConsoleLine.warn(droppedLines + " more console lines not kept."));
        }
        return lines;
    }

    /** Whether all the tests that ran passed; null when none ran. Another request's passes say nothing of this one. */
    @Nullable
    Boolean testsPassed() {
        for (TestResult test : tests) {
            if (test.failed()) {
                return false;
            }
        }
        return passes() > includedPasses ? true : null;
    }

    private int passes() {
        int passes = 0;
        for (TestResult test : tests) {
            passes += test.failed() || test.skipped() ? 0 : 1;
        }
        return passes;
    }

    static String cut(String text, int characters) {
        if (text.length() <= characters || text.codePointCount(0, text.length()) <= characters) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, characters)) + "… (truncated)";
    }
}
