package dev.errand.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A context for testing a reporter by itself. Use it in place of your own, as {@link ReportContext} may gain methods.
 * Not thread-safe.
 */
public final class SampleContext implements ReportContext, AutoCloseable {
    private final Summary run;
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final Map<String, String> options = new HashMap<>();
    private final List<Path> scratch = new ArrayList<>();
    private OutputStream out = written;
    private UnaryOperator<String> labels = kind -> kind.toUpperCase(Locale.ROOT);
    private boolean color;

    /** The context of the run that this summary will end. A kind's label is its name in capitals. */
    public SampleContext(Summary run) {
        this.run = run;
    }

    /** As {@code --reporter-option}. */
    public SampleContext options(Map<String, String> given) {
        options.putAll(given);
        return this;
    }

    /** Whether the report may hold terminal colours; by default not. */
    public SampleContext color(boolean wanted) {
        color = wanted;
        return this;
    }

    SampleContext labelledBy(Host host) {
        UnaryOperator<String> otherwise = labels;
        labels = name -> host.kinds().stream()
                .filter(kind -> kind.name().equals(name))
                .map(Kind::label)
                .findFirst()
                .orElse(otherwise.apply(name));
        return this;
    }

    SampleContext writingTo(OutputStream other) {
        out = other;
        return this;
    }

    /** Writes a whole report as errand would, and closes this context. Output that is not UTF-8 is an exception. */
    public String write(ReportFormat format, List<Result> results) throws IOException {
        try (this;
                Reporter reporter = format.open(this)) {
            for (Result result : results) {
                reporter.result(result);
            }
            reporter.finish(run);
        }
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(written.toByteArray())).toString();
    }

    /** The bytes that the scratch files hold now, which shows whether a reporter spools. */
    public long scratchBytes() throws IOException {
        long bytes = 0;
        for (Path file : scratch) {
            bytes += Files.size(file);
        }
        return bytes;
    }

    @Override
    public OutputStream out() {
        return out;
    }

    @Override
    public boolean color() {
        return color;
    }

    @Override
    public @Nullable String option(String key) {
        return options.get(key);
    }

    @Override
    public Path scratchFile() throws IOException {
        Path file = Files.createTempFile("errand-report", null);
        scratch.add(file);
        return file;
    }

    @Override
    public String runName() {
        return run.name();
    }

    @Override
    public int iterations() {
        return run.iterations();
    }

    @Override
    public String kindLabel(String kind) {
        return labels.apply(kind);
    }

    /** Deletes the scratch files. */
    @Override
    public void close() throws IOException {
        for (Path file : scratch) {
            Files.deleteIfExists(file);
        }
    }
}
