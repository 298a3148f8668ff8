package dev.errand.cli.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.cli.process.Invocation;
import dev.errand.model.Failure;
import dev.errand.plugin.Cancellation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the cache in two more JVMs: one runs the training and lists the classes that it loads, and one archives
 * them. The launcher chooses the file and the JVM's options; the file appears whole or not at all.
 */
public final class StartupCache {
    /** By this the launcher knows that a copy of the file is whole. */
    private static final String END_MARK = "errand-end";

    private static final String TRAINING = "dev.errand.cli.training.Training";

    private final Invocation invocation;

    public StartupCache(Invocation invocation) {
        this.invocation = invocation;
    }

    /** Only a bundle runs as modules, and it has its cache inside. */
    public static boolean isBuiltIn() {
        return StartupCache.class.getModule().isNamed();
    }

    public Path make() {
        String named = System.getProperty("errand.cache", "");
        if (named.isEmpty()) {
            throw new Failure("there is no folder for the start-up cache; set ERRAND_CACHE_DIR");
        }
        Path cache = invocation.workingDirectory().resolve(named);
        invocation.interruption().beginWorkToSave(Duration.ZERO);
        try {
            Path work = Files.createTempDirectory(Files.createDirectories(cache.getParent()), "warm-up-");
            try {
                make(cache, work);
            } finally {
                delete(work);
            }
        } catch (IOException e) {
            throw Failure.of(
                    "could not make the start-up cache in " + cache.getParent() + " (set ERRAND_CACHE_DIR)", e);
        }
        return cache;
    }

    private void make(Path cache, Path work) throws IOException {
        String home = invocation.home().toString();
        java(work, List.of("-XX:DumpLoadedClassList=classes.txt"), home);
        // Resolving picocli's constants would link its classes, and Java archives none so old once they are linked.
        Path list = work.resolve("classes.txt");
        Files.write(
                list,
                Files.readAllLines(list).stream()
                        .filter(line -> !line.startsWith("@cp picocli/"))
                        .toList());
        java(
                work,
                List.of("-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=cache.jsa"),
                home);
        // The JVM's own file is read-only, so the mark goes on a copy.
        Path made = work.resolve("marked.jsa");
        try (OutputStream out = Files.newOutputStream(made)) {
            Files.copy(work.resolve("cache.jsa"), out);
            out.write(END_MARK.getBytes(UTF_8));
        }
        // The launcher has the JVM checksum the file only once something has changed this time.
        Files.setLastModifiedTime(
                made, Files.getLastModifiedTime(invocation.home().resolve("lib/jvm.options")));
        Files.move(made, cache, StandardCopyOption.ATOMIC_MOVE);
    }

    private void java(Path work, List<String> options, String home) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("@" + invocation.home().resolve("lib/jvm.options"));
        command.addAll(options);
        command.addAll(List.of("-Derrand.home=" + home, "-cp", System.getProperty("java.class.path"), TRAINING, home));
        Path log = work.resolve("log.txt");
        Process process = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try (Cancellation.Watch unused = invocation.interruption().canceller().onCancel(process::destroyForcibly)) {
            int code = process.onExit().join().exitValue();
            if (code != 0) {
                throw new IOException(
                        "Java exited with " + code + ": " + new String(Files.readAllBytes(log), UTF_8).strip());
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
