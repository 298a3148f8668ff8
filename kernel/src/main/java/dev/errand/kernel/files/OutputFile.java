package dev.errand.kernel.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that the user asked for, written whole or not at all. A device, a pipe or a standard stream is added to
 * instead. The first fault in writing is kept for {@link #commit}, so that a run goes on to its end and its other files.
 */
public final class OutputFile extends OutputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final OutputStream out;
    private final boolean borrowed;
    private final @Nullable Draft draft;
    private @Nullable IOException fault;

    private OutputFile(OutputStream out, boolean borrowed, @Nullable Draft draft) {
        this.out = out;
        this.borrowed = borrowed;
        this.draft = draft;
    }

    /**
     * Makes missing folders, and fails at once if the file cannot be written. {@link #discard} must follow.
     *
     * @param temporaryFolder holds the draft of a file whose own folder is read-only
     * @param stdout gets the bytes if the file is, by whatever name, the process's stdout; likewise {@code stderr}
     */
    public static OutputFile open(Path file, Path temporaryFolder, OutputStream stdout, OutputStream stderr)
            throws IOException {
        Destination target = Destination.of(file);
        return switch (target.kind()) {
            case STDOUT -> new OutputFile(stdout, true, null);
            case STDERR -> new OutputFile(stderr, true, null);
            case STREAM -> new OutputFile(appendTo(target.path()), false, null);
            case FILE -> {
                Draft draft = Draft.of(target, temporaryFolder);
                yield new OutputFile(appendTo(draft.path()), false, draft);
            }
        };
    }

    private static OutputStream appendTo(Path path) throws IOException {
        return new BufferedOutputStream(Files.newOutputStream(path, WRITE, APPEND), BUFFER_BYTES);
    }

    /**
     * Removes what an earlier run left in this file, or empties it where it cannot be removed or has other names. It
     * leaves alone a device, a pipe, a descriptor, a redirected log, a folder and a write-protected file.
     */
    public static void removeStale(Path file) throws IOException {
        Destination target = Destination.of(file);
        if (target.kind() == Destination.Kind.FILE
                && Files.isWritable(target.path())
                && (target.hasOtherNames() || !target.path().toFile().delete())) {
            Files.newOutputStream(target.path(), TRUNCATE_EXISTING).close();
        }
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (fault == null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            fault = e;
        }
    }

    /** Puts the file in place. */
    public void commit() throws IOException {
        if (fault != null) {
            throw fault;
        }
        if (!borrowed) {
            out.close();
        }
        if (draft != null) {
            draft.publish();
        }
    }

    /** Frees what is left, with or without a commit. */
    public void discard() throws IOException {
        try {
            if (!borrowed) {
                out.close();
            }
        } finally {
            if (draft != null) {
                Files.deleteIfExists(draft.path());
            }
        }
    }
}
