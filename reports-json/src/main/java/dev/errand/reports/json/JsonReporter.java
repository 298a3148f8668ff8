package dev.errand.reports.json;

import static java.util.Objects.requireNonNull;

import dev.errand.report.ReportContext;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.exc.JacksonIOException;

/**
 * The summary leads the report but is known last. So results go to a scratch file, as the document
 * {@code {"results": […]}}, which is appended to the summary without its opening brace.
 */
final class JsonReporter implements Reporter {
    private final OutputStream out;
    private final Path scratch;
    private final OutputStream spool;
    private final ReportWriter results;

    JsonReporter(ReportContext context, boolean explains) throws IOException {
        out = context.out();
        scratch = context.scratchFile();
        spool = Files.newOutputStream(scratch);
        results = new ReportWriter(spool, explains);
        results.startResults();
    }

    @Override
    public void result(Result result) throws IOException {
        try {
            results.result(result);
        } catch (JacksonIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        try {
            results.endResults();
            new ReportWriter(out, false).startWithSummary(summary);
        } catch (JacksonIOException e) {
            throw requireNonNull(e.getCause());
        }
        out.write(',');
        try (InputStream spooled = Files.newInputStream(scratch)) {
            spooled.skipNBytes("{".length());
            spooled.transferTo(out);
        }
        out.write('\n');
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
