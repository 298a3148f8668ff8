package dev.errand.postman;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Scope;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Host;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.support.Json;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** errand's JSON report, followed by the members of newman's. Results wait in scratch files, so memory stays flat. */
final class NewmanJson implements Reporter {
    static final String NAME = "newman-json";

    record Format(Host host) implements ReportFormat {
        @Override
        public boolean wantsHeads() {
            return true;
        }

        @Override
        public Reporter open(ReportContext context) throws IOException {
            return new NewmanJson(context, host);
        }
    }

    /** The items of a JSON array. */
    private static final class Spool implements AutoCloseable {
        private final Path file;
        private final Writer writer;
        private boolean empty = true;

        Spool(Path file) throws IOException {
            this.file = file;
            writer = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8));
        }

        void add(Object item) throws IOException {
            writer.write((empty ? "\n      " : ",\n      ") + Json.write(item));
            empty = false;
        }

        void copyTo(OutputStream out) throws IOException {
            writer.close();
            Files.copy(file, out);
        }

        @Override
        public void close() throws IOException {
            writer.close();
        }
    }

    private final ReportContext context;
    private final Host host;
    private final Path ownFile;
    private final OutputStream ownOut;
    private final Reporter own;
    private final Spool executions;
    private final Spool failures;
    private final NewmanStats stats = new NewmanStats();
    private @Nullable NewmanShapes shapes;

    private NewmanJson(ReportContext context, Host host) throws IOException {
        this.context = context;
        this.host = host;
        ownFile = context.scratchFile();
        ownOut = new BufferedOutputStream(Files.newOutputStream(ownFile));
        own = host.get(ReportFormat.class, "json").open(new InnerReport(context, ownOut, context.runName()));
        executions = new Spool(context.scratchFile());
        failures = new Spool(context.scratchFile());
    }

    /** Reports are opened before listeners hear of the plan. */
    private NewmanShapes shapes() {
        if (shapes == null) {
            PlanNode root =
                    host.get(RunListener.class, PostmanAdapter.ID) instanceof NewmanOutput heard ? heard.root() : null;
            shapes = new NewmanShapes(root, context);
        }
        return shapes;
    }

    @Override
    public void result(Result result) throws IOException {
        own.result(result);
        add(result.masked());
    }

    @Override
    public void omitted(Result result) throws IOException {
        own.omitted(result);
        add(result.masked());
    }

    private void add(Result result) throws IOException {
        stats.add(result, shapes().request(result));
        if (!result.skipped()) {
            executions.add(shapes().execution(result));
        }
        for (Object failure : shapes().failures(result)) {
            failures.add(failure);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        own.finish(summary);
        ownOut.close();
        Object error = Json.NULL;
        if (summary.error() != null || summary.stopped() || (!summary.passed() && failures.empty)) {
            // A gate that counts failures must not pass a run that failed as a whole.
            error = NewmanShapes.error(
                    "Error",
                    context.mask(requireNonNullElse(
                            summary.error(), summary.stopped() ? "The run was stopped" : "The run failed")));
            failures.add(NewmanShapes.object("error", error, "at", "run", "source", Map.of("name", summary.name())));
        }
        copyWithoutItsClosingBrace();
        write(",\n  \"collection\": " + Json.write(shapes().collection()));
        write(",\n  \"environment\": "
                + Json.write(
                        shapes().scope(requireNonNullElse(summary.environment(), "environment"), Scope.ENVIRONMENT)));
        write(",\n  \"globals\": " + Json.write(shapes().scope("globals", Scope.GLOBAL)));
        write(",\n  \"run\": {\n    \"stats\": " + Json.write(stats.counts(summary)));
        write(",\n    \"timings\": " + Json.write(stats.timings(summary)) + ",\n    \"executions\": [");
        executions.copyTo(context.out());
        write("\n    ],\n    \"transfers\": " + Json.write(stats.transfers()) + ",\n    \"failures\": [");
        failures.copyTo(context.out());
        write("\n    ],\n    \"error\": " + Json.write(error) + "\n  }\n}\n");
    }

    private void copyWithoutItsClosingBrace() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(ownFile.toFile(), "rw")) {
            byte[] end = new byte[(int) Math.min(file.length(), 16)];
            file.seek(file.length() - end.length);
            file.readFully(end);
            file.setLength(file.length()
                    - end.length
                    + new String(end, ISO_8859_1).replaceFirst("\\s*}\\s*$", "").length());
        }
        Files.copy(ownFile, context.out());
    }

    private void write(String text) throws IOException {
        context.out().write(text.getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        try (ownOut;
                executions;
                failures) {
            own.close();
        }
    }
}
