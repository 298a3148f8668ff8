package dev.errand.report;

import java.io.IOException;
import java.util.Map;

/** A kind of report. Provide it under the name that {@code --reporter} takes. */
public interface ReportFormat {
    /** The keys that {@code --reporter-option} may set, each with a sentence of help. */
    default Map<String, String> options() {
        return Map.of();
    }

    /** Whether it is meant to be passed around, and so is given {@link Result#masked() masked} results and summaries. */
    default boolean masksAll() {
        return false;
    }

    /**
     * Whether each result should have its {@link Result#head() head}, unless {@code --exchanges} is {@code none}, and
     * its {@link Result#masked() masked} texts beside its own. Experimental.
     */
    default boolean wantsHeads() {
        return false;
    }

    /** Starts one report, before the first request. An exception stops errand with exit code 2, with nothing sent. */
    Reporter open(ReportContext context) throws IOException;
}
