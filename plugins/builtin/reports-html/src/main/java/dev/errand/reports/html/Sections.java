package dev.errand.reports.html;

import static dev.errand.reports.html.Page.escape;
import static java.util.stream.Collectors.joining;

import dev.errand.report.Section;
import dev.errand.report.Summary;
import java.util.List;

/** The titled sections that come from the summary alone, and so need no script. */
final class Sections {
    private Sections() {}

    static String html(Summary summary) {
        StringBuilder html = new StringBuilder();
        if (!summary.unreached().isEmpty()) {
            html.append(
                    "<section id=\"unreached\">" + titled("Never reached", list(summary.unreached())) + "</section>");
        }
        for (Section section : summary.sections()) {
            // One that was read from a saved report has no texts.
            if (!section.title().isEmpty()) {
                html.append("<section>" + titled(section.title(), content(section)) + "</section>");
            }
        }
        return html.toString();
    }

    private static String content(Section section) {
        StringBuilder html = new StringBuilder();
        section.lines().forEach(line -> html.append("<p>" + escape(line) + "</p>"));
        section.lists()
                .forEach((heading, items) -> html.append("<details><summary class=\"soft\">" + escape(heading) + " ("
                        + Overview.number(items.size()) + ")</summary>" + list(items) + "</details>"));
        return html.toString();
    }

    private static String list(List<String> items) {
        return items.stream().map(item -> "<li>" + escape(item) + "</li>").collect(joining("", "<ul>", "</ul>"));
    }

    private static String titled(String title, String html) {
        return "<h2>" + escape(title) + "</h2><div class=\"card prose\">" + html + "</div>";
    }
}
