package dev.errand.recap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.report.PlainText;
import dev.errand.report.Summary;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A run for a pull request. All that errand did not write stands in code, where it is no markup, link or mention. */
final class Markdown {
    /** In bytes. GitHub takes 65,536 characters in a comment. */
    static final int MAX_SIZE = 59_000;

    /** In bytes, of a name or a sentence. */
    private static final int MAX_SPAN = 400;

    private static final int MAX_SECTION_LINES = 10;
    private static final int MAX_SECTION_LISTS = 5;
    private static final int MAX_LIST_ITEMS = 8;
    private static final String FENCE = "```";
    private static final String BACKTICK = "\\u{60}";
    private static final String CUT = "… cut to fit\n";

    private Markdown() {}

    static String of(Summary summary, Digest digest) {
        StringBuilder out = new StringBuilder(head(summary, digest.hasSteps()));
        String tail = (digest.rest().isEmpty() ? "" : "\n" + digest.rest() + "\n")
                + list("Passed on a retry", digest.flaky())
                + details(summary);
        List<Digest.Entry> entries = digest.entries();
        int room = MAX_SIZE - size(out + tail);
        for (int i = 0; i < entries.size(); i++) {
            Digest.Entry entry = entries.get(i);
            String start = "\n### " + (i + 1) + ". " + code(entry.path()) + entry.when(summary.iterations() > 1)
                    + "\n\n" + FENCE + "text\n";
            String end = FENCE + "\n";
            String whole = start + fitted(entry.lines(), room / (entries.size() - i) - size(start + end)) + end;
            out.append(whole);
            room -= size(whole);
        }
        return out + tail;
    }

    private static String head(Summary summary, boolean steps) {
        StringBuilder out = new StringBuilder("## " + verdict(summary) + ": " + code(summary.name()) + "\n\n");
        out.append("| | Passed | Failed | Skipped |\n|---|--:|--:|--:|\n")
                .append(row(
                        steps ? "Steps" : "Requests",
                        summary.requests() - summary.failed(),
                        summary.failed(),
                        summary.skipped()))
                .append(row("Tests", summary.testsPassed(), summary.testsFailed(), summary.testsSkipped()))
                .append(String.format(Locale.ROOT, "\n%.1f s, ", summary.durationMs() / 1000))
                .append(Line.count(summary.iterations(), "iteration"));
        String environment = summary.environment();
        out.append(environment == null ? "" : ", environment " + code(environment));
        long flaky = requireNonNullElse(summary.flaky(), 0L);
        out.append(flaky == 0 ? "" : ", " + Line.count(flaky, "flaky request")).append(".\n");
        if (summary.stopped()) {
            out.append("\nStopped by a signal before every request had run.\n");
        } else if (summary.bailed()) {
            out.append(
                    steps
                            ? "\nEnded at the first failed step.\n"
                            : "\nStopped by `--bail` before every request had run.\n");
        }
        String error = summary.error();
        out.append(error == null ? "" : "\n**Error:** " + code(error) + "\n");
        return out
                + list(
                        "Measured",
                        summary.sections().stream()
                                .flatMap(section -> section.lines().stream().map(line -> section.title() + ": " + line))
                                .limit(MAX_SECTION_LINES)
                                .toList());
    }

    /** The start of each list of what was measured. */
    private static String details(Summary summary) {
        return summary.sections().stream()
                .flatMap(section -> section.lists().entrySet().stream())
                .limit(MAX_SECTION_LISTS)
                .map(entry -> {
                    List<String> items = entry.getValue();
                    int shown = Math.min(items.size(), MAX_LIST_ITEMS);
                    return list(code(entry.getKey()), items.subList(0, shown))
                            + (shown == items.size() ? "" : "- … and " + (items.size() - shown) + " more\n");
                })
                .collect(Collectors.joining());
    }

    private static String verdict(Summary summary) {
        if (!summary.passed()) {
            return "❌ Failed";
        }
        return summary.stopped() ? "⚠️ Stopped" : summary.requests() == 0 ? "⚠️ Nothing sent" : "✅ Passed";
    }

    private static String row(String name, long passed, long failed, long skipped) {
        return "| " + name + " | " + passed + " | " + failed + " | " + skipped + " |\n";
    }

    private static String list(String title, List<String> items) {
        return items.isEmpty()
                ? ""
                : items.stream()
                        .map(item -> "- " + code(item) + "\n")
                        .collect(Collectors.joining("", "\n### " + title + "\n\n", ""));
    }

    /** All lines if they fit; else without the lesser lines of the body; else as many as do. */
    private static String fitted(List<Line> lines, int room) {
        String whole = lines.stream().map(Markdown::fenced).collect(Collectors.joining());
        if (size(whole) <= room) {
            return whole;
        }
        StringBuilder out = new StringBuilder();
        int left = room - size(CUT);
        for (Line line : lines) {
            String text = line.minor() ? "" : fenced(line);
            if (out.isEmpty() && size(text) > left) {
                text = within(text, left / 2) + "\n";
            }
            if (size(text) <= left) {
                out.append(text);
                left -= size(text);
            }
        }
        return out + CUT;
    }

    /** Only a line that starts with backticks could end the block. */
    private static String fenced(Line line) {
        String text = line.text(false);
        return (text.stripLeading().startsWith(FENCE) ? text.replace("`", BACKTICK) : text) + "\n";
    }

    private static String code(String text) {
        return "`" + (text.isBlank() ? " " : within(PlainText.escape(text).replace("`", BACKTICK), MAX_SPAN)) + "`";
    }

    private static String within(String text, int bytes) {
        int most = Math.max(0, bytes);
        while (most > 0 && size(Line.clip(text, most)) > bytes) {
            most = most * 9 / 10;
        }
        return Line.clip(text, most);
    }

    private static int size(String text) {
        return text.getBytes(UTF_8).length;
    }
}
