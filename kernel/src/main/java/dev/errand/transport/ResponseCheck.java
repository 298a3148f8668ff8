package dev.errand.transport;

import dev.errand.load.Suite;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.report.TestResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds a test to responses, after the post-response scripts and before the repeat condition. Provide it under any name.
 * Called from any lane.
 */
public interface ResponseCheck {
    /** The test, or null when the check does not apply. An exception fails the request. */
    @Nullable
    TestResult check(Send send, Response response);

    /** Where the user's files ask for the check, which is where its failure is shown. By default, at the request. */
    default Position place(Request request) {
        return Position.UNKNOWN;
    }

    /**
     * For {@code errand check}: what would keep this check from working on the request.
     *
     * @deprecated provide a {@code dev.errand.plan.Inspection}
     */
    @Deprecated
    default List<Problem> inspect(Request request, Suite suite) {
        return List.of();
    }
}
