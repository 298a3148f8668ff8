package dev.errand.reports.junit;

import dev.errand.model.Failure;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import java.io.IOException;
import java.util.Map;

final class JunitFormat implements ReportFormat {
    private static final String STRICT = "strict";

    private final boolean explains;

    /** {@code explains} adds what {@code --exchanges} asks for. */
    JunitFormat(boolean explains) {
        this.explains = explains;
    }

    @Override
    public Map<String, String> options() {
        return Map.of(STRICT, "true leaves out the root's skipped and timestamp, which Jenkins xUnit refuses.");
    }

    @Override
    public Reporter open(ReportContext context) throws IOException {
        String strict = context.option(STRICT);
        if (strict != null && !strict.equalsIgnoreCase("true") && !strict.equalsIgnoreCase("false")) {
            throw new Failure("--reporter-option junit.strict expects true or false, got '" + strict + "'");
        }
        return new JunitReporter(context, new Spool(context.scratchFile()), Boolean.parseBoolean(strict), explains);
    }
}
