package dev.errand.recap;

import dev.errand.model.Node;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lays out one cause: what failed, where, and how the values differ. */
final class CauseLines {
    static final int MAX_MESSAGE_LINES = 30;
    static final int MAX_DIFFERENCES = 20;

    /** The name or chain of names that the caret points at. */
    private static final Pattern WORD = Pattern.compile("[\\w$]+");

    private CauseLines() {}

    /** The first line is its heading. */
    static List<Line> of(Cause cause) {
        List<String> message = message(cause);
        boolean titled = !cause.title().isEmpty();
        List<Line> lines = new ArrayList<>();
        lines.add(Line.of(Style.ALARM, "✗ " + (titled ? cause.title() : message.get(0))));
        message.stream()
                .skip(titled ? 0 : 1)
                .forEach(line -> lines.add(Line.of(Style.BAD, line).indented(2)));
        differences(cause).forEach(line -> lines.add(line.indented(2)));
        if (!cause.place().file().isEmpty()) {
            lines.add(Line.of(Style.DIM, "  at ").and(Style.PLACE, cause.place().toString()));
        }
        if (!cause.source().isBlank()) {
            source(cause, lines);
        }
        cause.calls()
                .forEach(call -> lines.add(Line.of(Style.DIM, "  called from ").and(Style.PLACE, call.toString())));
        return lines;
    }

    /** At least one line. */
    static List<String> message(Cause cause) {
        List<String> all = (cause.message().isBlank()
                        ? "failed"
                        : cause.message().strip())
                .lines()
                .toList();
        List<String> lines = new ArrayList<>(all.subList(0, Math.min(all.size(), MAX_MESSAGE_LINES)));
        if (all.size() > lines.size()) {
            lines.add("… " + Line.count(all.size() - lines.size(), "more line"));
        }
        return lines;
    }

    static List<Line> differences(Cause cause) {
        List<Difference> news = cause.differences().stream()
                .filter(one -> !isToldBy(cause.message(), one))
                .toList();
        List<Line> lines = new ArrayList<>();
        news.stream().limit(MAX_DIFFERENCES).forEach(one -> lines.add(difference(one)));
        if (news.size() > lines.size()) {
            lines.add(Line.of(Style.DIM, "… and more differences"));
        }
        return lines;
    }

    /** {@code $: expected 1, got 2} adds nothing to {@code expected 2 to equal 1}. */
    private static boolean isToldBy(String message, Difference difference) {
        return difference.path().equals("$")
                && difference.expected().type() == Node.Type.NUMBER
                && difference.actual().type() == Node.Type.NUMBER
                && message.contains(difference.expected().text())
                && message.contains(difference.actual().text());
    }

    private static Line difference(Difference difference) {
        String text = difference.toString();
        String lead = difference.path() + ": expected ";
        int got = text.lastIndexOf(", got ");
        return got < lead.length()
                ? Line.of(Style.DIM, text)
                : Line.of(Style.STRONG, difference.path())
                        .and(Style.PLAIN, ": expected ")
                        .and(Style.GOOD, text.substring(lead.length(), got))
                        .and(Style.PLAIN, ", got ")
                        .and(Style.BAD, text.substring(got + ", got ".length()));
    }

    private static void source(Cause cause, List<Line> lines) {
        String source = cause.source().replace('\t', ' ');
        int caret = Math.max(0, Math.min(cause.caret(), source.length()));
        int indent = Math.min(caret, source.length() - source.stripLeading().length());
        String number = "  " + cause.place().line();
        Matcher word = WORD.matcher(source).region(caret, source.length());
        int column = PlainText.escape("|" + source.substring(indent, caret))
                .codePoints()
                .map(CauseLines::width)
                .sum();
        lines.add(Line.of(Style.DIM, number + " │ ")
                .and(Style.PLAIN, source.substring(indent).stripTrailing()));
        lines.add(Line.of(Style.DIM, " ".repeat(number.length()) + " │" + " ".repeat(column))
                .and(Style.ALARM, "^".repeat(word.lookingAt() ? word.group().length() : 1)));
    }

    /** Near enough for a caret: East Asian scripts and emoji take two columns, and an accent none. */
    private static int width(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300 ? 2 : 1;
    }
}
