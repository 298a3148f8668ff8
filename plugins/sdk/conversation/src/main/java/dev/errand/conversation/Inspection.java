package dev.errand.conversation;

import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows {@code errand check} the mistakes that would fail a request of one kind. It adds nothing to a run. */
public abstract class Inspection implements ResponseCheck {
    /** The mistakes of one request. */
    public static final class Findings {
        private final List<Problem> problems = new ArrayList<>();

        private Findings() {}

        /** Notes the reading's {@link Failure}, at the node unless it has a place of its own. */
        public void attempt(Node node, Runnable reading) {
            try {
                reading.run();
            } catch (Failure failure) {
                Problem problem = failure.problem();
                problems.add(
                        problem.position().line() > 0
                                ? problem
                                : new Problem(node.position(), problem.message(), problem.hint()));
            }
        }

        /** As {@link #attempt}, but a value with variables is passed over: only a run knows what it becomes. */
        public void attemptUnlessVariable(Node value, Runnable reading) {
            if (!value.text().contains("{{")) {
                attempt(value, reading);
            }
        }
    }

    private final String kind;

    /** The kind also names the map that holds the steps. */
    protected Inspection(String kind) {
        this.kind = kind;
    }

    /** Looks at what the kind has besides steps. */
    protected abstract void inspect(Fields request, Suite suite, Findings findings);

    @Override
    @SuppressWarnings("deprecation")
    public final List<Problem> inspect(Request request, Suite suite) {
        Findings findings = new Findings();
        if (request.kind().equals(kind)) {
            Fields fields = Fields.verbatim(request.fields());
            findings.attempt(fields.node(), () -> Steps.inspect(fields.get(kind), findings));
            findings.attempt(fields.node(), () -> inspect(fields, suite, findings));
        }
        return findings.problems;
    }

    @Override
    public final @Nullable TestResult check(Send send, Response response) {
        return null;
    }
}
