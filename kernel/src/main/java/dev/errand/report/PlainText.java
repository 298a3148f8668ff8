package dev.errand.report;

/** Makes untrusted text safe to print on one line of a terminal or a CI log. */
public final class PlainText {
    /** After {@code ##}, anywhere in a line, these start a command of GitHub, Azure Pipelines or TeamCity. */
    private static final String[] COMMANDS = {"[", "vso[", "teamcity["};

    private PlainText() {}

    /**
     * The text with every control character but tab written as an escape, and likewise one character of whatever a CI
     * server would take for a command.
     */
    public static String escape(String text) {
        int clean = 0;
        while (clean < text.length() && !needsEscape(text, clean)) {
            clean++;
        }
        if (clean == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length() + 8).append(text, 0, clean);
        for (int i = clean; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r') {
                out.append(c == '\n' ? "\\n" : "\\r");
            } else if (needsEscape(text, i)) {
                out.append("\\u{").append(Integer.toHexString(c)).append('}');
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    /** Whether a {@code [} after this text would open a CI server's command. A format with escapes of its own asks. */
    public static boolean opensCommand(String text, int end) {
        for (String command : COMMANDS) {
            int start = end - (command.length() - 1);
            if (text.startsWith("##", start - 2) && text.regionMatches(true, start, command, 0, command.length() - 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean needsEscape(String text, int at) {
        char c = text.charAt(at);
        return switch (c) {
            case '\t' -> false;
            case '#' -> text.startsWith("#", at - 1) && isCommand(text, at + 1);
            case ':' -> text.startsWith(":", at + 1) && isBlankBefore(text, at);
            default -> Character.isISOControl(c);
        };
    }

    private static boolean isCommand(String text, int at) {
        for (String command : COMMANDS) {
            if (text.regionMatches(true, at, command, 0, command.length())) {
                return true;
            }
        }
        return false;
    }

    // GitHub trims a line before it looks for "::".
    private static boolean isBlankBefore(String text, int at) {
        int start = at;
        while (start > 0 && (text.charAt(start - 1) == '\t' || Character.isSpaceChar(text.charAt(start - 1)))) {
            start--;
        }
        return start == 0;
    }
}
