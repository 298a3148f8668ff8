package dev.errand.load;

import dev.errand.model.Failure;
import dev.errand.model.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A collection that has been read. */
public final class Suite {
    private final String name;
    private final Path root;
    private final List<Request> requests;
    private final Function<String, Folder> folders;
    private final Dialect dialect;
    private final boolean failuresExitZero;
    private final Function<String, List<Document>> documents;

    private Suite(Builder builder) {
        documents = builder.documents;
        name = builder.name;
        root = builder.root;
        requests = builder.requests;
        folders = builder.folders;
        dialect = builder.dialect;
        failuresExitZero = builder.failuresExitZero;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String name, Path root, List<Request> requests, Function<String, Folder> folders) {
        return new Builder(name, root, requests, folders);
    }

    /** The name of a run of all of it. */
    public String name() {
        return name;
    }

    /** The folder that relative paths start from, and that requests may read. */
    public Path root() {
        return root;
    }

    /** Every request, in running order. */
    public List<Request> requests() {
        return requests;
    }

    /** Finds the folder that an option names, or throws a {@link Failure}. */
    public Function<String, Folder> folders() {
        return folders;
    }

    /** The rules of its runs. */
    public Dialect dialect() {
        return dialect;
    }

    /** Whether the user asked for exit code 0 even when requests fail. */
    public boolean failuresExitZero() {
        return failuresExitZero;
    }

    /** Reads the files under a folder of the suite that the loader has no use for, such as {@code scenarios}. */
    public Function<String, List<Document>> documents() {
        return documents;
    }

    /** Each method sets what the method of the same name on {@link Suite} returns. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final Path root;
        private final List<Request> requests;
        private final Function<String, Folder> folders;
        private Dialect dialect = Dialect.WORKSPACE;
        private boolean failuresExitZero;
        private Function<String, List<Document>> documents = folder -> List.of();

        private Builder(String name, Path root, List<Request> requests, Function<String, Folder> folders) {
            this.name = name;
            this.root = root;
            this.requests = List.copyOf(requests);
            this.folders = folders;
        }

        public Builder dialect(Dialect dialect) {
            this.dialect = dialect;
            return this;
        }

        public Builder failuresExitZero(boolean failuresExitZero) {
            this.failuresExitZero = failuresExitZero;
            return this;
        }

        public Builder documents(Function<String, List<Document>> documents) {
            this.documents = documents;
            return this;
        }

        public Suite build() {
            return new Suite(this);
        }
    }
}
