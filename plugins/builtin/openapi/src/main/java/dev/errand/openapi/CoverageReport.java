package dev.errand.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.errand.report.PlainText;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Section;
import dev.errand.report.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@code --reporter coverage}: the summary's section, as text. */
final class CoverageReport implements ReportFormat {
    @Override
    public Reporter open(ReportContext context) {
        return new Reporter() {
            @Override
            public void result(Result result) {}

            @Override
            public void finish(Summary summary) throws IOException {
                Section section = summary.section(Coverage.KEY);
                context.out()
                        .write(text(section == null ? new Coverage().section().build() : section)
                                .getBytes(UTF_8));
            }
        };
    }

    private static String text(Section section) {
        List<String> lines = new ArrayList<>(List.of(section.title()));
        section.lines().forEach(line -> lines.add("  " + line));
        section.lists().forEach((heading, items) -> {
            lines.addAll(List.of("", heading + " (" + items.size() + ")"));
            items.forEach(item -> lines.add("  " + item));
        });
        if (section.error() != null) {
            lines.addAll(List.of("", section.error()));
        }
        return lines.stream().map(line -> PlainText.escape(line) + "\n").collect(joining());
    }
}
