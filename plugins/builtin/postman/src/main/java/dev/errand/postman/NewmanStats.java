package dev.errand.postman;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Request;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The counts and times of newman's report. */
final class NewmanStats {
    private static final List<String> COUNTED = List.of(
            "iterations",
            "items",
            "scripts",
            "prerequests",
            "requests",
            "tests",
            "assertions",
            "testScripts",
            "prerequestScripts");

    private static final class Times {
        private final DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        private double squares;

        void add(@Nullable Double millis) {
            if (millis != null) {
                long whole = Math.round(millis);
                all.accept((double) whole);
                squares += (double) whole * whole;
            }
        }

        void putIn(Map<String, Object> timings, String name) {
            boolean none = all.getCount() == 0;
            double mean = all.getAverage();
            timings.put(name + "Average", mean);
            timings.put(name + "Min", none ? 0 : Math.round(all.getMin()));
            timings.put(name + "Max", none ? 0 : Math.round(all.getMax()));
            timings.put(
                    name + "Sd", none ? 0 : Math.sqrt(Math.max(0, squares / (double) all.getCount() - mean * mean)));
        }
    }

    private final Map<String, Long> totals = new HashMap<>();
    private final Map<String, Long> failed = new HashMap<>();
    private final Times response = new Times();
    private final Times dns = new Times();
    private final Times firstByte = new Times();
    private long bytes;

    void add(Result result, @Nullable Request request) {
        int sent = result.skipped() ? 0 : 1;
        count("items", 1, 0);
        count("prerequests", 1, 0);
        count("requests", sent, result.error() == null ? 0 : 1);
        count("tests", sent, 0);
        count(
                "assertions",
                result.tests().size(),
                result.tests().stream().filter(TestResult::failed).count());
        long before = result.scriptErrors().stream()
                .filter(NewmanShapes::isOfPreRequest)
                .count();
        if (request != null) {
            scripts(
                    "prerequestScripts",
                    request.preRequest().size()
                            + request.parents().stream()
                                    .mapToInt(level -> level.preRequest().size())
                                    .sum(),
                    0);
            scripts(
                    "testScripts",
                    sent
                            * (request.postResponse().size()
                                    + request.parents().stream()
                                            .mapToInt(level ->
                                                    level.postResponse().size())
                                            .sum()),
                    0);
        }
        scripts("prerequestScripts", 0, before);
        scripts("testScripts", 0, result.scriptErrors().size() - before);
        if (result.status() != null) {
            response.add(result.durationMs());
            bytes += requireNonNullElse(result.size(), 0L);
        }
        Exchange head = result.head();
        if (head != null) {
            dns.add(head.timings().dnsMs());
            firstByte.add(head.timings().firstByteMs());
        }
    }

    private void scripts(String name, int total, long failures) {
        count(name, total, failures);
        count("scripts", total, failures);
    }

    private void count(String name, long total, long failures) {
        totals.merge(name, total, Long::sum);
        failed.merge(name, failures, Long::sum);
    }

    Map<String, Object> counts(Summary summary) {
        totals.put("iterations", (long) summary.perIteration().size());
        Map<String, Object> counts = new LinkedHashMap<>();
        for (String name : COUNTED) {
            counts.put(
                    name,
                    NewmanShapes.object(
                            "total",
                            totals.getOrDefault(name, 0L),
                            "pending",
                            0,
                            "failed",
                            failed.getOrDefault(name, 0L)));
        }
        return counts;
    }

    Map<String, Object> timings(Summary summary) {
        Map<String, Object> timings = new LinkedHashMap<>();
        response.putIn(timings, "response");
        dns.putIn(timings, "dns");
        firstByte.putIn(timings, "firstByte");
        timings.put("started", Math.round(summary.startedAt()));
        timings.put("completed", Math.round(summary.startedAt() + summary.durationMs()));
        return timings;
    }

    Map<String, Object> transfers() {
        return Map.of("responseTotal", bytes);
    }
}
