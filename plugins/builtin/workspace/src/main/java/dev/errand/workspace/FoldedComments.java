package dev.errand.workspace;

import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.support.yaml.SourceText;
import java.util.ArrayList;
import java.util.List;

/** Outside a {@code |} block YAML joins lines, and a script's comment then swallows the tests below it. */
final class FoldedComments {
    private FoldedComments() {}

    static List<Problem> in(Node root, SourceText source) {
        List<Problem> warnings = new ArrayList<>();
        for (Node script : root.get("scripts").entries().values()) {
            if (hasJoinedComment(script.text(), source.text()) && !isQuoted(script, source)) {
                warnings.add(new Problem(
                        script.position(),
                        "YAML joins the lines of this script, so a // comment hides the code below it",
                        "start the script with | and not with > or plain text"));
            }
        }
        return warnings;
    }

    /** A comment that was left alone stands in the file as it does in the script. */
    private static boolean hasJoinedComment(String script, String file) {
        int inFile = 0;
        for (int start = script.indexOf("//"); start >= 0 && inFile >= 0; ) {
            int end = start + 2;
            if (start == 0 || script.charAt(start - 1) == ';' || script.charAt(start - 1) <= ' ') {
                end = script.indexOf('\n', start);
                end = end < 0 ? script.length() : end;
                inFile = file.indexOf(script.substring(start, end), inFile);
            }
            start = script.indexOf("//", end);
        }
        return inFile < 0;
    }

    // Escapes make such text differ from the file's.
    private static boolean isQuoted(Node script, SourceText source) {
        int start = source.offset(script.position());
        return source.text().startsWith("\"", start) || source.text().startsWith("'", start);
    }
}
