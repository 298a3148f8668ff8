package dev.errand.testpeers;

import dev.errand.model.Problem;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import dev.errand.testkit.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** A workspace that is run with the adapters on the class path. */
public final class Project {
    private final Path dir;
    private int requests;

    public Project(Path dir) {
        this.dir = dir;
        file("zorvik.yaml", "name: Shop\n");
    }

    public Path dir() {
        return dir;
    }

    /** Requests run in the order in which they are added. */
    public Project request(String name, String yaml) {
        return file(
                "requests/" + name + ".yaml", yaml + (yaml.endsWith("\n") ? "" : "\n") + "seq: " + ++requests + "\n");
    }

    public Project file(String name, String text) {
        try {
            Path file = dir.resolve(name).normalize();
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs it with options written as {@code --name=value} or {@code --flag}. */
    public Report json(String... options) {
        Harness harness = new Harness(Adapters.onClassPath()).root(dir);
        for (String option : options) {
            String[] parts = option.split("=", 2);
            harness.option(parts[0], parts.length > 1 ? parts[1] : "");
        }
        Outcome outcome = harness.run(dir);
        try {
            return new Report(
                    harness.report("json", outcome),
                    outcome.warnings().stream().map(Problem::toString).collect(Collectors.joining("\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
