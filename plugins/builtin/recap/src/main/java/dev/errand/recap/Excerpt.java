package dev.errand.recap;

import static java.util.Objects.requireNonNullElse;

import dev.errand.report.Body;
import dev.errand.report.Cause;
import dev.errand.report.Exchange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a response's body that matter: those around what failed, or else around what tells of an error. */
final class Excerpt {
    static final int MAX_LINES = 30;
    static final int WIDTH = 160;

    /** Of one long line. Its pieces count as lines. */
    private static final int MAX_PIECES = 6;

    private static final int MAX_ANCESTORS = 6;
    private static final Pattern LINE_NUMBER = Pattern.compile("\\$ line (\\d{1,9})");
    private static final Pattern TROUBLE = Pattern.compile("error|exception|denied|fatal", Pattern.CASE_INSENSITIVE);
    private static final Pattern NOT_CONTENT =
            Pattern.compile("(?is)(<(style|script|svg)\\b[^<>]*+>).*?(?:</\\2>|\\z)");

    private final Map<Integer, String> notes = new HashMap<>();
    private final List<Integer> centres = new ArrayList<>();
    private final SortedSet<Integer> chosen = new TreeSet<>();
    private List<Row> rows = List.of();
    private int room;

    private Excerpt(int room) {
        this.room = room;
    }

    static List<Line> of(Exchange hop, List<Cause> causes, int most) {
        Body body = hop.responseBody();
        if (body.text().isBlank()) {
            String why = body.binary()
                    ? "is not text"
                    : body.truncated() ? "was not kept: past the limit on bodies" : "is empty";
            return hop.status() == null ? List.of() : List.of(Line.of(Style.DIM, "(the body " + why + ")"));
        }
        Excerpt excerpt = new Excerpt(most);
        if (!excerpt.asJson(body, causes)) {
            excerpt.asText(hop, causes);
        }
        excerpt.choose();
        List<Line> lines = excerpt.lines();
        if (body.truncated()) {
            lines.add(Line.of(Style.DIM, "(the body is truncated; " + Line.count(body.size(), "byte") + " in all)"));
        }
        return lines;
    }

    /** The response's media type, or empty. */
    static String type(Exchange hop) {
        return requireNonNullElse(hop.responseHeaders().first("Content-Type"), "")
                .split(";", 2)[0]
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private boolean asJson(Body body, List<Cause> causes) {
        Clues clues = new Clues(causes);
        rows = JsonRows.of(body, clues);
        if (rows.isEmpty()) {
            return false;
        }
        for (Clues.Clue clue : clues.found()) {
            centres.add(clue.row());
            if (!clue.note().isEmpty()) {
                notes.putIfAbsent(clue.row(), clue.note());
            }
        }
        if (!notes.isEmpty()) {
            centres.retainAll(notes.keySet());
        }
        return true;
    }

    private void asText(Exchange hop, List<Cause> causes) {
        String text = hop.responseBody().text().stripTrailing();
        causes.stream()
                .flatMap(cause -> cause.differences().stream())
                .map(difference -> LINE_NUMBER.matcher(difference.path()))
                .filter(Matcher::matches)
                .forEach(line -> centres.add(Integer.parseInt(line.group(1)) - 1));
        String type = type(hop);
        boolean markup = centres.isEmpty() && (type.endsWith("html") || type.endsWith("xml"));
        rows = (markup && type.endsWith("html") ? NOT_CONTENT.matcher(text).replaceAll("$1…</$2>") : text)
                .lines()
                .filter(line -> !markup || !line.isBlank())
                .flatMap(line -> markup && line.length() > WIDTH
                        ? line.replace("><", ">\n<").lines()
                        : List.of(line).stream())
                .map(line -> new Row(line, 0))
                .toList();
        centres.removeIf(row -> row < 0 || row >= rows.size());
        for (int i = 0; i < rows.size() && centres.isEmpty(); i++) {
            if (TROUBLE.matcher(rows.get(i).text()).find()) {
                centres.add(i);
            }
        }
        if (type.equals("text/event-stream")) {
            centres.add(rows.size() - 1);
        }
    }

    /** The centres, then what holds the first of them, then ever more around each. */
    private void choose() {
        if (centres.isEmpty()) {
            centres.add(0);
        }
        centres.forEach(this::take);
        int depth = rows.get(centres.get(0)).depth();
        int least = Math.max(0, depth - MAX_ANCESTORS);
        for (int i = centres.get(0); i >= 0 && depth > least; i--) {
            if (rows.get(i).depth() < depth) {
                depth = rows.get(i).depth();
                take(i);
            }
        }
        for (int distance = 1; distance < MAX_LINES; distance++) {
            for (int centre : centres) {
                take(centre + distance);
                take(centre - distance);
            }
        }
    }

    private void take(int row) {
        if (row >= 0 && row < rows.size() && room > 0 && chosen.add(row)) {
            room -= pieces(row);
        }
    }

    private int pieces(int row) {
        return Math.min(MAX_PIECES, 1 + (rows.get(row).text().length() - 1) / WIDTH);
    }

    private List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        int excess = Math.max(0, -room);
        int next = 0;
        for (int row : chosen) {
            gap(row - next, lines);
            int spared = Math.min(excess, pieces(row) - 1);
            excess -= spared;
            row(row, pieces(row) - spared, lines);
            next = row + 1;
        }
        gap(rows.size() - next, lines);
        return lines;
    }

    private void row(int row, int pieces, List<Line> lines) {
        String text = rows.get(row).text();
        String note = notes.get(row);
        for (int i = 0; i < pieces; i++) {
            String rest = text.substring(Line.whole(text, i * WIDTH));
            boolean last = i == pieces - 1;
            String piece = last
                    ? Line.clip(rest, WIDTH + 1)
                    : text.substring(Line.whole(text, i * WIDTH), Line.whole(text, (i + 1) * WIDTH));
            Line line = note == null
                    ? Line.of(Style.DIM, piece.isEmpty() ? "│" : "│ ").and(Style.PLAIN, piece)
                    : Line.of(Style.ALARM, "> " + piece).and(Style.GOOD, last ? "  ← " + note : "");
            lines.add(centres.contains(row) ? line : line.asMinor());
        }
    }

    private static void gap(int rows, List<Line> lines) {
        if (rows > 0) {
            lines.add(Line.of(Style.DIM, "┊ … " + Line.count(rows, "line")).asMinor());
        }
    }
}
