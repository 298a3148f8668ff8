package dev.errand.reports.json;

import dev.errand.report.ReportReader;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads reports in a folder. */
record Reports(Path dir) {
    record Read(Summary summary, List<Result> results) {}

    String write(Summary summary, List<Result> results) throws IOException {
        return new SampleContext(summary).write(context -> new JsonReporter(context, false), results);
    }

    Read read(byte[] report) throws IOException {
        try (ReportReader.Saved saved =
                new SavedReport(Files.write(dir.resolve("run.json"), report), "run.json", List.of())) {
            List<Result> results = new ArrayList<>();
            for (Result result = saved.next(); result != null; result = saved.next()) {
                results.add(result);
            }
            return new Read(saved.summary(), results);
        }
    }

    String rewrite(byte[] report) throws IOException {
        Read read = read(report);
        return write(read.summary(), read.results());
    }
}
