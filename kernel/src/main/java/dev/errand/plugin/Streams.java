package dev.errand.plugin;

import java.io.OutputStream;

/** Where a run's output goes. Whoever launches the run implements it. Thread-safe. Experimental. */
public interface Streams {
    /** Drops everything. */
    Streams SILENT = new Streams() {
        @Override
        public OutputStream out() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public OutputStream err() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public void note(String lines) {}
    };

    /** Stdout. It belongs to the report that has no file, or to a command. */
    OutputStream out();

    /** Stderr, for a report whose file is that. */
    OutputStream err();

    /** Writes whole lines to stderr, as they are: escape what a user, a script or a server wrote. */
    void note(String lines);

    /** Passes on what is buffered for stdout. */
    default void flush() {}

    default boolean stdoutIsTerminal() {
        return false;
    }

    default boolean stderrIsTerminal() {
        return false;
    }
}
