package dev.errand.scenarios;

import dev.errand.checks.Check;
import dev.errand.checks.Output;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.model.Value;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.transport.Send;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The step {@code request}.
 *
 * @param request with the step's retries; null when there is none at that path
 */
record SendRequest(
        Node path, @Nullable Request request, List<Assignment> inputs, List<Check> checks, List<Output> outputs)
        implements Instruction.Action {
    @Override
    public String describe() {
        return request == null ? path.text() : request.name();
    }

    @Override
    public Flow take(Instruction step, Frame frame) {
        if (request == null) {
            return frame.act(step, (send, mark) -> {
                throw new Failure("The request '" + path.text() + "' was not found");
            });
        }
        if (!request.schedule().enabled()
                || request.parents().stream()
                        .anyMatch(level -> !level.schedule().enabled())) {
            return frame.skip(step);
        }
        Map<String, Value> given = new LinkedHashMap<>();
        Set<String> undefined = new LinkedHashSet<>();
        if (!inputs.isEmpty()) {
            Result prepared = frame.attempt(
                    step,
                    (send, mark) -> Assignment.evaluateAll(inputs, send).forEach(input -> give(input, given, send)));
            if (!prepared.passed()) {
                return frame.report(prepared);
            }
            undefined.addAll(prepared.unresolved());
        }
        Step.Builder mark = frame.mark(step);
        Result result = frame.course().send(mark, step.title(), request, given, (send, response) -> {
            checks.forEach(check -> check.run(send, response));
            List<Output.Saved> saved = Output.take(outputs, send, response);
            send.ifLast(() -> mark.saved(saved.stream()
                    .map(one -> new Assignment.Given(one.key(), one.value(), one.secret()).shown())
                    .toList()));
        });
        undefined.addAll(result.unresolved());
        return frame.report(
                result.toBuilder().unresolved(List.copyOf(undefined)).build());
    }

    private static void give(Assignment.Given input, Map<String, Value> given, Send send) {
        Value value = input.value();
        if (value != null) {
            given.put(input.key(), value);
            if (input.secret()) {
                send.variables().keepSecret(input.key(), value.text());
            }
        }
    }
}
