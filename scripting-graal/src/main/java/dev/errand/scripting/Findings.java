package dev.errand.scripting;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Script;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes causes of what api/lazy/comparison.ts found out, with their places in the user's files. */
final class Findings {
    /** {@link ScriptText} names a script by its hash, and a module by its path after {@code ./}. */
    private static final Pattern FRAME =
            Pattern.compile("(?m)^ +at (?:.*?\\()??(script-\\w+|\\./.+?):(\\d{1,9}):(\\d{1,9})");

    /** The start of a test, and its name as far as that is literal. */
    private static final Pattern TEST =
            Pattern.compile("(?:\\bpm\\s*\\.\\s*)?\\btest\\s*\\(\\s*(?:[\"'`]([^\"'`$\\\\\\n]*+))?"
                    + "|\\btests\\s*(?:\\[\\s*(?:[\"'`]([^\"'`$\\\\\\n]*+))?|\\.(\\w++))");

    private static final Pattern THROWN_VALUE = Pattern.compile("\\bthrow\\b(?!\\s*new\\b)");

    private Findings() {}

    /** {@code sources} gives the place of a line and column in the code of a name, if that is the user's own. */
    static Cause cause(Node found, String message, BiFunction<String, Position, @Nullable Position> sources) {
        List<Position> places = new ArrayList<>();
        for (Matcher frame = FRAME.matcher(found.get("stack").text()); frame.find(); ) {
            Position place = sources.apply(
                    frame.group(1),
                    new Position("", Integer.parseInt(frame.group(2)), Integer.parseInt(frame.group(3))));
            if (place != null) {
                places.add(place);
            }
        }
        Cause.Builder cause = Cause.builder()
                .message(found.get("message").isPresent() ? found.get("message").text() : message)
                .differences(found.get("differences").items().stream()
                        .map(one -> new Difference(one.get("path").text(), one.get("expected"), one.get("actual")))
                        .toList());
        if (!places.isEmpty()) {
            cause.place(places.get(0)).calls(places.subList(1, places.size()));
        }
        Node sides = found.get("sides");
        if (sides.isPresent()) {
            cause.path(sides.get("path").text()).expected(sides.get("expected")).actual(sides.get("actual"));
        }
        return cause.build();
    }

    /**
     * Where the source declares a test that failed with no stack, such as an entry of {@code tests}. Noting the place
     * as it runs would slow those that pass.
     */
    static Position ofTest(String name, Script script) {
        List<MatchResult> tests = TEST.matcher(script.source()).results().toList();
        MatchResult best = null;
        int longest = -1;
        for (MatchResult test : tests) {
            String literal = "";
            for (int group = 1; group <= test.groupCount(); group++) {
                literal = test.group(group) == null ? literal : test.group(group);
            }
            if (name.startsWith(literal) && literal.length() > longest) {
                best = test;
                longest = literal.length();
            }
        }
        return best == null ? Position.UNKNOWN : at(best.start(), script);
    }

    /** A thrown value that is no error has no stack. Its place is known if only one statement could have thrown it. */
    static Position ofThrownValue(Script script) {
        List<MatchResult> found =
                THROWN_VALUE.matcher(script.source()).results().limit(2).toList();
        return found.size() == 1 ? at(found.get(0).start(), script) : Position.UNKNOWN;
    }

    private static Position at(int offset, Script script) {
        String[] lines = script.source().substring(0, offset).split("\r\n|\r|\n", -1);
        return script.locate(lines.length, lines[lines.length - 1].length() + 1);
    }
}
