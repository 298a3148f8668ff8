package dev.errand.reports.junit;

import dev.errand.plan.Settings;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;

/** Provides the report format {@code junit}. */
public final class JunitAdapter implements Adapter {
    @Override
    public String id() {
        return "reports-junit";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(
                ReportFormat.class,
                "junit",
                host -> new JunitFormat(host.options().has(Settings.EXCHANGES)));
        registry.option(Option.builder("--junit", "Write a JUnit XML report.")
                .label("FILE")
                .report("junit")
                .reporting(true)
                .build());
    }
}
