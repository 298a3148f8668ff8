package dev.errand.kernel.variables;

import org.jspecify.annotations.Nullable;

/** Undoes one layer of backslash escapes, percent-encoding and entities, in any mix. What is none of them stays. */
final class Escapes {
    private static final String LETTERS = "\"'\\/bfnrt";
    private static final String MEANINGS = "\"'\\/\b\f\n\r\t";
    private static final int LONGEST_ENTITY = 20;

    private final String text;
    private final Reading.Builder out;

    private Escapes(Reading source) {
        text = source.text();
        out = new Reading.Builder(source);
    }

    /** Null when there is nothing to undo. */
    static @Nullable Reading undo(Reading source) {
        String text = source.text();
        boolean mayHaveOne = text.indexOf('\\') >= 0 || text.indexOf('%') >= 0 || text.indexOf(';') >= 0;
        return mayHaveOne ? new Escapes(source).undo() : null;
    }

    private @Nullable Reading undo() {
        boolean changed = false;
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            int end = switch (c) {
                case '\\' -> backslash(at);
                case '%' -> text.startsWith("u", at + 1) ? character(at) : oneByte(at, at + 1);
                case '&' -> entity(at);
                default -> at;
            };
            if (end == at) {
                out.add(c, at, ++end);
            } else {
                changed = true;
            }
            at = end;
        }
        return changed ? out.build() : null;
    }

    // Each of these returns the end of the escape that it read, or its start if there is none.

    private int backslash(int at) {
        char letter = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        int known = LETTERS.indexOf(letter);
        if (known >= 0) {
            return add(MEANINGS.charAt(known), at, at + 2);
        }
        return letter == 'u' ? character(at) : letter == 'x' ? oneByte(at, at + 2) : at;
    }

    private int character(int at) {
        return add(number(at + 2, at + 6, 16), at, at + 6);
    }

    private int oneByte(int at, int digits) {
        int value = number(digits, digits + 2, 16);
        if (value < 0) {
            return at;
        }
        out.addByte(value, at, digits + 2);
        return digits + 2;
    }

    private int entity(int at) {
        int end = at + 1;
        while (end < text.length() && end - at < LONGEST_ENTITY && text.charAt(end) != ';' && text.charAt(end) != '&') {
            end++;
        }
        if (!text.startsWith(";", end)) {
            return at;
        }
        if (text.charAt(at + 1) != '#') {
            return add(Entities.named(text.substring(at + 1, end)), at, end + 1);
        }
        boolean hex = Character.toLowerCase(text.charAt(at + 2)) == 'x';
        return add(hex ? number(at + 3, end, 16) : number(at + 2, end, 10), at, end + 1);
    }

    private int add(int character, int at, int end) {
        if (character < 0) {
            return at;
        }
        out.add(character, at, end);
        return end;
    }

    /** Negative unless the range holds the digits of a code point. */
    private int number(int from, int to, int radix) {
        if (from == to || to > text.length()) {
            return -1;
        }
        int value = 0;
        for (int i = from; i < to; i++) {
            int digit = Character.digit(text.charAt(i), radix);
            value = value * radix + digit;
            if (digit < 0 || value > Character.MAX_CODE_POINT) {
                return -1;
            }
        }
        return value;
    }
}
