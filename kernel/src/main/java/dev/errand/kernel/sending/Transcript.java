package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.explaining.Causes;
import dev.errand.kernel.explaining.Recording;
import dev.errand.model.Position;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the scripts, the transport and the checks of one send have recorded. */
final class Transcript {
    static final int MAX_CONSOLE_LINES = 200;
    static final int MAX_LINE_CHARACTERS = 4096;
    static final int MAX_HOPS = 100;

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

    final List<String> scriptErrors = new ArrayList<>();
    final List<Recording> hops = new ArrayList<>();
    private final List<TestResult> tests = new ArrayList<>();
    private final BitSet testsOfAdapters = new BitSet();
    private final Map<Integer, Cause> ofTests = new HashMap<>();
    private final Map<String, Cause> comparisons = new HashMap<>();
    private final List<Cause> ofScripts = new ArrayList<>();
    private final List<Line> console = new ArrayList<>();
    private long droppedLines;
    private int includedPasses;

    @Nullable
    Text error;

    @Nullable
    Jump jump;

    /** What is known of the error besides its text. */
    @Nullable
    Cause ofError;

    boolean skipped;

    void test(TestResult test, @Nullable Cause cause, boolean byScript) {
        testsOfAdapters.set(tests.size(), !byScript);
        if (cause != null && test.failed()) {
            ofTests.put(tests.size(), cause);
        }
        tests.add(test);
    }

    /** With those that no script wrote masked, which waits until now as the response may have brought a secret. */
    List<TestResult> tests(UnitState state) {
        List<TestResult> shown = new ArrayList<>(tests);
        for (int i = testsOfAdapters.nextSetBit(0); i >= 0; i = testsOfAdapters.nextSetBit(i + 1)) {
            shown.set(i, Verdicts.masked(tests.get(i), state::maskMessage));
        }
        return shown;
    }

    void comparison(String test, Cause values) {
        comparisons.put(test, values);
    }

    void scriptFailed(String message, Cause cause) {
        scriptErrors.add(message);
        ofScripts.add(cause);
    }

    void fail(Text text, Position place) {
        error = text;
        ofError = Cause.builder().place(place).build();
    }

    /** Keeps the first hops and the last. */
    void record(Recording hop) {
        if (hops.size() == MAX_HOPS) {
            hops.remove(MAX_HOPS / 2);
        }
        hops.add(hop);
    }

    private Cause withComparison(Cause known, TestResult test) {
        Cause values = comparisons.get(test.name());
        return values == null
                ? known
                : known.toBuilder()
                        .expected(values.expected())
                        .actual(values.actual())
                        .build();
    }

    /** Why it failed, not yet masked. */
    List<Cause> causes(@Nullable Response response, UnitState state) {
        List<Cause> causes = new ArrayList<>();
        Cause nothing = Cause.builder().build();
        if (error != null) {
            Cause known = requireNonNullElse(ofError, nothing);
            causes.add(
                    known.message().isEmpty()
                            ? known.toBuilder().message(error.value()).build()
                            : known);
        }
        causes.addAll(ofScripts);
        List<TestResult> shown = tests(state);
        for (int i = 0; i < shown.size(); i++) {
            TestResult test = shown.get(i);
            if (test.failed()) {
                causes.add(Causes.ofTest(i, test, withComparison(ofTests.getOrDefault(i, nothing), test)));
            }
        }
        if (causes.isEmpty() && response != null) {
            causes.add(nothing.toBuilder()
                    .message(("HTTP " + response.status() + " " + response.reason()).strip())
                    .build());
        }
        return causes;
    }

    void log(String level, Text text) {
        if (console.size() < MAX_CONSOLE_LINES) {
            console.add(new Line(level, new Text(cut(text.value(), HELD_CHARACTERS), text.byScript())));
        } else {
            droppedLines++;
        }
    }

    /** Takes in what a request that a script ran has recorded. */
    void include(Transcript other) {
        other.ofTests.forEach((index, cause) -> ofTests.put(tests.size() + index, cause));
        other.testsOfAdapters.stream().forEach(index -> testsOfAdapters.set(tests.size() + index));
        tests.addAll(other.tests);
        ofScripts.addAll(other.ofScripts);
        for (Recording hop : other.hops) {
            hop.within("pm.execution.runRequest");
            record(hop);
        }
        includedPasses += other.passes();
        scriptErrors.addAll(other.scriptErrors);
        comparisons.putAll(other.comparisons);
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
