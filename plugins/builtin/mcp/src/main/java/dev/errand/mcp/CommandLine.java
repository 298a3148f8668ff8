package dev.errand.mcp;

import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.List;

/** Splits a command into words. No shell is involved, so nothing is expanded. */
final class CommandLine {
    private CommandLine() {}

    static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        int at = 0;
        while (at < command.length()) {
            char c = command.charAt(at++);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            inWord = true;
            if (c == '\\' && at < command.length() && isEscapable(command.charAt(at), quote)) {
                word.append(command.charAt(at++));
            } else if (quote == 0 && (c == '"' || c == '\'')) {
                quote = c;
            } else if (quote != 0 && c == quote) {
                quote = 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw new Failure("The command has a " + quote + " that is never closed");
        }
        if (inWord) {
            words.add(word.toString());
        }
        return words;
    }

    /** Before anything else a backslash is itself, so that Windows paths need no doubling. */
    private static boolean isEscapable(char c, char quote) {
        return switch (quote) {
            case '\'' -> false;
            case '"' -> c == '"' || c == '\\';
            default -> c == '"' || c == '\\' || c == '\'' || Character.isWhitespace(c);
        };
    }
}
