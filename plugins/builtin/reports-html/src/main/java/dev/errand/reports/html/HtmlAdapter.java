package dev.errand.reports.html;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import java.io.IOException;

/** Provides the report format {@code html}. */
public final class HtmlAdapter implements Adapter {
    @Override
    public String id() {
        return "reports-html";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(ReportFormat.class, "html", host -> new Format(host.version()));
    }

    private record Format(String version) implements ReportFormat {
        @Override
        public boolean masksAll() {
            return true;
        }

        @Override
        public Reporter open(ReportContext context) throws IOException {
            return new HtmlReporter(context, version);
        }
    }
}
