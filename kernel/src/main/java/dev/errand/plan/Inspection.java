package dev.errand.plan;

import dev.errand.load.Suite;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.script.ScriptPhase;
import java.util.List;

/** Finds faults for {@code errand check}, without sending. Provide it under any name. Called on the main thread. */
public interface Inspection {
    /** One suite that is being checked. Implemented by errand. */
    interface Context {
        /** Its requests that can be read. */
        List<Request> requests();

        Suite suite();

        void report(Problem problem);

        /** Reports the script if it does not parse. */
        void compile(Script script, ScriptPhase phase);
    }

    void inspect(Context context);
}
