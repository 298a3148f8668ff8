package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Scope;
import dev.errand.report.ReportContext;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The context of one of errand's reports, when a report of newman's is built around it. */
record InnerReport(ReportContext outer, OutputStream out, String runName) implements ReportContext {
    @Override
    public boolean color() {
        return false;
    }

    @Override
    public @Nullable String option(String key) {
        return null;
    }

    @Override
    public Path scratchFile() throws IOException {
        return outer.scratchFile();
    }

    @Override
    public int iterations() {
        return outer.iterations();
    }

    @Override
    public String kindLabel(String kind) {
        return outer.kindLabel(kind);
    }

    @Override
    public String mask(String text) {
        return outer.mask(text);
    }

    @Override
    public Node variables(Scope scope) {
        return outer.variables(scope);
    }
}
