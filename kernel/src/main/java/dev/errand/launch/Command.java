package dev.errand.launch;

import dev.errand.model.Failure;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Option;
import java.io.InputStream;
import java.util.List;

/** A command of the command line. Provide it under its name. Called on the main thread. */
public interface Command {
    /** One call of a command. Implemented by errand. */
    interface Context {
        /** The operands, as its paths, and the options. */
        RunRequest request();

        /** The request, opened. Its host has the options and the streams. */
        Session session();

        /** For a command that runs something else, or more than once. */
        Launcher launcher();

        InputStream stdin();

        /** Ctrl+C. Once this was asked for, errand waits a while for the command to return before it ends. */
        Cancellation stop();

        /** A second Ctrl+C. */
        Cancellation stopAgain();
    }

    /** One line for the help. */
    String summary();

    /** What it accepts, given all the options of a run. */
    Syntax syntax(List<Option> runOptions);

    /** Does the work. A {@link Failure} is the {@code error:} line, and exit code 2. */
    Verdict run(Context context);
}
