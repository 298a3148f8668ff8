package dev.errand.kernel.files;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessMode;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;

/** The next content of a file, kept apart until it is complete. */
public record Draft(Path path, Destination target) {

    /** Makes an empty one, and the target's missing folders. Fails if the target could not be written later. */
    static Draft of(Destination target, Path temporaryFolder) throws IOException {
        Path file = target.path();
        // Files.createTempFile would start the secure random generator, which costs a short run dearly.
        String name = ".errand-" + Long.toHexString(System.nanoTime()) + ".tmp";
        Path beside = file.resolveSibling(name);
        if (!Files.exists(file)) {
            createFolderOf(file);
            return new Draft(Files.createFile(beside), target);
        }
        file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
        try {
            return new Draft(createPrivate(beside), target);
        } catch (IOException readOnlyFolder) {
            return new Draft(createPrivate(temporaryFolder.resolve(name)), target);
        }
    }

    private static void createFolderOf(Path file) throws IOException {
        Path folder = file.getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (FileAlreadyExistsException e) {
            throw (IOException) new FileSystemException(e.getFile(), null, "Not a directory").initCause(e);
        }
    }

    public static Path createPrivate(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createFile(
                        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : Files.createFile(file);
    }

    /** Gives the target this content. It keeps its owner, its mode and its other names. */
    void publish() throws IOException {
        if (!Files.exists(target.path())) {
            Files.move(path, target.path(), StandardCopyOption.ATOMIC_MOVE);
        } else if (target.hasOtherNames() || !replace()) {
            overwrite();
        }
    }

    /** False for a mount point, a file in a read-only folder, or one whose owner we cannot give to another file. */
    private boolean replace() {
        try {
            PosixFileAttributeView own = Files.getFileAttributeView(path, PosixFileAttributeView.class);
            if (own != null) {
                PosixFileAttributes old = Files.readAttributes(target.path(), PosixFileAttributes.class);
                own.setGroup(old.group());
                own.setOwner(old.owner());
                own.setPermissions(old.permissions());
            }
            Files.move(path, target.path(), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private void overwrite() throws IOException {
        try (FileChannel from = FileChannel.open(path, READ);
                FileChannel to = FileChannel.open(target.path(), WRITE)) {
            long oldSize = to.size();
            // The part that needs new space goes first, so that a full disk leaves the old content whole.
            try {
                copy(from, to, oldSize, from.size());
            } catch (IOException e) {
                to.truncate(oldSize);
                throw e;
            }
            copy(from, to, 0, Math.min(oldSize, from.size()));
            to.truncate(from.size());
        }
    }

    private static void copy(FileChannel from, FileChannel to, long start, long end) throws IOException {
        to.position(start);
        for (long at = start; at < end; ) {
            at += from.transferTo(at, end - at, to);
        }
    }
}
