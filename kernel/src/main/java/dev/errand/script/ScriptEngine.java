package dev.errand.script;

import dev.errand.load.Dialect;
import dev.errand.plugin.Host;

/** Runs scripts. One is in use, under {@link Host#DEFAULT}. Thread-safe. */
public interface ScriptEngine {
    /**
     * Gets ready for the first {@link #open}. Called at most once, on a thread of its own, once a loader has met a
     * script. It may still be running at {@code open} or when the run ends.
     */
    default void prepare() {}

    /** A session for one lane, opened, used and closed on its thread. */
    ScriptSession open(Dialect dialect);
}
