package dev.errand.kernel.files;

import dev.errand.model.Position;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Names files as an editor or a CI job finds them. */
public final class Places {
    private Places() {}

    /** The place with its file relative to the working directory, unless it was typed in full and lies outside. */
    public static Position from(Path workingDirectory, Position place) {
        try {
            Path file = workingDirectory.getFileSystem().getPath(place.file()).normalize();
            Path shown =
                    file.isAbsolute() && file.startsWith(workingDirectory) ? workingDirectory.relativize(file) : file;
            return place.file().contains("://")
                    ? place
                    : new Position(shown.toString().replace(File.separatorChar, '/'), place.line(), place.column());
        } catch (InvalidPathException noFile) {
            return place;
        }
    }
}
