package dev.errand.examples.tap;

import dev.errand.model.Failure;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import java.util.Map;

/** The plugin's entry, named in {@code META-INF/extensions.idx}. It adds {@code --reporter tap}. */
public final class TapAdapter implements Adapter {
    @Override
    public String id() {
        return "tap";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(ReportFormat.class, "tap", host -> new TapFormat());
    }

    private static final class TapFormat implements ReportFormat {
        @Override
        public Map<String, String> options() {
            return Map.of("console", "true adds each request's console lines as comments.");
        }

        @Override
        public Reporter open(ReportContext context) {
            String console = context.option("console");
            if (console != null && !console.equals("true") && !console.equals("false")) {
                throw new Failure("--reporter-option tap.console expects true or false, got '" + console + "'");
            }
            return new TapReporter(context, Boolean.parseBoolean(console));
        }
    }
}
