package dev.errand.reports.text;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** The text report and its options. */
record TextFormat(Clock clock) implements ReportFormat {
    static final String OMIT = "omit";
    static final String ASCII = "ascii";
    static final String TIMES = "timestamps";

    private static final List<String> PARTS = List.of("requests", "passedTests", "summary");

    @Override
    public Map<String, String> options() {
        return Map.of(
                OMIT, "What to leave out, with commas between: " + String.join(", ", PARTS) + ".",
                ASCII, "true marks results with +, x and -.",
                TIMES, "true puts the time before each request.");
    }

    @Override
    public Reporter open(ReportContext context) {
        String typed = context.option(OMIT);
        List<String> omitted = typed == null || typed.isEmpty() ? List.of() : List.of(typed.split(",", -1));
        if (!PARTS.containsAll(omitted)) {
            throw new Failure("text." + OMIT + " takes any of " + String.join(", ", PARTS) + ", got '" + typed + "'");
        }
        return new TextReporter(context, omitted, isOn(context, ASCII), isOn(context, TIMES), clock);
    }

    private static boolean isOn(ReportContext context, String key) {
        String value = requireNonNullElse(context.option(key), "false");
        if (!value.equals("true") && !value.equals("false")) {
            throw new Failure("text." + key + " expects true or false, got '" + value + "'");
        }
        return value.equals("true");
    }
}
