package dev.errand.report;

import dev.errand.model.Node;
import dev.errand.model.Scope;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a report goes, and what is known of the run at its start. Implemented by errand. */
public interface ReportContext {
    /**
     * The report's file or stdout, buffered; write UTF-8. errand flushes stdout whenever it waits for a result, and puts
     * a file in place only after {@link Reporter#finish}. Closing it is harmless.
     */
    OutputStream out();

    /** Whether the output may hold terminal colours. */
    boolean color();

    /** The value of a declared {@code --reporter-option}, or null. */
    @Nullable
    String option(String key);

    /** A new empty file for spooling, deleted after {@link Reporter#close}. */
    Path scratchFile() throws IOException;

    String runName();

    /** The iterations planned. */
    int iterations();

    /** A kind's short label, such as {@code WS}. */
    String kindLabel(String kind);

    /** The text masked as a {@link Cause} is. For {@link Reporter#finish}, when every secret is known. Experimental. */
    default String mask(String text) {
        return text;
    }

    /** A map of the variables that the first suite left in a scope, masked. For {@link Reporter#finish}. Experimental. */
    default Node variables(Scope scope) {
        return Node.MISSING;
    }
}
