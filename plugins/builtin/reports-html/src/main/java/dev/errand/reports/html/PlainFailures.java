package dev.errand.reports.html;

import dev.errand.report.Cause;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The first failures as plain HTML, for viewers that run no script, as Jenkins and mail programs do not. */
final class PlainFailures {
    static final int MAX_LISTED = 100;
    static final int MAX_CHARACTERS = 1000;

    private final List<Item> items = new ArrayList<>();

    private record Item(String request, int iteration, boolean inRunPhase, String reasons) {}

    void add(Result result) {
        if (!result.passed() && items.size() < MAX_LISTED) {
            String reasons = String.join("; ", reasons(result));
            items.add(new Item(
                    Names.whole(result),
                    result.iteration(),
                    result.inRunPhase(),
                    reasons.length() > MAX_CHARACTERS ? reasons.substring(0, MAX_CHARACTERS) + "…" : reasons));
        }
    }

    private static List<String> reasons(Result result) {
        List<String> reasons = new ArrayList<>();
        if (result.error() != null) {
            reasons.add(result.error());
        }
        reasons.addAll(result.scriptErrors());
        for (TestResult test : result.tests()) {
            if (test.failed()) {
                reasons.add(test.name() + " — " + Objects.requireNonNullElse(test.error(), "failed"));
            }
        }
        if (reasons.isEmpty()) {
            reasons.add("status " + result.status());
        }
        for (Cause cause : result.causes()) {
            cause.differences().forEach(difference -> reasons.add(difference.toString()));
            if (cause.place().line() > 0) {
                reasons.add("at " + cause.place());
            }
        }
        return reasons;
    }

    String html(Summary summary) {
        StringBuilder html = new StringBuilder();
        for (Item item : items) {
            boolean numbered = summary.iterations() > 1 && !item.inRunPhase();
            html.append("<li><b>").append(Page.escape(item.request())).append("</b>");
            html.append(numbered ? " (iteration " + (item.iteration() + 1) + "): " : ": ");
            html.append(Page.escape(item.reasons())).append("</li>\n");
        }
        if (summary.failed() > items.size()) {
            html.append("<li>and " + Overview.number(summary.failed() - items.size()) + " more</li>\n");
        }
        return html.toString();
    }
}
