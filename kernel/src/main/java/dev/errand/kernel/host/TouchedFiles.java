package dev.errand.kernel.host;

import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files that a run has read and written, for whoever watches them. It keeps none until it is asked to. Thread-safe. */
public final class TouchedFiles {
    private final Set<Path> read = ConcurrentHashMap.newKeySet();
    private final Set<Path> written = ConcurrentHashMap.newKeySet();
    private volatile boolean kept;

    public void keep() {
        kept = true;
    }

    void reading(Path file) {
        if (kept) {
            read.add(file.normalize());
        }
    }

    void writing(Path file) {
        written.add(file.normalize());
    }

    public Set<Path> read() {
        return Set.copyOf(read);
    }

    public Set<Path> written() {
        return Set.copyOf(written);
    }
}
