package dev.errand.recap;

import dev.errand.report.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * One line, in pieces of one style each. Its text is escaped as it is written, so only a style can add a control code.
 *
 * @param spans no two neighbours have the same style, so that a command cannot hide from the escaping between them
 * @param minor whether it is the first to go where room is short
 */
record Line(List<Span> spans, boolean minor) {
    record Span(Style style, String text) {}

    static final Line BLANK = new Line(List.of(), false);

    /** In characters, of one piece. */
    static final int MAX_TEXT = 1000;

    static Line of(Style style, String text) {
        return BLANK.and(style, text);
    }

    Line and(Style style, String text) {
        return andWhole(style, clip(text, MAX_TEXT));
    }

    /** For a command, of which a part would be wrong. */
    Line andWhole(Style style, String text) {
        if (text.isEmpty()) {
            return this;
        }
        List<Span> more = new ArrayList<>(spans);
        boolean joins = !more.isEmpty() && more.get(more.size() - 1).style() == style;
        more.add(new Span(style, joins ? more.remove(more.size() - 1).text() + text : text));
        return new Line(more, minor);
    }

    Line indented(int columns) {
        Line line = new Line(List.of(), minor).and(Style.PLAIN, spans.isEmpty() ? "" : " ".repeat(columns));
        for (Span span : spans) {
            line = line.andWhole(span.style(), span.text());
        }
        return line;
    }

    Line asMinor() {
        return new Line(spans, true);
    }

    String text(boolean color) {
        return color
                ? spans.stream()
                        .map(span -> span.style().paint(PlainText.escape(span.text())))
                        .collect(Collectors.joining())
                : PlainText.escape(spans.stream().map(Span::text).collect(Collectors.joining()));
    }

    static String clip(String text, int most) {
        return text.length() <= most ? text : text.substring(0, whole(text, most)) + "…";
    }

    /** The index, or the one before it where it would part a surrogate pair. */
    static int whole(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
