package dev.errand.reports.text;

import dev.errand.plan.RunListener;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;

/** Provides the report format {@code text}. */
public final class TextAdapter implements Adapter {
    @Override
    public String id() {
        return "reports-text";
    }

    @Override
    public void register(Registry registry) {
        registry.offer(RunListener.class, "verbose", Verbose::new);
        registry.provide(ReportFormat.class, "text", host -> new TextFormat(host.clock()));
    }
}
