package dev.errand.kernel.variables;

import dev.errand.model.CredentialNames;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values in any text that stand under a credential's name, and whatever looks like a JWT. It goes by what
 * follows the name, and parses nothing, so it reads a cut body, a log line and a line of source alike.
 */
final class NamedValues {
    /** Told each value's range, in order. {@code bare} is a number where a mask would need quotes. */
    interface Found {
        void at(int start, int end, boolean bare);
    }

    private static final int LONGEST_NAME = 100;
    private static final List<String> CLUES = List.of(
            "pass",
            "pwd",
            "secret",
            "token",
            "key",
            "cookie",
            "authori",
            "credential",
            "jwt",
            "session",
            "signature",
            "eyj");
    private static final boolean[] CLUE_STARTS = clueStarts();

    /** What may lie between a name and its value where the name is itself a value, as in a row or a form's part. */
    private static final Pattern TO_VALUE = Pattern.compile(
            "[\"']?\\s{0,40},\\s{0,40}[\"']?value[\"']?\\s?:\\s?|[\"'] value=|\"\r\n(?:[^\r\n]{1,200}\r\n){0,4}(?<part>\r\n)");

    private final String text;
    private final Found found;

    private NamedValues(String text, Found found) {
        this.text = text;
        this.found = found;
    }

    static void find(String text, Found found) {
        NamedValues values = new NamedValues(text, found);
        for (int at = nextClue(text, 0); at >= 0; at = nextClue(text, at)) {
            at = values.around(at);
        }
    }

    /** Every request's headers and bodies pass here, and most have no clue at all. */
    static int nextClue(String text, int from) {
        int letters = 0;
        for (int at = from, end = text.length(); at < end; at++) {
            letters = (letters << 5 | (text.charAt(at) & 31)) & 0x7FFF;
            if (CLUE_STARTS[letters] && at - 2 >= from) {
                for (String clue : CLUES) {
                    if (text.regionMatches(true, at - 2, clue, 0, clue.length())) {
                        return at - 2;
                    }
                }
            }
        }
        return -1;
    }

    private static boolean[] clueStarts() {
        boolean[] starts = new boolean[1 << 15];
        for (String clue : CLUES) {
            starts[(clue.charAt(0) & 31) << 10 | (clue.charAt(1) & 31) << 5 | (clue.charAt(2) & 31)] = true;
        }
        return starts;
    }

    /** Looks at the word around a clue, and says where to go on. */
    private int around(int clue) {
        if (text.startsWith("eyJ", clue)) {
            int end = skip(clue, c -> isNameCharacter(c) || c == '.');
            while (text.charAt(end - 1) == '.' && !CredentialNames.isJwt(text.substring(clue, end))) {
                end--;
            }
            if (CredentialNames.isJwt(text.substring(clue, end))) {
                found.at(clue, end, false);
                return end;
            }
        }
        int start = clue;
        while (start > 0 && clue - start < LONGEST_NAME && isNameCharacter(text.charAt(start - 1))) {
            start--;
        }
        int end = skip(clue, NamedValues::isNameCharacter);
        if (end - start > LONGEST_NAME) {
            int jwt = text.substring(clue + 1, end).lastIndexOf("eyJ");
            return jwt < 0 ? end : clue + 1 + jwt;
        }
        String name = text.substring(start, end);
        return CredentialNames.matches(name)
                ? Math.max(end, after(start, end, !name.toLowerCase(Locale.ROOT).contains("tokens")))
                : end;
    }

