package dev.errand.kernel.host;

import dev.errand.model.Problem;
import dev.errand.plugin.Streams;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What a run takes from its process.
 *
 * @param environment the process environment
 * @param workingDirectory absolute
 * @param clock the wall clock
 * @param version errand's
 * @param streams stdout and stderr
 * @param warnings told each new warning, on any thread
 */
public record Surroundings(
        Map<String, String> environment,
        Path workingDirectory,
        Clock clock,
        String version,
        Streams streams,
        Consumer<Problem> warnings) {}
