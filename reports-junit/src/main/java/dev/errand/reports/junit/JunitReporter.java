package dev.errand.reports.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.report.ReportContext;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sorts results into a suite for each request, in the order in which the requests first ran. */
final class JunitReporter implements Reporter {
    private static final String EXTENSION = ".yaml";

    private final ReportContext context;
    private final Spool spool;
    private final boolean strict;
    private final boolean explains;
    private final Map<String, TestSuite> suites = new LinkedHashMap<>();
    private final Counts counts = new Counts();
    private long failedResults;

    JunitReporter(ReportContext context, Spool spool, boolean strict, boolean explains) {
        this.context = context;
        this.spool = spool;
        this.strict = strict;
        this.explains = explains;
    }

    @Override
    public void result(Result result) throws IOException {
        if (!result.counts()) {
            return;
        }
        String path = result.path();
        String name = path.endsWith(EXTENSION) ? path.substring(0, path.length() - EXTENSION.length()) : path;
        TestSuite suite = suites.get(name);
        if (suite == null) {
            suite = new TestSuite(name, spool);
            suites.put(name, suite);
        }
        boolean numbered = context.iterations() > 1 && !result.inRunPhase();
        Double duration = result.durationMs();
        List<Case> cases = Case.of(result, explains);
        suite.add(
                cases,
                result.row(),
                numbered ? result.iteration() : TestSuite.NO_ITERATION,
                duration == null ? 0 : duration);
        counts.add(cases);
        failedResults += result.passed() ? 0 : 1;
    }

    @Override
    public void finish(Summary summary) throws IOException {
        List<TestSuite> all = new ArrayList<>(suites.values());
        List<String> problems = problemsOfTheRun(summary);
        if (!problems.isEmpty()) {
            List<Case> cases = List.of(Case.error("Run", problems, ""));
            TestSuite run = new TestSuite(summary.name(), spool);
            run.add(cases, null, TestSuite.NO_ITERATION, 0);
            counts.add(cases);
            all.add(run);
        }
        OutputStream out = context.out();
        out.write(start(summary).getBytes(UTF_8));
        for (TestSuite suite : all) {
            suite.write(out);
        }
        out.write("</testsuites>\n".getBytes(UTF_8));
    }

    /** What is wrong with the run and shows in no request's case. Left out, it would let CI show green. */
    private List<String> problemsOfTheRun(Summary summary) {
        List<String> problems = new ArrayList<>();
        String error = summary.error();
        if (error != null) {
            problems.add(error);
        }
        if (summary.stopped()) {
            problems.add("Stopped (Ctrl+C) before every request had run.");
        }
        if (summary.failed() > failedResults) {
            problems.add("Failed requests left out of this report: " + (summary.failed() - failedResults) + ".");
        }
        return problems;
    }

    private String start(Summary summary) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"" + Xml.escape(summary.name()) + "\""
                + counts.attributes(!strict) + " time=\"" + Xml.seconds(summary.durationMs()) + "\""
                + (strict ? "" : " timestamp=\"" + Xml.timestamp(summary.startedAt()) + "\"") + ">\n";
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
