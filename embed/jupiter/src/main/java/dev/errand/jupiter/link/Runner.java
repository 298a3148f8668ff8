package dev.errand.jupiter.link;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One run. */
public interface Runner {
    /** What to run. The options are spelled as on the command line, and a flag's value is empty. */
    record Order(
            List<String> paths,
            List<Map.Entry<String, String>> options,
            Map<String, String> environment,
            Path workingDirectory) {}

    /** Blocks until the run is over. Whatever goes wrong is a failed case. */
    void run(Order order, Path home, Consumer<Case> cases);

    /** As Ctrl+C; from any thread, at any time. */
    void stop();
}
