package dev.errand.kernel.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;

/**
 * What the name of an output file leads to.
 *
 * @param path the end of its links, which need not exist
 */
record Destination(Kind kind, Path path) {
    enum Kind {
        STDOUT,
        STDERR,
        /** A device, a pipe or an inherited descriptor, which is added to and never replaced. */
        STREAM,
        FILE
    }

    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    private static final Path DESCRIPTORS = Path.of("/dev/fd");

    static Destination of(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; !isDescriptor(path); links++) {
            if (!Files.isSymbolicLink(path)) {
                boolean special = Files.exists(path) && !Files.isRegularFile(path);
                return new Destination(special ? Kind.STREAM : standardOr(Kind.FILE, path), path);
            }
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "Too many levels of symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return new Destination(descriptorKind(path), path);
    }

    private static boolean isDescriptor(Path path) throws IOException {
        Path folder = path.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            return false;
        }
        Path real = folder.toRealPath();
        return real.equals(DESCRIPTORS) || (real.startsWith("/proc") && real.endsWith("fd"));
    }

    private static Kind descriptorKind(Path descriptor) throws IOException {
        if (descriptor.endsWith("2") && isSame(descriptor, DESCRIPTORS.resolve("2"))) {
            return Kind.STDERR;
        }
        // A number that was not inherited names a file that the JVM reads, and Linux would open it anew for writing.
        if (!Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                .contains(PosixFilePermission.OWNER_WRITE)) {
            throw new FileSystemException(descriptor.toString(), null, "that descriptor is not open for writing");
        }
        return standardOr(Kind.STREAM, descriptor);
    }

    /** Opened a second time, a redirected log would get a second position, and each writer would overwrite the other. */
    private static Kind standardOr(Kind otherwise, Path path) {
        if (isSame(path, DESCRIPTORS.resolve("1"))) {
            return Kind.STDOUT;
        }
        return isSame(path, DESCRIPTORS.resolve("2")) ? Kind.STDERR : otherwise;
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    boolean hasOtherNames() throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix")
                && (int) Files.getAttribute(path, "unix:nlink") > 1;
    }
}
