package dev.errand.authoring;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.errand.jsonschema.Documents;
import dev.errand.model.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Files to write in the target: all of them or, after a failure or Ctrl+C, none. */
final class Changes {
    private interface Undo {
        void run() throws IOException;
    }

    final Map<String, byte[]> created = new LinkedHashMap<>();
    final Map<String, byte[]> replaced = new LinkedHashMap<>();

    private final Deque<Undo> undos = new ArrayDeque<>();
    private final Target target;

    Changes(Target target) {
        this.target = target;
    }

    void create(String path, byte[] content) {
        requireWritable(path, content);
        if (!target.has(path)) {
            created.put(path, content);
        } else if (Files.isDirectory(target.folder.resolve(path)) || differs(path, content)) {
            throw new Failure(
                    shown(path) + " is already there, and is not replaced. Move it away, or use another folder");
        }
    }

    void replace(String path, byte[] content) {
        requireWritable(path, content);
        if (differs(path, content)) {
            replaced.put(path, content);
        }
    }

    private boolean differs(String path, byte[] content) {
        return !Arrays.equals(Input.bytes(target.folder.resolve(path)), content);
    }

    private void requireWritable(String path, byte[] content) {
        if (content.length > Documents.MAX_BYTES) {
            throw new Failure(shown(path) + " would be larger than " + (Documents.MAX_BYTES >> 20) + " MB");
        }
        Path step = target.folder;
        for (String name : path.split("/", -1)) {
            step = step.resolve(name);
            if (name.equals("..") || Files.isSymbolicLink(step)) {
                throw new Failure(shown(path) + " is not written: the way to it leads through a link");
            }
        }
    }

    void apply(BooleanSupplier stopped) {
        boolean done = false;
        try {
            created.forEach((path, content) -> write(path, stopped, file -> add(file, content)));
            replaced.forEach((path, content) -> write(path, stopped, file -> swap(file, content)));
            done = true;
        } finally {
            if (!done) {
                undo();
            }
        }
    }

    private interface Writing {
        void to(Path file) throws IOException;
    }

    private void write(String path, BooleanSupplier stopped, Writing writing) {
        if (stopped.getAsBoolean()) {
            throw new Failure("Stopped. Nothing was written");
        }
        try {
            writing.to(target.folder.resolve(path).toAbsolutePath());
        } catch (IOException e) {
            throw Failure.of("Could not write " + shown(path), e);
        }
    }

    private void add(Path file, byte[] content) throws IOException {
        addFolder(requireNonNull(file.getParent()));
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
            undos.push(() -> Files.delete(file));
            out.write(content);
        }
    }

    private void addFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            addFolder(requireNonNull(folder.getParent()));
            if (Files.exists(folder, NOFOLLOW_LINKS)) {
                throw new IOException(folder.getFileName() + " is not a folder");
            }
            Files.createDirectory(folder);
            undos.push(() -> Files.delete(folder));
        }
    }

    private void swap(Path file, byte[] content) throws IOException {
        byte[] before = Files.readAllBytes(file);
        overwrite(file, content);
        undos.push(() -> overwrite(file, before));
    }

    /** Through a copy, which keeps the file's mode, and the file whole on a full disk. */
    private static void overwrite(Path file, byte[] content) throws IOException {
        Path copy = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid());
        Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
        try {
            Files.write(copy, content);
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private void undo() {
        while (!undos.isEmpty()) {
            try {
                undos.pop().run();
            } catch (IOException e) {
                throw Failure.of(
                        "Writing failed, and what was written to " + target.typed + " could not be removed", e);
            }
        }
    }

    String shown(String path) {
        return target.typed.equals(".") ? path : target.typed + (target.typed.endsWith("/") ? "" : "/") + path;
    }
}
