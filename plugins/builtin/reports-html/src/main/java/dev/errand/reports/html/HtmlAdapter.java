package dev.errand.reports.html;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;

/** Provides the report format {@code html}. */
public final class HtmlAdapter implements Adapter {
    @Override
    public String id() {
        return "reports-html";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(ReportFormat.class, "html", host -> context -> new HtmlReporter(context, host.version()));
    }
}
