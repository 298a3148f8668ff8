package dev.errand.reports.json;

import dev.errand.plan.Measure;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;
import dev.errand.report.ReportReader;

/** Provides the report format {@code json}, and the reader of what it writes. */
public final class JsonAdapter implements Adapter {
    @Override
    public String id() {
        return "reports-json";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(ReportFormat.class, "json", host -> JsonReporter::new);
        registry.option(Option.builder("--json", "Print the JSON report in place of the text.")
                .report("json")
                .reporting(true)
                .build());
        registry.provide(
                ReportReader.class,
                Host.DEFAULT,
                host -> file -> new SavedReport(file.path(), file.typed(), host.names(Measure.class)));
    }
}
