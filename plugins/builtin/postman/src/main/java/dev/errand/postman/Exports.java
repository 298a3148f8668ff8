package dev.errand.postman;

import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** Where newman puts the files that it exports. */
final class Exports {
    private Exports() {}

    /**
     * The path to write, whose folder then exists. A folder, by default {@code newman}, gets a file named for the time.
     *
     * @param typed the option's value, or empty
     */
    static String path(String typed, String stem, String extension, Host host) {
        String path = typed;
        if (typed.isEmpty() || Files.isDirectory(host.workingDirectory().resolve(typed))) {
            String time = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss-SSS")
                    .format(host.clock().instant().atOffset(ZoneOffset.UTC));
            path = Path.of(typed.isEmpty() ? "newman" : typed, stem + "-" + time + "-0." + extension)
                    .toString();
        }
        try {
            Path folder = host.workingDirectory().resolve(path).getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            return path;
        } catch (IOException e) {
            throw Failure.of("could not create the folder of " + path, e);
        }
    }
}
