package dev.errand.plugin;

import dev.errand.model.Failure;
import dev.errand.model.Problem;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What errand offers to adapters for the length of one run. Thread-safe. In a run of several suites each has a host of
 * its own, and reports and listeners have that of the first.
 */
public interface Host {
    /** The name of the implementation in use, for a port of which a run has just one. */
    String DEFAULT = "default";

    /** What is provided for the port under the name, made on first use; null when nothing is. */
    <T> @Nullable T find(Class<T> port, String name);

    /** As {@link #find}, but throws a {@link Failure} when nothing is provided. */
    <T> T get(Class<T> port, String name);

    /** What is provided for the port under {@link #DEFAULT}. */
    default <T> T get(Class<T> port) {
        return get(port, DEFAULT);
    }

    /** The names under which the port is provided, sorted. Makes nothing. */
    List<String> names(Class<?> port);

    /** Every known request kind, whether it is sent or skipped. */
    List<Kind> kinds();

    /** Every declared file key. */
    List<FileKey> keys();

    /** The run's settings by their names on the command line, as this suite's loader has translated them. */
    Options options();

    /** The process environment. */
    Map<String, String> environment();

    /** What paths typed by the user are relative to. */
    Path workingDirectory();

    Clock clock();

    /** errand's version, such as {@code 1.0.0}. */
    String version();

    /** One warning on stderr, however often it is given. {@code --strict} fails the run on it. */
    void warn(Problem problem);

    /** One line on stderr that is worth knowing and is no fault: {@code --strict} does not fail on it. */
    void note(String message);

    /**
     * Starts the script engine on another core, once. Call it on meeting a script while loading: the engine takes as
     * long to start as everything else together, and a run without scripts never starts it.
     */
    default void prepareScripts() {}

    Streams streams();

    /** Says that the run depends on a file, so that {@code --watch} looks at it. {@link #fileInside} does so itself. */
    void reading(Path file);

    /**
     * A regular file that a suite names, inside its root unless {@code --allow-outside-files} is given.
     *
     * @param role how messages name it, such as {@code Data file}
     * @throws Failure when it is missing, outside or not a regular file
     */
    Path fileInside(Path root, String role, String path);

    /** Whether output may be coloured, given whether it goes to a terminal. */
    boolean colors(boolean toTerminal);

    /**
     * Writes a file that the user named, whole or not at all, as a report's is.
     *
     * @throws Failure naming the file
     */
    void save(String typed, byte[] content);
}
