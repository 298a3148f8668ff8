package dev.errand.jsonpath;

import dev.errand.support.JsonNumber;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads the names, strings and numbers of a query. */
final class Tokens {
    private static final long MAX_INDEX = (1L << 53) - 1;
    private static final int MAX_INDEX_LENGTH = 17;

    private final String text;

    /** The length of a start that the user did not write. */
    private final int implied;

    private int at;

    Tokens(String text, int implied) {
        this.text = text;
        this.implied = implied;
    }

    int position() {
        return at;
    }

    void backTo(int position) {
        at = position;
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean seesOneOf(String characters) {
        return !atEnd() && characters.indexOf(text.charAt(at)) >= 0;
    }

    boolean seesNumber() {
        return seesOneOf("-0123456789");
    }

    boolean take(String token) {
        boolean there = text.startsWith(token, at);
        at += there ? token.length() : 0;
        return there;
    }

    void skipBlanks() {
        takeAll(" \t\n\r");
    }

    /** Takes the token with the blanks around it. Those before it go in any case. */
    boolean takeSpaced(String token) {
        skipBlanks();
        boolean there = take(token);
        skipBlanks();
        return there;
    }

    /** Empty when no name starts here. */
    String name() {
        int start = at;
        while (!atEnd()) {
            int c = text.codePointAt(at);
            boolean fits = c < 0x80
                    ? c == '_' || Character.isLetter(c) || (at > start && Character.isDigit(c))
                    : !isSurrogate(c);
            if (!fits) {
                break;
            }
            at += Character.charCount(c);
        }
        return text.substring(start, at);
    }

    /** Null when no number starts here. */
    @Nullable
    Long index() {
        if (!seesNumber()) {
            return null;
        }
        int start = at;
        String sign = take("-") ? "-" : "";
        String written = sign + takeAll("0123456789");
        if (written.length() > MAX_INDEX_LENGTH
                || written.equals("-")
                || Math.abs(Long.parseLong(written)) > MAX_INDEX) {
            throw invalid(start, "an index is a whole number from -" + MAX_INDEX + " to " + MAX_INDEX);
        }
        long index = Long.parseLong(written);
        if (!written.equals(Long.toString(index))) {
            throw invalid(start, "write this index as " + index);
        }
        return index;
    }

    JsonNumber number() {
        int start = at;
        JsonNumber number = JsonNumber.parse(takeAll("0123456789+-.eE"));
        if (number == null) {
            throw invalid(start, "write a number as JSON does, such as 7, -0.5 or 1e3");
        }
        return number;
    }

    String string() {
        int start = at;
        String quote = String.valueOf(text.charAt(at++));
        StringBuilder value = new StringBuilder();
        while (!take(quote)) {
            if (atEnd()) {
                throw invalid(start, "close this string with " + quote);
            }
            int c = text.codePointAt(at);
            if (c < ' ' || isSurrogate(c)) {
                throw invalid("write a control character as an escape, such as \\n");
            }
            at += Character.charCount(c);
            value.appendCodePoint(c == '\\' ? escaped(quote) : c);
        }
        return value.toString();
    }

    private int escaped(String quote) {
        int start = at - 1;
        String letters = "bfnrt/\\" + quote;
        if (seesOneOf(letters)) {
            return ("\b\f\n\r\t/\\" + quote).charAt(letters.indexOf(text.charAt(at++)));
        }
        if (!take("u")) {
            throw invalid(start, "a backslash goes before b, f, n, r, t, /, u or " + quote + "; for itself, write two");
        }
        char first = hex();
        if (!Character.isSurrogate(first)) {
            return first;
        }
        char second = take("\\u") ? hex() : 0;
        if (!Character.isSurrogatePair(first, second)) {
            throw invalid(start, "surrogates come in pairs, the high one first");
        }
        return Character.toCodePoint(first, second);
    }

    private char hex() {
        for (int i = 0; i < 4; i++, at++) {
            if (atEnd() || !HexFormat.isHexDigit(text.charAt(at))) {
                throw invalid("this escape takes four hex digits");
            }
        }
        return (char) HexFormat.fromHexDigits(text, at - 4, at);
    }

    private String takeAll(String characters) {
        int start = at;
        while (seesOneOf(characters)) {
            at++;
        }
        return text.substring(start, at);
    }

    static boolean isSurrogate(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }

    InvalidPath invalid(String hint) {
        return invalid(at, hint);
    }

    InvalidPath invalid(int position, String hint) {
        return new InvalidPath(Math.max(0, position - implied), hint);
    }
}
