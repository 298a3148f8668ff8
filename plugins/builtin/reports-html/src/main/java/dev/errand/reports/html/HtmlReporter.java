package dev.errand.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.report.ReportContext;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** Writes the page, whose overview needs no script, and after it the results, which its script shows. */
final class HtmlReporter implements Reporter {
    private final OutputStream out;
    private final String version;
    private final ResultData results;
    private final PlainFailures failures = new PlainFailures();
    private boolean steps;

    HtmlReporter(ReportContext context, String version) throws IOException {
        out = context.out();
        this.version = version;
        results = new ResultData(context);
    }

    @Override
    public void result(Result result) throws IOException {
        results.add(result);
        failures.add(result);
        steps |= result.step() != null;
    }

    @Override
    public void finish(Summary summary) throws IOException {
        Map<String, String> parts = new HashMap<>(new Overview(summary, steps).parts());
        parts.put("failures", failures.html(summary));
        parts.put("sections", Sections.html(summary));
        parts.put("version", Page.escape(version));
        out.write(Page.start(parts).getBytes(UTF_8));
        results.copyResultsTo(out);
        out.write(Page.script().getBytes(UTF_8));
        results.copyEvidenceTo(out);
        out.write(Page.END.getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        results.close();
    }
}
