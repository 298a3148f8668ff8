package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into commands and words as bash does, but runs nothing. {@code $NAME} becomes {@code {{NAME}}}. */
final class BashWords {
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:([A-Za-z_]\\w*+)|\\{([A-Za-z_]\\w*+)})");
    private static final Pattern ESCAPE = Pattern.compile(
            "(?s)((?:\\\\x\\p{XDigit}{1,2}|\\\\[0-7]{1,3})++)|\\\\u(\\p{XDigit}{1,4})|\\\\U(000\\p{XDigit}{5}|0010\\p{XDigit}{4})|\\\\(.)");
    private static final Pattern CONTINUATION = Pattern.compile("\\\\[ \\t]*+\\n");
    private static final String NAMED = "abefnrtv\\'\"?";
    private static final String MEANT = "\007\b\033\f\n\r\t\013\\'\"?";

    private final Words words = new Words();
    private final String text;
    private int at;

    private BashWords(String text) {
        this.text = text;
    }

    static List<List<String>> commands(String text) {
        BashWords shell = new BashWords(text);
        while (shell.at < text.length()) {
            shell.next();
        }
        return shell.words.commands();
    }

    private void next() {
        Matcher continuation = CONTINUATION.matcher(text).region(at, text.length());
        if (continuation.lookingAt()) {
            at = continuation.end();
            return;
        }
        char c = text.charAt(at++);
        if (c == '#' && !words.inWord()) {
            at = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
            return;
        }
        switch (c) {
            case ' ', '\t', '\u00A0' -> words.endWord();
            case '\n', ';', '|', '&', '>' -> words.endCommand();
            case '\\' -> words.add(at < text.length() ? text.substring(at, ++at) : "");
            case '\'' -> words.add(quoted('\'', false));
            case '"' -> doubleQuoted();
            case '$' -> dollar();
            case '`', '<' -> throw needsShell(String.valueOf(c));
            default -> words.add(String.valueOf(c));
        }
    }

    private String quoted(char quote, boolean withEscapes) {
        int start = at;
        while (at < text.length() && text.charAt(at) != quote) {
            at += withEscapes && text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= text.length()) {
            throw Words.unclosed(text, start);
        }
        return text.substring(start, at++);
    }

    private void doubleQuoted() {
        int start = at;
        quoted('"', true);
        int end = at - 1;
        words.add("");
        for (at = start; at < end; ) {
            char c = text.charAt(at++);
            if (c == '\\' && "$`\"\\\n".indexOf(text.charAt(at)) >= 0) {
                words.add(text.substring(at, ++at).replace("\n", ""));
            } else if (c == '$') {
                variable();
            } else if (c == '`') {
                throw needsShell("`");
            } else {
                words.add(String.valueOf(c));
            }
        }
        at = end + 1;
    }

    private void dollar() {
        if (text.startsWith("'", at)) {
            at++;
            words.add(ESCAPE.matcher(quoted('\'', true))
                    .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape))));
        } else {
            variable();
        }
    }

    private void variable() {
        Matcher variable = VARIABLE.matcher(text).region(at - 1, text.length());
        if (variable.lookingAt()) {
            words.add(VariableNames.reference(requireNonNullElse(variable.group(1), variable.group(2))));
            at = variable.end();
        } else if (text.startsWith("(", at) || text.startsWith("{", at)) {
            throw needsShell(text.substring(at - 1, at + 1));
        } else {
            words.add("$");
        }
    }

    private static String unescaped(MatchResult escape) {
        if (escape.group(1) != null) {
            return fromBytes(escape.group(1));
        }
        if (escape.group(4) == null) {
            return Character.toString(Integer.parseInt(requireNonNullElse(escape.group(2), escape.group(3)), 16));
        }
        int named = NAMED.indexOf(escape.group(4));
        return named < 0 ? escape.group() : MEANT.substring(named, named + 1);
    }

    /** Bytes that are not UTF-8 are Firefox's way to write the characters of Latin-1. */
    private static String fromBytes(String escapes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String number : escapes.substring(1).split("\\\\", -1)) {
            bytes.write(
                    number.startsWith("x") ? Integer.parseInt(number.substring(1), 16) : Integer.parseInt(number, 8));
        }
        String decoded = bytes.toString(UTF_8);
        return decoded.contains("\uFFFD") ? bytes.toString(ISO_8859_1) : decoded;
    }

    private Failure needsShell(String syntax) {
        return new Failure("Only a shell can fill in the " + syntax + " on line " + Words.line(text, at)
                + " of the command. Write its result there");
    }
}
