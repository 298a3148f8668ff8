package dev.errand.cli.watch;

import dev.errand.launch.Session;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Option;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The files of a run, and which of them were saved. It asks the files, since no system's events reach every mount. */
final class WatchedFiles {
    private record Stamp(FileTime time, long size, @Nullable Object identity) {}

    private final Set<Path> folders = new HashSet<>();
    private final Set<Path> files = new HashSet<>();
    private final Set<Path> outputs = new HashSet<>();
    private Map<Path, Stamp> known;

    /** Watches the suites' YAML files, and any file that a path or an option names. */
    WatchedFiles(RunRequest request, List<Option> options, Path workingDirectory) {
        List<String> named = new ArrayList<>(request.paths());
        options.stream()
                .filter(option -> !option.reporting())
                .forEach(option -> named.addAll(request.values(option.name())));
        for (String typed : named) {
            try {
                Path path = workingDirectory.resolve(typed).normalize();
                (request.paths().contains(typed) && Files.isDirectory(path) ? folders : files).add(path);
            } catch (InvalidPathException noFile) {
                // Most values name none.
            }
        }
        known = look();
    }

    /** Adds what a run has read. What it wrote itself is no reason to run again. */
    void follow(Session session) {
        outputs.addAll(session.filesWritten());
        for (Path file : session.filesRead()) {
            Stamp stamp = files.add(file) ? stampOf(file) : null;
            if (stamp != null) {
                known.putIfAbsent(file, stamp);
            }
        }
    }

    /** Those that were made, changed or removed since the last call. */
    Set<Path> changed() {
        Map<Path, Stamp> now = look();
        Set<Path> changed = new TreeSet<>(known.keySet());
        changed.addAll(now.keySet());
        changed.removeIf(file -> outputs.contains(file) || Objects.equals(known.get(file), now.get(file)));
        known = now;
        return changed;
    }

    private Map<Path, Stamp> look() {
        Map<Path, Stamp> stamps = new HashMap<>();
        folders.forEach(folder -> look(folder, stamps));
        for (Path file : files) {
            Stamp stamp = stampOf(file);
            if (stamp != null) {
                stamps.put(file, stamp);
            }
        }
        return stamps;
    }

    private static void look(Path folder, Map<Path, Stamp> stamps) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = child.getFileName().toString().toLowerCase(Locale.ROOT);
                boolean hidden = (name.startsWith(".") && !name.equals(".resources")) || name.equals("node_modules");
                Stamp stamp = !hidden && name.endsWith(".yaml") ? stampOf(child) : null;
                if (stamp != null) {
                    stamps.put(child, stamp);
                } else if (!hidden && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    look(child, stamps);
                }
            }
        } catch (IOException | DirectoryIteratorException gone) {
            // Its files count as removed, and the run says what is wrong.
        }
    }

    private static @Nullable Stamp stampOf(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return found.isRegularFile() ? new Stamp(found.lastModifiedTime(), found.size(), found.fileKey()) : null;
        } catch (IOException gone) {
            return null;
        }
    }
}
