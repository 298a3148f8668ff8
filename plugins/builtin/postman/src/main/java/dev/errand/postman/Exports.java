package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

    /** Writes the file whole or not at all, since it is often the one that the run started from. */
    static void write(String typed, String text, Host host) {
        Path path = host.workingDirectory().resolve(typed);
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                Files.writeString(path, text);
                return;
            }
            Path target = Files.exists(path) ? path.toRealPath() : path;
            Path draft = target.resolveSibling("." + Ids.random() + ".tmp");
            try {
                if (Files.exists(target)) {
                    // For its permissions: the file may hold secrets.
                    Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
                }
                Files.write(draft, text.getBytes(UTF_8));
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Failure.of("could not save " + typed, e);
        }
    }
}
