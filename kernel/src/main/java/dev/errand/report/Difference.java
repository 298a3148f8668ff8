package dev.errand.report;

import dev.errand.model.Node;
import java.util.Arrays;
import java.util.Map;

/**
 * One place at which two values differ. Experimental.
 *
 * @param path such as {@code $.items[0].id}; in a text of several lines, followed by {@code line 3}
 * @param expected {@link Node#MISSING} when nothing should be there
 * @param actual {@link Node#MISSING} when nothing is there
 */
public record Difference(String path, Node expected, Node actual) {
    private static final int SHOWN = 200;
    private static final int SHOWN_BEFORE = 40;

    /** One line, such as {@code $.zip: expected "10115", got "10117"}. Of long values it shows where they part. */
    @Override
    public String toString() {
        if (expected.type() == Node.Type.MISSING && actual.type() == Node.Type.MISSING) {
            return path;
        }
        String wanted = show(expected);
        String found = show(actual);
        int same = Arrays.mismatch(wanted.toCharArray(), found.toCharArray());
        int from = Math.max(wanted.length(), found.length()) > SHOWN ? Math.max(0, same - SHOWN_BEFORE) : 0;
        return path + ": expected " + part(wanted, from) + ", got " + part(found, from);
    }

    private static String part(String text, int from) {
        int to = Math.min(text.length(), from + SHOWN);
        return (from > 0 ? "…" : "") + text.substring(from, to) + (to < text.length() ? "…" : "");
    }

    /** A value on one line, as JavaScript would read it; {@code nothing} for {@link Node#MISSING}. */
    public static String show(Node value) {
        StringBuilder text = new StringBuilder();
        append(value, text);
        return text.toString();
    }

    private static void append(Node value, StringBuilder text) {
        String separator = "";
        switch (value.type()) {
            case MISSING -> text.append("nothing");
            case NULL -> text.append("null");
            case NUMBER, BOOLEAN -> text.append(value.text());
            case TEXT -> text.append(quote(value.text()));
            case LIST -> {
                text.append('[');
                for (Node item : value.items()) {
                    append(item, text.append(separator));
                    separator = ", ";
                }
                text.append(']');
            }
            case MAP -> {
                text.append('{');
                for (Map.Entry<String, Node> entry : value.entries().entrySet()) {
                    append(
                            entry.getValue(),
                            text.append(separator).append(quote(entry.getKey())).append(": "));
                    separator = ", ";
                }
                text.append('}');
            }
        }
    }

    private static String quote(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                + '"';
    }
}
