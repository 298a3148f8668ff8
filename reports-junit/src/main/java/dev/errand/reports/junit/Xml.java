package dev.errand.reports.junit;

import dev.errand.report.PlainText;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Values as JUnit XML spells them. */
final class Xml {
    private Xml() {}

    /** Any text, made fit for an attribute or an element. The outcome holds no control character and no CI command. */
    static String escape(String text) {
        StringBuilder out = new StringBuilder(text.length() + 16);
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\'' -> out.append("&apos;");
                case '[' -> out.append(PlainText.opensCommand(text, i - 1) ? "&#91;" : "[");
                default -> {
                    if (!isXmlCharacter(c)) {
                        out.append("\\u{").append(Integer.toHexString(c)).append('}');
                    } else if (Character.isISOControl(c)) {
                        out.append("&#").append(c).append(';');
                    } else {
                        out.appendCodePoint(c);
                    }
                }
            }
        }
        return out.toString();
    }

    /** The production Char of XML 1.0. */
    private static boolean isXmlCharacter(int c) {
        return (c >= 0x20 && c <= 0xd7ff)
                || c == '\t'
                || c == '\n'
                || c == '\r'
                || (c >= 0xe000 && c <= 0xfffd)
                || c >= 0x10000;
    }

    /** With three decimals, in any locale. */
    static String seconds(double millis) {
        long whole = (long) Math.rint(millis);
        return whole / 1000 + "." + Long.toString(1000 + whole % 1000).substring(1);
    }

    /** UTC to the second, with no zone. */
    static String timestamp(double epochMillis) {
        LocalDateTime time = LocalDateTime.ofEpochSecond((long) (epochMillis / 1000), 0, ZoneOffset.UTC);
        // toString drops zero seconds, and a DateTimeFormatter is slow to load.
        return time.getSecond() == 0 ? time + ":00" : time.toString();
    }
}
