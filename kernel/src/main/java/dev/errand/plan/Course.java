package dev.errand.plan;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.transport.ResponseStep;
import dev.errand.transport.Send;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * What a {@link Scenario} takes its steps with. Implemented by errand. Use it on the thread that was given it. Once the
 * run is cancelled its methods throw {@link CancellationException}, which the scenario lets pass.
 */
public interface Course {
    /** From 0. */
    int iteration();

    /** The scenario's values are in {@link Scope#LOCAL}, where whatever is set in another scope goes too. */
    Variables variables();

    /**
     * Sends a request with its scripts, polling and retries.
     *
     * @param step built once the request is over
     * @param inputs values for this step alone, which only the command line's beat
     * @param more runs on each response, after all else that does
     */
    Result send(Step.Builder step, String name, Request request, Map<String, Value> inputs, ResponseStep more);

    /** Takes a step that sends nothing. The work's {@link Failure} is the step's error, and its failed tests fail it too. */
    Result act(Step.Builder step, String name, Position place, Consumer<Send> work);

    /** Takes a step that is a script, which sees no response. */
    Result script(Step.Builder step, String name, Script script);

    /** The result of a step that is not taken. */
    Result skip(Step.Builder step, String name, Position place, String reason);

    /** Gives a result to the reports. Call it on the course that the iteration was given, in the order of the steps. */
    void report(Result result);

    void pause(Duration time);

    /** Does work with the variables as they were before this iteration, and with the same cookies. Secrets stay known. */
    void apart(Consumer<Course> work);

    /** Starts the branches together, each on a copy of the variables, and then applies their changes in list order. */
    void together(List<Consumer<Course>> branches);

    /** Does work as a tear-down: after a failure or a time limit too, and after a signal while there is grace. */
    void cleanUp(Consumer<Course> work);

    /** Says that the iteration was ended by a failed step. The run goes on. */
    void bail();

    /** Ends the whole run with this error, once the iteration has returned. */
    void stop(String error);
}
