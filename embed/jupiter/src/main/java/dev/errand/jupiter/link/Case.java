package dev.errand.jupiter.link;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test that is over.
 *
 * @param containers around it, outermost first
 * @param label its own
 * @param skipReason null unless it was skipped
 * @param fault null unless it failed
 */
public record Case(
        List<Label> containers,
        Label label,
        @Nullable String skipReason,
        @Nullable Fault fault) {

    /** Names a test or a container. The line is 0 when it is not known. */
    public record Label(String id, String name, @Nullable Path file, int line) {}

    /** Why a test failed; with both values, if two were compared. */
    public record Fault(
            String message,
            @Nullable String expected,
            @Nullable String actual) {}
}
