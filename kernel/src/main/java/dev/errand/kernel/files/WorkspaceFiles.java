package dev.errand.kernel.files;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Keeps the files that requests name inside their workspace. */
public final class WorkspaceFiles {
    private WorkspaceFiles() {}

    public static Path resolve(Path root, String role, String typed, boolean allowOutside) {
        String named = role + " '" + typed + "'";
        try {
            Path file = root.resolve(typed).toRealPath();
            if (!allowOutside && !file.startsWith(root.toRealPath())) {
                throw new Failure(named + " is outside the workspace folder. Move it into the workspace,"
                        + " or allow files outside the workspace with --allow-outside-files.");
            }
            if (!Files.isRegularFile(file)) {
                throw new Failure(named + " is not a regular file");
            }
            return file;
        } catch (IOException e) {
            Failure failure = Failure.of(named, e);
            throw typed.contains("\\") && e instanceof NoSuchFileException
                    ? new Failure(failure.getMessage() + " (write / between folders, which works on every system)", e)
                    : failure;
        } catch (InvalidPathException e) {
            throw new Failure(named + ": " + e.getReason(), e);
        }
    }
}
