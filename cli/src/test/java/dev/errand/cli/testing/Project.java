package dev.errand.cli.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.cli.Errand;
import dev.errand.cli.process.Interruption;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A workspace in a temporary folder, and errand run in it. */
public final class Project {
    /** The unpacked distribution that the build lays out before the tests. */
    public static final Path HOME =
            Path.of(System.getProperty("errand.home", "target/errand")).toAbsolutePath();

    private final Path dir;
    private final Map<String, String> environment = new HashMap<>();
    private int requests;

    public Project(Path dir) {
        this.dir = dir;
        file("zorvik.yaml", "version: 1\nid: shop\nname: Shop\n");
        for (String name : List.of("PATH", "HOME", "JAVA_HOME")) {
            if (System.getenv(name) != null) {
                environment.put(name, System.getenv(name));
            }
        }
    }

    public Path dir() {
        return dir;
    }

    /** Writes {@code requests/<path>.yaml}. Requests run in the order written, unless they have their own seq. */
    public Project request(String path, String yaml) {
        boolean ordered = yaml.startsWith("{") || yaml.startsWith("seq:") || yaml.contains("\nseq:");
        String seq = ordered ? "" : (yaml.endsWith("\n") ? "" : "\n") + "seq: " + ++requests + "\n";
        return file("requests/" + path + ".yaml", yaml + seq);
    }

    public Project file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    public Project file(String name, byte[] bytes) {
        try {
            Files.createDirectories(dir.resolve(name).getParent());
            Files.write(dir.resolve(name), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String read(String name) {
        try {
            return Files.readString(dir.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Project env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** {@code errand run . args}, in this process. */
    public Outcome run(String... args) {
        return errand(prefixed(args, "run", "."));
    }

    /** {@code errand run . --json --no-recap args}, in this process. */
    public Outcome json(String... args) {
        return errand(prefixed(args, "run", ".", "--json", "--no-recap"));
    }

    public Outcome errand(String... args) {
        return errand(new Interruption(), args);
    }

    /** In this process; cancelling {@code interruption.canceller()} is Ctrl+C. */
    public Outcome errand(Interruption interruption, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, false, err, false);
        int code = Errand.run(new Invocation(List.of(args), environment, dir, HOME, terminal, interruption));
        return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A real process, through the launcher. */
    public Outcome launch(String... args) {
        return await(start(args));
    }

    /** Starts a real process through the launcher, for a test that sends it a signal. */
    public Process start(String... args) {
        return exec(prefixed(args, HOME.resolve("bin/errand").toString()));
    }

    /** Starts any program in this folder, with this project's environment. */
    public Process exec(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(dir.toFile());
        builder.environment().clear();
        builder.environment()
                .put("ERRAND_CACHE_DIR", HOME.resolveSibling("cache").toString());
        builder.environment().putAll(environment);
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Outcome await(Process process) {
        CompletableFuture<String> out = drain(process.getInputStream());
        CompletableFuture<String> err = drain(process.getErrorStream());
        try {
            int code = process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
            return new Outcome(code, out.join(), err.join());
        } finally {
            process.destroyForcibly();
        }
    }

    private static CompletableFuture<String> drain(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task).start());
    }

    private static String[] prefixed(String[] args, String... first) {
        return Stream.concat(Stream.of(first), Stream.of(args)).toArray(String[]::new);
    }
}
