package dev.errand.jupiter.isolated;

import static java.util.stream.Collectors.joining;

import dev.errand.jupiter.link.Case.Fault;
import dev.errand.model.Node;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.PlainText;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.List;

/** Words a failed result for a test report, and lays out the first values that differ for a diff by lines. */
final class Explanation {
    private Explanation() {}

    static Fault of(Result result) {
        List<String> lines = new ArrayList<>();
        String expected = null;
        String actual = null;
        for (Cause cause : result.causes()) {
            lines.add(cause.place() + ": " + (cause.title().isEmpty() ? "" : cause.title() + ": ") + cause.message());
            cause.differences().forEach(difference -> lines.add("  " + difference));
            if (expected == null && cause.expected() != null && cause.actual() != null) {
                expected = laidOut(cause.expected(), "");
                actual = laidOut(cause.actual(), "");
            }
        }
        lines.add((result.method() + " " + result.url()).strip()
                + (result.status() == null ? "" : " gave " + result.status()) + " (" + result.place() + ")");
        if (!result.unresolved().isEmpty()) {
            lines.add("Undefined variables: " + String.join(", ", result.unresolved()));
        }
        return new Fault(escaped(String.join("\n", lines)), expected, actual);
    }

    static String escaped(String text) {
        return text.lines().map(PlainText::escape).collect(joining("\n"));
    }

    private static String laidOut(Node value, String indent) {
        String inner = indent + "  ";
        if (!value.entries().isEmpty()) {
            return value.entries().entrySet().stream()
                    .map(entry ->
                            inner + Difference.show(Node.of(entry.getKey())) + ": " + laidOut(entry.getValue(), inner))
                    .collect(joining(",\n", "{\n", "\n" + indent + "}"));
        }
        if (!value.items().isEmpty()) {
            return value.items().stream()
                    .map(item -> inner + laidOut(item, inner))
                    .collect(joining(",\n", "[\n", "\n" + indent + "]"));
        }
        return indent.isEmpty() && value.type() == Node.Type.TEXT ? value.text() : Difference.show(value);
    }
}
