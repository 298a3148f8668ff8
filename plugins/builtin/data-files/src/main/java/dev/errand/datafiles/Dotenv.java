package dev.errand.datafiles;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.util.LinkedHashMap;
import java.util.Map;

/** The {@code NAME=value} syntax. Its messages quote nothing from the file, which is there to hold secrets. */
final class Dotenv {
    private static final String EXPORT = "export";
    private static final String ESCAPES = "nrt\"\\$";
    private static final String ESCAPED = "\n\r\t\"\\$";

    private final String file;
    private final String text;
    private int offset;

    private Dotenv(String file, String text) {
        this.file = file;
        // Joined files keep their byte order marks. The last line break spares every step a test for the end.
        this.text = text.replace("\r\n", "\n").replace('\r', '\n').replace("\n\uFEFF", "\n") + "\n";
    }

    /** The variables in file order; of two with one name, the later has its way. */
    static Map<String, String> parse(String file, String text) {
        return new Dotenv(file, text).variables();
    }

    private Map<String, String> variables() {
        Map<String, String> variables = new LinkedHashMap<>();
        while (offset < text.length()) {
            skipBlanks();
            if (!atEndOfContent()) {
                variables.put(name(), value());
            }
            offset = text.indexOf('\n', offset) + 1;
        }
        return variables;
    }

    private String name() {
        String name = word();
        if (name.equals(EXPORT) && text.charAt(offset) != '=') {
            name = word();
        }
        if (name.isEmpty() || text.charAt(offset) != '=') {
            String hint = switch (text.charAt(offset)) {
                case '\0' -> "this line is UTF-16, as PowerShell's >> writes it; save the file as UTF-8";
                case '\u00A0' -> "this is a no-break space; type a plain one";
                default -> "a comment starts with #; a value of several lines needs quotes";
            };
            throw fault(offset, "expected NAME=value", hint);
        }
        offset++;
        return name;
    }

    private String word() {
        int start = offset;
        while (isInName(text.charAt(offset))) {
            offset++;
        }
        String word = text.substring(start, offset);
        skipBlanks();
        return word;
    }

    private String value() {
        skipBlanks();
        char first = text.charAt(offset);
        if (first != '"' && first != '\'' && first != '`') {
            return unquoted();
        }
        String value = quoted(first);
        skipBlanks();
        if (!atEndOfContent()) {
            throw fault(offset, "text follows the closing quote", "use the other kind of quotes around the value");
        }
        return value;
    }

    /** As in a shell, a # starts a comment only after a blank, so that colours and passwords keep theirs. */
    private String unquoted() {
        int start = offset;
        int end = offset;
        for (; text.charAt(offset) != '\n'; offset++) {
            if (text.charAt(offset) == '#' && isBlank(text.charAt(offset - 1))) {
                break;
            }
            end = isBlank(text.charAt(offset)) ? end : offset + 1;
        }
        return text.substring(start, end);
    }

    private String quoted(char quote) {
        int open = offset++;
        StringBuilder value = new StringBuilder();
        while (offset < text.length()) {
            char c = text.charAt(offset++);
            if (c == quote) {
                return value.toString();
            }
            int escape = c == '\\' && quote == '"' ? ESCAPES.indexOf(text.charAt(offset)) : -1;
            if (escape >= 0) {
                offset++;
            }
            value.append(escape >= 0 ? ESCAPED.charAt(escape) : c);
        }
        throw fault(open, "this quote is never closed", "");
    }

    private boolean atEndOfContent() {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '#';
    }

    private void skipBlanks() {
        while (isBlank(text.charAt(offset))) {
            offset++;
        }
    }

    /** Many scripts write vowels, and macOS accents, as marks, which are no letters. */
    private static boolean isInName(char c) {
        int type = Character.getType(c);
        boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
        return mark || Character.isLetterOrDigit(c) || "_.-$".indexOf(c) >= 0;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    private Failure fault(int at, String message, String hint) {
        int column = text.codePointCount(text.lastIndexOf('\n', at - 1) + 1, at) + 1;
        return new Failure(new Problem(new Position(file, TextFile.lineAt(text, at), column), message, hint));
    }
}
