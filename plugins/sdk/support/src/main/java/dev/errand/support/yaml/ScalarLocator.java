package dev.errand.support.yaml;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Script;

/**
 * Finds where a character of a YAML scalar's value stands in the file. Every style adds, drops and folds blanks in its
 * own way, but keeps all other characters in order. So the nth that is not blank in the value is the nth in the file,
 * once quotes and escapes are accounted for.
 */
public record ScalarLocator(SourceText source, Node scalar) implements Script.Locator {
    @Override
    public Position locate(int line, int column) {
        String value = scalar.text();
        int target = offsetInValue(line, column);
        int next = target;
        while (next < value.length() && (value.charAt(next) == ' ' || value.charAt(next) == '\t')) {
            next++;
        }
        int before = 0;
        for (int i = 0; i < target; i++) {
            before += isBlank(value.charAt(i)) ? 0 : 1;
        }
        boolean atLineEnd = next == value.length() || isBlank(value.charAt(next));
        return source.position(offsetInFile(before, atLineEnd));
    }

    private int offsetInValue(int line, int column) {
        String value = scalar.text();
        int start = 0;
        for (int i = 1; i < line && start < value.length(); i++) {
            start = lineEnd(value, start);
            start += value.startsWith("\r\n", start) ? 2 : 1;
        }
        start = Math.min(start, value.length());
        return start + Math.min(Math.max(column, 1) - 1, lineEnd(value, start) - start);
    }

    /** The offset of what follows {@code count} visible characters: the next of them, or whatever comes at once. */
    private int offsetInFile(int count, boolean atOnce) {
        String text = source.text();
        int offset = skipProperties(text, source.offset(scalar.position()));
        char style = text.charAt(offset);
        if (style == '|' || style == '>') {
            offset = lineEnd(text, offset);
        } else if (style == '"' || style == '\'') {
            offset++;
        }
        int left = count;
        while (offset < text.length() && !(atOnce && left <= 0)) {
            int character = text.charAt(offset);
            int width = style == '\'' && character == '\'' ? 2 : 1;
            if (style == '"' && character == '\\') {
                width = escapeWidth(text.charAt(offset + 1));
                character = unescape(text, offset, width);
            }
            left -= isBlank(character) ? 0 : Character.charCount(character);
            if (left < 0) {
                break;
            }
            offset += width;
        }
        return Math.min(offset, text.length());
    }

    /** Skips the anchor, tag and comments that may stand before a scalar. */
    private static int skipProperties(String text, int start) {
        int offset = start;
        while (true) {
            char c = text.charAt(offset);
            if (c == '&' || c == '!') {
                while (!isBlank(text.charAt(offset))) {
                    offset++;
                }
            } else if (c == '#') {
                offset = lineEnd(text, offset);
            } else if (isBlank(c)) {
                offset++;
            } else {
                return offset;
            }
        }
    }

    private static int escapeWidth(char letter) {
        return switch (letter) {
            case 'x' -> 4;
            case 'u' -> 6;
            case 'U' -> 10;
            default -> 2;
        };
    }

    /** Exact only in whether the character is blank and how wide it is. */
    private static int unescape(String text, int offset, int width) {
        if (width > 2) {
            return Integer.parseInt(text, offset + 2, offset + width, 16);
        }
        char letter = text.charAt(offset + 1);
        return letter == 'n' || letter == 'r' || letter == 't' ? ' ' : letter;
    }

    private static int lineEnd(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }
}
