package dev.errand.recap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;

/** The report format {@code markdown}. */
final class MarkdownFormat implements ReportFormat {
    private MarkdownFormat() {}

    /** Typed as the port, so that verifying the adapter does not load this class. */
    static ReportFormat create() {
        return new MarkdownFormat();
    }

    @Override
    public boolean masksAll() {
        return true;
    }

    @Override
    public Reporter open(ReportContext context) {
        Digest digest = new Digest();
        return new Reporter() {
            @Override
            public void result(Result result) {
                digest.add(result);
            }

            @Override
            public void omitted(Result result) {
                digest.add(result);
            }

            @Override
            public void finish(Summary summary) throws IOException {
                context.out().write(Markdown.of(summary, digest).getBytes(UTF_8));
            }
        };
    }
}
