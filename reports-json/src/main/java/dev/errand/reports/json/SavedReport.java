package dev.errand.reports.json;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.report.ReportReader;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A report on disk. It is read twice: whole when opened, so that damage anywhere is known before anything is sent or
 * written, and again as its results are asked for.
 */
final class SavedReport implements ReportReader.Saved {
    private final Summary summary;
    private final ReportScan results;

    /** Of the summary's sections, only those with one of the keys are read. */
    SavedReport(Path path, String file, List<String> sectionKeys) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new Failure("could not read " + file + ": a report must be a file, not a folder or a pipe");
        }
        Summary whole = check(path, file);
        summary = whole.toBuilder()
                .sections(whole.sections().stream()
                        .filter(section -> sectionKeys.contains(section.key()))
                        .toList())
                .build();
        results = new ReportScan(path, file);
    }

    private static Summary check(Path path, String file) {
        try (ReportScan scan = new ReportScan(path, file)) {
            long failed = 0;
            for (Result result = scan.next(); result != null; result = scan.next()) {
                failed += result.passed() ? 0 : 1;
            }
            Summary summary = scan.summary();
            if (failed > summary.failed()) {
                throw Members.notAReport(
                        Position.of(file),
                        failed + " of its results failed, but its summary counts " + summary.failed());
            }
            return summary;
        }
    }

    @Override
    public Summary summary() {
        return summary;
    }

    @Override
    public @Nullable Result next() {
        return results.next();
    }

    @Override
    public void close() {
        results.close();
    }
}
