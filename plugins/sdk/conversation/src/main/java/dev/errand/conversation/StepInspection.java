package dev.errand.conversation;

import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.Inspection;
import java.util.LinkedHashSet;
import java.util.Set;

/** Shows {@code errand check} the mistakes that would fail a request of one kind. */
public class StepInspection implements Inspection {
    /** The mistakes of one request. */
    public static final class Findings {
        private final Set<Problem> problems = new LinkedHashSet<>();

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
    private final String map;

    /** Looks at the steps and message scripts in the named map of the kind's requests. */
    public StepInspection(String kind, String map) {
        this.kind = kind;
        this.map = map;
    }

    /** Looks at what the kind has besides steps. */
    protected void inspect(Fields request, Suite suite, Findings findings) {}

    @Override
    public final void inspect(Context context) {
        for (Request request : context.requests()) {
            if (request.kind().equals(kind)) {
                Findings findings = new Findings();
                Fields fields = Fields.verbatim(request.fields());
                findings.attempt(fields.node(), () -> Steps.inspect(fields.get(map), findings));
                findings.attempt(fields.node(), () -> MessageScripts.inspect(fields.get(map), findings));
                findings.attempt(fields.node(), () -> inspect(fields, context.suite(), findings));
                findings.problems.forEach(context::report);
            }
        }
    }
}
