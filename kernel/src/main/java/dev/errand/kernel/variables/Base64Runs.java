package dev.errand.kernel.variables;

import java.util.ArrayList;
import java.util.List;

/** Decodes whatever could be Base64, in either alphabet and across line breaks. */
final class Base64Runs {
    /** Letters before the Base64 look like a part of it, so a group of four may start at any of four places. */
    private static final int ALIGNMENTS = 4;

    private Base64Runs() {}

    /** For each alignment, the runs that can hold {@code shortest} bytes. */
    static List<Reading> decode(Reading source, int shortest) {
        String text = source.text();
        List<Reading.Builder> alignments = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            while (end < text.length() && (sextet(text.charAt(end)) >= 0 || isLineBreak(text.charAt(end)))) {
                end++;
            }
            for (int skip = 0; skip < ALIGNMENTS && (end - start) * 6L >= shortest * 8L; skip++) {
                if (alignments.size() == skip) {
                    alignments.add(new Reading.Builder(source));
                }
                decode(text, start + skip, end, alignments.get(skip));
            }
            start = end + 1;
        }
        List<Reading> readings = new ArrayList<>();
        for (Reading.Builder alignment : alignments) {
            readings.add(alignment.build());
        }
        return readings;
    }

    private static void decode(String text, int start, int end, Reading.Builder out) {
        int bits = 0;
        int count = 0;
        int previous = start;
        for (int at = start; at < end; at++) {
            int sextet = sextet(text.charAt(at));
            if (sextet >= 0) {
                bits = (bits << 6) | sextet;
                count += 6;
                if (count >= 8) {
                    count -= 8;
                    out.addByte((bits >> count) & 0xFF, previous, at + 1);
                }
                previous = at;
            }
        }
        // What ended the run keeps it apart from the next, and may be the mark of a cut.
        if (end < text.length()) {
            out.add(text.charAt(end), end, end + 1);
        }
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    private static int sextet(char c) {
        if (c >= 'A' && c <= 'Z') {
            return c - 'A';
        }
        if (c >= 'a' && c <= 'z') {
            return c - 'a' + 26;
        }
        if (c >= '0' && c <= '9') {
            return c - '0' + 52;
        }
        return c == '+' || c == '-' ? 62 : c == '/' || c == '_' ? 63 : -1;
    }
}