    private int after(int start, int end, boolean numbersToo) {
        if (isElement(start)) {
            return element(end);
        }
        Matcher row = TO_VALUE.matcher(text).region(end, text.length());
        if (row.lookingAt()) {
            return row.group("part") != null
                    ? report(row.end(), endOf("\r\n--", row.end()))
                    : value(row.end(), true, numbersToo);
        }
        int closed = skip(end, c -> c == '\\' || c == '"' || c == '\'' || c == ']');
        int mark = text.regionMatches(true, closed, "%5D", 0, 3) ? closed + 3 : closed;
        if (is(mark, '=') && !is(mark + 1, '=') && !isQuote(mark + 1)) {
            return report(mark + 1, skip(mark + 1, c -> c > ' ' && "&;\"'<>\\".indexOf(c) < 0));
        }
        IntPredicate space = c -> c == ' ' || (mark > end && Character.isWhitespace(c));
        int sign = skip(mark, space);
        if (!is(sign, ':') && !is(sign, '=')) {
            return end;
        }
        int value = skip(sign + 1, space);
        boolean startsLine =
                text.substring(Math.max(0, start - LONGEST_NAME), start).matches("(?s)(.*\n)?[ \t-]*");
        if (mark == end && is(sign, ':') && startsLine && !isQuote(value) && !is(value, '{') && !is(value, '[')) {
            int lineEnd = skip(value, c -> c != '\n' && c != '\r');
            return text.substring(value, lineEnd).matches("(\\w++ )?\\S++|([^\\s=]++=\\S*+ ?)++")
                    ? report(value, lineEnd)
                    : end;
        }
        return value(value, is(sign, ':'), numbersToo);
    }

    private boolean isElement(int start) {
        int open = start - 1;
        if (is(open, ':')) {
            do {
                open--;
            } while (open >= 0 && start - open < LONGEST_NAME && isNameCharacter(text.charAt(open)));
        }
        return is(open, '<');
    }

    private int element(int nameEnd) {
        int close = skip(nameEnd, c -> c != '>' && c != '<');
        if (!is(close, '>') || is(close - 1, '/')) {
            return nameEnd;
        }
        int start = skip(close + 1, Character::isWhitespace);
        if (text.startsWith("<![CDATA[", start)) {
            return report(start + "<![CDATA[".length(), endOf("]]>", start));
        }
        return report(
                start,
                start + text.substring(start, endOf("<", start)).stripTrailing().length());
    }

    private int value(int at, boolean ofField, boolean numbersToo) {
        if (isQuote(at)) {
            return quoted(at, true);
        }
        if (ofField && (is(at, '[') || is(at, '{')) && !text.startsWith("{{", at)) {
            return nested(at);
        }
        int end = skip(at, Character::isDigit);
        if (ofField && numbersToo && end > at && !is(end, '.')) {
            found.at(at, end, true);
        }
        return end;
    }

    /** All texts inside a list or a map, but not its keys. */
    private int nested(int open) {
        int depth = 0;
        int at = open;
        do {
            if (isQuote(at)) {
                int end = quoted(at, false);
                if (!is(skip(end, c -> c == ' '), ':')) {
                    quoted(at, true);
                }
                at = end;
            } else {
                depth += is(at, '[') || is(at, '{') ? 1 : is(at, ']') || is(at, '}') ? -1 : 0;
                at++;
            }
        } while (depth > 0 && at < text.length());
        return at;
    }

    /** In a document that is itself quoted, the quotes have backslashes before them. A cut value has no end. */
    private int quoted(int open, boolean tell) {
        int quote = skip(open, c -> c == '\\');
        int outer = quote - open;
        int slashes = 0;
        int at = quote + 1;
        for (; at < text.length() && !is(at, '\n'); at++) {
            if (is(at, text.charAt(quote)) && slashes % (2 * outer + 2) == outer) {
                break;
            }
            slashes = is(at, '\\') ? slashes + 1 : 0;
        }
        if (tell) {
            report(quote + 1, is(at, text.charAt(quote)) ? at - outer : at);
        }
        return Math.min(at + 1, text.length());
    }

    private int report(int start, int end) {
        if (end > start) {
            found.at(start, end, false);
        }
        return end;
    }

    private int endOf(String mark, int from) {
        int at = text.indexOf(mark, from);
        return at < 0 ? text.length() : at;
    }

    private boolean isQuote(int at) {
        int quote = at;
        while (is(quote, '\\') && quote - at < Byte.SIZE) {
            quote++;
        }
        return is(quote, '"') || is(quote, '\'');
    }

    private boolean is(int at, char wanted) {
        return at >= 0 && at < text.length() && text.charAt(at) == wanted;
    }

    private int skip(int from, IntPredicate over) {
        int at = from;
        while (at < text.length() && over.test(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isNameCharacter(int c) {
        return c < 0x80 && (Character.isLetterOrDigit(c) || c == '_' || c == '-');
    }
}
