package dev.errand.scripting;

import dev.errand.model.Position;
import dev.errand.model.Script;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptOutcome.Status;
import dev.errand.script.ScriptPhase;
import java.util.List;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A script's source as the body of a function, and the way back from places in that function to places in the source. */
final class ScriptText {
    private final Context context;
    private final String source;
    private final Words words;
    private final String name;
    private final String prefix;
    private final boolean isCondition;
    private final boolean seesVariables;
    private final boolean isAsync;
    private OwnTests ownTests = OwnTests.NONE;
    private @Nullable Script script;

    /** @param handedOut see {@link LegacyNames} */
    ScriptText(String text, ScriptPhase phase, List<String> handedOut, Context context) {
        this.context = context;
        seesVariables = phase == ScriptPhase.EXPRESSION;
        isCondition = seesVariables || phase == ScriptPhase.CONDITION;
        source = isCondition ? withoutFinalSemicolon(text) : text;
        // Stack frames tell this script from the functions that earlier ones left behind by its name.
        name = "script-" + Integer.toHexString(source.hashCode());
        words = new Words(source, this::parsesAsBody);
        List<Integer> awaits = words.endsOf("await");
        isAsync = new Words(source, body -> parses(opening(false, "") + body + closing())).anyIsCode(awaits);
        prefix = opening(
                isAsync, isCondition ? "" : LegacyNames.parameters(source, words, handedOut, this::parsesAsBody));
    }

    /** A CommonJS module. Its function is the {@code Body} of api/lazy/modules.ts. */
    ScriptText(String file, String text, Context context) {
        this.context = context;
        isCondition = false;
        seesVariables = false;
        isAsync = false;
        source = text.startsWith("#!") ? "//" + text.substring(2) : text;
        name = "./" + file;
        words = new Words(source, this::parsesAsBody);
        prefix = (ModuleFiles.isInstalled(file) ? "1?(process,global)=>" : "1?")
                + "function(exports,require,module,__filename,__dirname){";
    }

    /** In parentheses, a stray "});" would end the function early, and what follows it might still parse. */
    private String opening(boolean async, String parameters) {
        String body = seesVariables ? "){with(arguments[0])return(" : isCondition ? "){return(" : "){";
        return (async ? "1?async function(" : "1?function(") + parameters + body;
    }

    private String closing() {
        return isCondition ? "\n)}:0" : "\n}:0";
    }

    private boolean parsesAsBody(String body) {
        return parsesAsBody("", body);
    }

    private boolean parsesAsBody(String parameters, String body) {
        return parses(opening(isAsync, parameters) + body + closing());
    }

    private static String withoutFinalSemicolon(String text) {
        String stripped = text.stripTrailing();
        return stripped.endsWith(";") ? stripped.substring(0, stripped.length() - 1) : text;
    }

    Source wrapped() {
        return Source.newBuilder("js", ownTests.insertInto(prefix + source + closing()), name)
                .buildLiteral();
    }

    /** Many scripts may have this source. Its places are those of the last to run. */
    void standsFor(Script running) {
        script = running;
    }

    /** The place in the user's file of a stack frame; null unless the frame is in this script. */
    @Nullable
    Position locate(String frame, int line, int column) {
        return script != null && frame.equals(name) ? script.locate(line, sourceColumn(line, column)) : null;
    }

    boolean isAsync() {
        return isAsync;
    }

    boolean mayHaveOwnTests() {
        return !isCondition && OwnTests.mayBeIn(words);
    }

    /** Changes {@link #wrapped} by what the function of api/lazy/own-tests.ts finds in it. */
    void watchOwnTests(Value finder) {
        ownTests = OwnTests.of(finder.execute(prefix + source + closing()));
    }

    boolean mayRequire() {
        return words.anyIsCode(words.endsOf("require"));
    }

    /** Whether it may run code that its source does not show. */
    boolean evaluatesText() {
        return words.anyIsCode(words.endsOf("eval")) || words.anyIsCode(words.endsOf("Function"));
    }

    /** The names that it calls as methods, or all that it could use as members. */
    List<String> members(boolean all) {
        return all ? words.all() : words.calledMethods();
    }

    /** An error at the innermost frame of the JavaScript stack trace that lies in this script. */
    ScriptOutcome thrown(String detail, String stack) {
        int at = stack.indexOf(name + ":");
        if (at < 0) {
            return new ScriptOutcome(Status.THREW, detail, 0, 0);
        }
        String[] place = stack.substring(at + name.length() + 1).split("[^0-9]", 3);
        try {
            return at(Status.THREW, detail, Integer.parseInt(place[0]), Integer.parseInt(place[1]));
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException rewrittenByTheScript) {
            return new ScriptOutcome(Status.THREW, detail, 0, 0);
        }
    }

    private ScriptOutcome at(Status status, String detail, int line, int column) {
        return new ScriptOutcome(status, detail, line, sourceColumn(line, column));
    }

    /** The column in the source of a place in {@link #wrapped}. */
    int sourceColumn(int line, int column) {
        int original = ownTests.originalColumn(line, column);
        return line == 1 ? Math.max(1, original - prefix.length()) : original;
    }

    /** Describes the error that parsing {@link #wrapped} gave, in terms of the source alone. */
    ScriptOutcome unparsed(PolyglotException error) {
        SourceSection place = error.getSourceLocation();
        if (!error.isSyntaxError() || place == null) {
            return new ScriptOutcome(Status.DOES_NOT_PARSE, "SyntaxError: The script is nested too deeply", 0, 0);
        }
        int brace = isCondition ? -1 : source.lastIndexOf('}', place.getCharIndex() - prefix.length() - 1);
        if (brace >= 0 && parses(prefix + source.substring(0, brace) + "}:0")) {
            // It closed the function around the source, so the parser complains of whatever follows it.
            return after(source.substring(0, brace), "SyntaxError: Unexpected }");
        }
        if (place.getCharIndex() < prefix.length() + source.length()) {
            return at(Status.DOES_NOT_PARSE, reason(error), place.getStartLine(), place.getStartColumn());
        }
        return after(
                source.stripTrailing(),
                "SyntaxError: Unexpected end of the "
                        + (seesVariables ? "expression" : isCondition ? "condition" : "script"));
    }

    private boolean parses(String code) {
        try {
            context.parse(Source.newBuilder("js", code, name).buildLiteral());
            return true;
        } catch (PolyglotException e) {
            return false;
        }
    }

    private static ScriptOutcome after(String start, String detail) {
        String[] lines = start.split("\r\n|\r|\n", -1);
        return new ScriptOutcome(Status.DOES_NOT_PARSE, detail, lines.length, lines[lines.length - 1].length() + 1);
    }

    /** The parser's message is {@code SyntaxError: name:1:2 reason}, and then the line of source. */
    private String reason(PolyglotException error) {
        String first = String.valueOf(error.getMessage()).lines().findFirst().orElse("");
        return first.replaceFirst(Pattern.quote(name) + ":\\d+:\\d+ ", "");
    }
}
