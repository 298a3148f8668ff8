package dev.errand.scripting;

import dev.errand.model.Failure;
import dev.errand.model.Value;
import dev.errand.script.ScriptCall;
import dev.errand.transport.Response;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One script's calls of {@code pm.execution.runRequest}, from their order to their answer. See api/lazy/run-request.ts. */
final class OrderedRequests {
    private record Order(String target, Map<String, Value> variables) {}

    private record Answer(
            @Nullable Response response, @Nullable Failure failure) {}

    private final Queue<Order> orders = new ArrayDeque<>();
    private final Queue<Answer> answers = new ArrayDeque<>();

    void order(String target, org.graalvm.polyglot.Value given) {
        Map<String, Value> variables = new LinkedHashMap<>();
        for (long i = 0; i < given.getArraySize(); i++) {
            var one = given.getArrayElement(i);
            String json = one.hasMember("json") ? one.getMember("json").asString() : null;
            variables.put(
                    one.getMember("name").asString(),
                    new Value(one.getMember("text").asString(), json));
        }
        orders.add(new Order(target, variables));
    }

    boolean areWaiting() {
        return !orders.isEmpty();
    }

    void runNext(ScriptCall call) {
        Order order = orders.remove();
        try {
            answers.add(new Answer(call.runRequest(order.target(), order.variables()), null));
        } catch (Failure failure) {
            answers.add(new Answer(null, failure));
        }
    }

    /** The earliest answer; null for a request that was skipped. */
    @Nullable
    Response collect() {
        Answer answer = answers.remove();
        if (answer.failure() != null) {
            throw answer.failure();
        }
        return answer.response();
    }
}
