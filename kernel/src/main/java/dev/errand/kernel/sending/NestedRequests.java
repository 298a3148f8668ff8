package dev.errand.kernel.sending;

import dev.errand.model.Failure;
import dev.errand.model.Repeat;
import dev.errand.model.Request;
import dev.errand.model.Value;
import dev.errand.transport.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The requests of the suite that scripts run within one send, directly or through each other. */
final class NestedRequests {
    static final int MAX_DEPTH = 8;
    static final int MAX_REQUESTS = 100;

    private int count;

    /** See {@link dev.errand.script.ScriptCall#runRequest}. */
    @Nullable
    Response run(ActiveSend caller, String target, Map<String, Value> variables) {
        String label = "pm.execution.runRequest " + target;
        try {
            Response response = take(caller, find(caller.turn.suite(), target), variables);
            String outcome = response == null ? "skipped" : response.status() + " " + response.reason();
            caller.log("info", new Transcript.Text(label + " → " + outcome, false));
            return response;
        } catch (Failure failure) {
            caller.log("info", new Transcript.Text(label + " → " + failure.getMessage(), false));
            throw new Failure(caller.state().maskMessage(label + ": " + failure.getMessage()), failure);
        }
    }

    private static Request find(SuiteRun suite, String target) {
        List<Request> requests = suite.plan().suite().requests();
        for (Request request : requests) {
            String path = request.path();
            if (path.equals(target) || path.equals(target + ".yaml") || path.equals(target + ".yml")) {
                return request;
            }
        }
        int index = suite.dialect().indexOf(target, requests);
        if (index < 0) {
            throw new Failure("no request has this path, id or name");
        }
        return requests.get(index);
    }

    private @Nullable Response take(ActiveSend caller, Request request, Map<String, Value> variables) {
        if (caller.turn.depth() == MAX_DEPTH) {
            throw new Failure("requests run each other more than " + MAX_DEPTH
                    + " deep. A script that they inherit can tell them apart by pm.info.requestName");
        }
        if (++count > MAX_REQUESTS) {
            throw new Failure("the scripts of one request may run at most " + MAX_REQUESTS + " others");
        }
        if (request.problem() != null) {
            throw new Failure("The request can't be read: " + request.problem());
        }
        Turn turn = caller.turn.nested(request, this);
        Repeat repeat = request.repeat();
        ActiveSend send = turn.state()
                .variables
                .during(
                        request,
                        variables,
                        () -> repeat == null ? SendSteps.run(turn, 1) : new Polling(turn, repeat).run());
        turn.checkCancelled();
        send.wasLast();
        caller.transcript().include(send.transcript());
        send.unresolved().stream()
                .filter(name -> !caller.unresolved().contains(name))
                .forEach(caller::unfilled);
        Transcript.Text error = send.transcript().error;
        if (error != null) {
            throw new Failure(error.value());
        }
        return send.response();
    }
}
