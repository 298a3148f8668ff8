package dev.errand.reports.html;

import static dev.errand.reports.html.Page.escape;

import dev.errand.report.Shard;
import dev.errand.report.Summary;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The top of the page: verdict, counts and whatever ended the run. */
final class Overview {
    private record Verdict(String word, String mark, String tone) {}

    private final Summary summary;
    private final boolean steps;

    /** With {@code steps}, the run is of scenarios. */
    Overview(Summary summary, boolean steps) {
        this.summary = summary;
        this.steps = steps;
    }

    /** HTML for the template's slots. */
    Map<String, String> parts() {
        Verdict verdict = verdict();
        return Map.of(
                "verdict", verdict.word(),
                "mark", verdict.mark(),
                "tone", verdict.tone(),
                "name", escape(summary.name()),
                "iterations", Integer.toString(summary.iterations()),
                "facts", facts(),
                "counts", requests() + tests() + time(),
                "notices", notices());
    }

    /** A run that was cut short or sent nothing has not shown that all is well, whatever its exit code. */
    private Verdict verdict() {
        if (!summary.passed()) {
            return new Verdict("Failed", "✗", "failed");
        }
        if (summary.stopped()) {
            return new Verdict("Stopped", "!", "flaky");
        }
        return summary.requests() == 0
                ? new Verdict("Nothing sent", "–", "skipped")
                : new Verdict("Passed", "✓", "passed");
    }

    private String facts() {
        List<String> facts = new ArrayList<>();
        String environment = summary.environment();
        if (environment != null) {
            facts.add(escape(environment));
        }
        Shard shard = summary.shard();
        if (shard != null) {
            facts.add("shard " + shard.index() + " of " + shard.count());
        }
        facts.add(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
                .format(Instant.ofEpochMilli((long) summary.startedAt()).atOffset(ZoneOffset.UTC)));
        return String.join(" · ", facts);
    }

    private String requests() {
        Long flaky = summary.flaky();
        long passed = summary.requests() - summary.failed();
        String ofThem =
                flaky == null || flaky == 0 ? "" : " <span class=\"tag flaky\">" + number(flaky) + " flaky</span>";
        return group(
                steps ? "Steps" : "Requests",
                figure(number(passed), "passed" + ofThem, tone(passed, "passed"))
                        + count(summary.failed(), "failed")
                        + (summary.skipped() == 0 ? "" : count(summary.skipped(), "skipped")));
    }

    private String tests() {
        return group(
                "Tests",
                count(summary.testsPassed(), "passed")
                        + count(summary.testsFailed(), "failed")
                        + (summary.testsSkipped() == 0 ? "" : count(summary.testsSkipped(), "skipped")));
    }

    private String time() {
        long seconds = Math.round(summary.durationMs() / 1000);
        String duration = seconds < 120
                ? figure(String.format(Locale.ROOT, "%.1f", summary.durationMs() / 1000), "seconds", "")
                : figure(String.format(Locale.ROOT, "%,d:%02d", seconds / 60, seconds % 60), "minutes", "");
        if (summary.iterations() <= 1) {
            return group("Run", duration);
        }
        int started = summary.perIteration().size();
        String planned = started == summary.iterations() ? "" : "of " + number(summary.iterations()) + " ";
        return group("Run", duration + figure(number(started), planned + "iterations", ""));
    }

    private String notices() {
        StringBuilder notices = new StringBuilder();
        String error = summary.error();
        if (error != null) {
            notices.append(notice(
                    "failed",
                    String.join("<br>", error.lines().map(Page::escape).toList())));
        }
        if (summary.stopped()) {
            notices.append(notice("flaky", "Stopped (Ctrl+C) before every request had run."));
        } else if (summary.bailed()) {
            notices.append(notice(
                    "failed", steps ? "Ended at the first failed step." : "Stopped at the first failure (--bail)."));
        }
        if (!summary.unreached().isEmpty()) {
            notices.append(notice(
                    "flaky",
                    "Requests that setNextRequest kept from ever running: <a href=\"#unreached\">"
                            + number(summary.unreached().size()) + " never reached</a>."));
        }
        if (summary.omitted() > 0) {
            notices.append(notice(
                    "skipped", "Results counted above but too many to list below: " + number(summary.omitted()) + "."));
        }
        return notices.toString();
    }

    private static String notice(String tone, String html) {
        return "<p class=\"notice " + tone + "\">" + html + "</p>";
    }

    private static String group(String title, String figures) {
        return "<div class=\"card\"><dt>" + title + "</dt>" + figures + "</div>";
    }

    private static String count(long count, String outcome) {
        return figure(number(count), outcome, tone(count, outcome));
    }

    /** A zero is grey. */
    private static String tone(long count, String outcome) {
        return count == 0 ? "skipped" : outcome;
    }

    private static String figure(String value, String label, String tone) {
        return "<dd class=\"" + tone + "\"><b>" + value + "</b> " + label + "</dd> ";
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
