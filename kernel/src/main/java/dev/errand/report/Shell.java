package dev.errand.report;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Quotes text for a POSIX shell. Experimental. */
public final class Shell {
    /** The third character of a shell's default {@code IFS} is a line break, which {@code $(…)} drops at its end. */
    private static final String LINE_BREAK = "${IFS#??}";

    private Shell() {}

    /** One word that stands for exactly this text. It is one line, which {@link PlainText#escape} leaves as it is. */
    public static String word(String text) {
        if (text.matches("[\\w./=,+@%-]+")) {
            return text;
        }
        if (text.codePoints().allMatch(Shell::isPrintable)) {
            return quoted(text);
        }
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '\n') {
            end--;
        }
        StringBuilder escaped = new StringBuilder();
        text.substring(0, end).codePoints().forEach(c -> escape(c, escaped));
        return "\"$(printf %b " + quoted(escaped.toString()) + ")" + LINE_BREAK.repeat(text.length() - end) + "\"";
    }

    private static boolean isPrintable(int c) {
        String one = Character.toString(c);
        return c >= ' ' && PlainText.escape(one).equals(one);
    }

    private static void escape(int c, StringBuilder out) {
        if (c == '\\' || c == '\n') {
            out.append(c == '\n' ? "\\n" : "\\\\");
        } else if (isPrintable(c)) {
            out.appendCodePoint(c);
        } else {
            for (byte b : Character.toString(c).getBytes(UTF_8)) {
                out.append("\\0%03o".formatted(b & 0xFF));
            }
        }
    }

    /** Empty quotes part the pairs that start a command in a CI log. */
    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''").replaceAll("([#:])(?=\\1)", "$1''") + "'";
    }
}
