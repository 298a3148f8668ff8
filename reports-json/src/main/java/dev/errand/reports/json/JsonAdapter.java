package dev.errand.reports.json;

import dev.errand.plan.Measure;
import dev.errand.plan.Settings;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;
import dev.errand.report.ReportReader;

/** Provides the report formats {@code json} and {@code har}, and the reader of the first. */
public final class JsonAdapter implements Adapter {
    @Override
    public String id() {
        return "reports-json";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(
                ReportFormat.class,
                "json",
                host -> context -> new JsonReporter(context, host.options().has(Settings.EXCHANGES)));
        registry.offer(ReportFormat.class, "har", host -> context -> new HarReporter(context, host.version()));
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
