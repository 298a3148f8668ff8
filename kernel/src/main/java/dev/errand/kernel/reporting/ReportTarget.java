package dev.errand.kernel.reporting;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.explaining.Mask;
import dev.errand.kernel.files.Draft;
import dev.errand.kernel.files.OutputFile;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The context of one report: its output and its scratch files. */
final class ReportTarget implements ReportContext {
    private final ReportChoice choice;
    private final AdapterHost host;
    private final String runName;
    private final int iterations;
    private final @Nullable OutputFile file;
    private final List<Path> scratchFiles = new ArrayList<>();
    private @Nullable Mask mask;
    private Function<Scope, Map<String, Value>> variables = scope -> Map.of();

    ReportTarget(ReportChoice choice, AdapterHost host, String runName, int iterations) {
        this.choice = choice;
        this.host = host;
        this.runName = runName;
        this.iterations = iterations;
        try {
            this.file = choice.file() == null ? null : host.open(choice.file());
        } catch (IOException e) {
            throw Failure.of("could not save " + choice.file(), e);
        }
    }

    @Override
    public OutputStream out() {
        return file != null
                ? file
                : new FilterOutputStream(host.streams().out()) {
                    @Override
                    public void write(byte[] bytes, int offset, int length) throws IOException {
                        out.write(bytes, offset, length);
                    }

                    // errand flushes when it waits, which saves a system call for each result of a fast run.
                    @Override
                    public void flush() {}

                    @Override
                    public void close() {}
                };
    }

    @Override
    public boolean color() {
        return file == null && host.colors(host.streams().stdoutIsTerminal());
    }

    @Override
    public @Nullable String option(String key) {
        return choice.options().get(key);
    }

    // Files.createTempFile would start the secure random generator, which costs a short run dearly.
    @Override
    public Path scratchFile() throws IOException {
        Path scratch = host.temporaryFolder()
                .resolve("errand-" + Long.toHexString(System.nanoTime()) + "-" + scratchFiles.size() + ".tmp");
        try {
            Draft.createPrivate(scratch);
        } catch (IOException e) {
            throw Failure.of("can't write to the temporary folder " + scratch.getParent() + " (set TMPDIR)", e);
        }
        scratchFiles.add(scratch);
        return scratch;
    }

    @Override
    public String runName() {
        return runName;
    }

    @Override
    public int iterations() {
        return iterations;
    }

    @Override
    public String kindLabel(String kind) {
        return host.kind(kind).label();
    }

    void runEnded(Mask finalMask, Function<Scope, Map<String, Value>> left) {
        mask = finalMask;
        variables = left;
    }

    @Override
    public String mask(String text) {
        return ended().text(text);
    }

    @Override
    public Node variables(Scope scope) {
        Map<String, Node> texts = new LinkedHashMap<>();
        variables.apply(scope).forEach((name, value) -> texts.put(name, Node.of(value.text())));
        return ended().node(Node.of(texts), false);
    }

    private Mask ended() {
        return requireNonNull(mask, "the run has not ended");
    }

    void commit() throws IOException {
        if (file != null) {
            file.commit();
        }
    }

    /** After a fault, so that an earlier run's file is not taken for this one's. */
    void discardOldFile(List<String> inputs) {
        if (choice.file() != null) {
            ReportChoice.discard(choice.file(), inputs, host);
        }
    }

    void cleanUp() throws IOException {
        for (Path scratch : scratchFiles) {
            Files.deleteIfExists(scratch);
        }
        if (file != null) {
            file.discard();
        }
    }

    /** The message for a fault of this report. */
    String explain(Throwable fault) {
        String what = choice.file() == null
                ? "could not write the " + choice.name() + " report"
                : "could not save " + choice.file();
        return fault instanceof IOException io
                ? Failure.of(what, io).getMessage()
                : what + ": "
                        + host.blame(ReportFormat.class, choice.name(), fault).getMessage();
    }
}
