package dev.errand.authoring;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits what browsers copy for Windows' cmd: first its carets are read, then the quotes that the program gets. */
final class CmdWords {
    private static final Pattern SIGN = Pattern.compile("(?m) \\^[ \\t]*+$|\\s\\^\"|\"\\{\"\"");
    private static final Pattern CONTINUATION = Pattern.compile("\\^[ \\t]*+\\n");

    private final Words words = new Words();
    private final String text;
    private final boolean doubledBackslashes;
    private boolean quoted;
    private int opening;
    private int at;

    private CmdWords(String text) {
        this.text = text;
        // Browsers that write carets double every backslash, not only those before a quote.
        doubledBackslashes = text.contains("^\"");
    }

    /** Whether cmd's marks come before any quote that only bash knows. */
    static boolean fits(String text) {
        Matcher sign = SIGN.matcher(text);
        return sign.find() && !text.substring(0, sign.start()).matches("(?s).*\\s\\$?'.*");
    }

    static List<List<String>> commands(String text) {
        CmdWords shell = new CmdWords(text);
        while (shell.at < text.length()) {
            shell.next();
        }
        if (shell.quoted) {
            throw Words.unclosed(text, shell.opening);
        }
        return shell.words.commands();
    }

    private void next() {
        Matcher continuation = CONTINUATION.matcher(text).region(at, text.length());
        if (!quoted && continuation.lookingAt()) {
            at = continuation.end();
            return;
        }
        if (!quoted && "\n&|>".indexOf(text.charAt(at)) >= 0) {
            at++;
            words.endCommand();
            return;
        }
        int c = read();
        if (c == '\\') {
            backslashes();
        } else if (c == '"' && quoted && skip('"')) {
            words.add("\"");
        } else if (c == '"') {
            toggleQuote();
        } else if (!quoted && (c == ' ' || c == '\t')) {
            words.endWord();
        } else if (c >= 0) {
            words.add(String.valueOf((char) c));
        }
    }

    private void toggleQuote() {
        quoted = !quoted;
        opening = at;
        words.add("");
    }

    private void backslashes() {
        int count = 1;
        while (skip('\\')) {
            count++;
        }
        if (!skip('"')) {
            words.add("\\".repeat(doubledBackslashes ? (count + 1) / 2 : count));
            return;
        }
        words.add("\\".repeat(count / 2));
        if (count % 2 == 1) {
            words.add("\"");
        } else {
            toggleQuote();
        }
    }

    private boolean skip(char wanted) {
        int before = at;
        boolean found = read() == wanted;
        at = found ? at : before;
        return found;
    }

    /** The next character with its caret taken off, or -1. A caret before a letter is text, unless it follows %. */
    private int read() {
        if (text.startsWith("^\n", at)) {
            at += 2;
        } else if (text.startsWith("^", at)
                && at + 1 < text.length()
                && (doubledBackslashes
                        || text.startsWith("%", at - 1)
                        || !Character.isLetterOrDigit(text.charAt(at + 1)))) {
            at++;
        }
        return at < text.length() ? text.charAt(at++) : -1;
    }
}
