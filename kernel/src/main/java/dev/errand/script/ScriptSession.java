package dev.errand.script;

import dev.errand.model.Problem;
import dev.errand.model.Script;
import java.nio.file.Path;
import java.util.List;

/** One lane's sandbox. It stays usable after a script fails, times out or runs out of memory. */
public interface ScriptSession extends AutoCloseable {
    /** Runs one script to its end, timers and promises included. What the script did before failing stands. */
    ScriptOutcome run(ScriptCall call);

    /** Parses a script without running it; the outcome is {@code DONE} or {@code DOES_NOT_PARSE}. */
    ScriptOutcome compile(Script script, ScriptPhase phase);

    /** For a script that parses: the modules under the suite's root that it names, and that are missing or do not parse. */
    default List<Problem> checkModules(Script script, ScriptPhase phase, Path root) {
        return List.of();
    }

    /** A new unit starts: forgets the globals and the instances of modules that scripts have shared. */
    void reset();

    @Override
    void close();
}
