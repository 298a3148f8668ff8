package dev.errand.kernel.results;

import static java.util.Objects.requireNonNullElse;

import dev.errand.report.IterationSummary;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds results up to a {@link Summary}. */
public final class Tally {
    static final int KEPT_OF_ALL = 50_000;
    static final int KEPT_WITH_FAILURES = 100_000;

    private final Map<Integer, IterationSummary> iterations = new TreeMap<>();
    private long requests;
    private long failed;
    private long skipped;
    private long testsPassed;
    private long testsFailed;
    private long testsSkipped;
    private long flaky;
    private long kept;
    private long omitted;

    /** Counts a result that took this long, waits included. */
    public void add(Result result, double elapsedMs) {
        count(result, 1, elapsedMs);
    }

    /** Counts all of a saved run. */
    void add(Summary summary) {
        requests += summary.requests();
        failed += summary.failed();
        skipped += summary.skipped();
        testsPassed += summary.testsPassed();
        testsFailed += summary.testsFailed();
        testsSkipped += summary.testsSkipped();
        flaky += requireNonNullElse(summary.flaky(), 0L);
        omitted += summary.omitted();
        summary.perIteration().forEach(this::add);
    }

    /** Takes back a result that a saved run's counts include. */
    void subtract(Result result) {
        count(result, -1, 0);
    }

    /** Whether reports keep this result, given those that came before. */
    public boolean keeps(Result result) {
        boolean keep = kept < (result.passed() ? KEPT_OF_ALL : KEPT_WITH_FAILURES);
        if (keep) {
            kept++;
        } else {
            omitted++;
        }
        return keep;
    }

    /** A summary with these counts. */
    public Summary.Builder summary(String name, boolean withRetries) {
        return Summary.builder(name)
                .requests(requests)
                .failed(failed)
                .skipped(skipped)
                .testsPassed(testsPassed)
                .testsFailed(testsFailed)
                .testsSkipped(testsSkipped)
                .perIteration(List.copyOf(iterations.values()))
                .omitted(omitted)
                .flaky(withRetries ? Long.valueOf(flaky) : null);
    }

    private void count(Result result, int sign, double elapsedMs) {
        long passedTests = 0;
        long failedTests = 0;
        for (TestResult test : result.tests()) {
            passedTests += test.passed() && !test.skipped() ? sign : 0;
            failedTests += test.failed() ? sign : 0;
            testsSkipped += test.skipped() ? sign : 0;
        }
        IterationSummary one = new IterationSummary(
                result.iteration(),
                result.skipped() || !result.counts() ? 0 : sign,
                result.passed() ? 0 : sign,
                result.skipped() ? sign : 0,
                passedTests,
                failedTests,
                elapsedMs);
        add(one);
        requests += one.requests();
        failed += one.failed();
        skipped += one.skipped();
        testsPassed += passedTests;
        testsFailed += failedTests;
        flaky += result.flaky() ? sign : 0;
    }

    private void add(IterationSummary more) {
        iterations.merge(
                more.iteration(),
                more,
                (a, b) -> new IterationSummary(
                        a.iteration(),
                        a.requests() + b.requests(),
                        a.failed() + b.failed(),
                        a.skipped() + b.skipped(),
                        a.testsPassed() + b.testsPassed(),
                        a.testsFailed() + b.testsFailed(),
                        Math.round((a.durationMs() + b.durationMs()) * 1000) / 1000.0));
    }
}
