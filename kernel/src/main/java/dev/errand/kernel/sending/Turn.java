package dev.errand.kernel.sending;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.plan.PlanNode;
import dev.errand.plugin.Cancellation;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.transport.ResponseStep;
import dev.errand.transport.Send;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a request in an iteration.
 *
 * @param node its place in the plan
 * @param request what is sent: the node's, or one that its script sends
 * @param iteration from 0
 * @param state its unit's
 * @param cancellation that of its unit's work, or of the tear-downs
 * @param caller null unless a script runs this request
 * @param more what a step of a scenario does with the response, or null
 */
public record Turn(
        PlanNode node,
        Request request,
        int iteration,
        UnitState state,
        Lane lane,
        Cancellation cancellation,
        @Nullable Caller caller,
        @Nullable ResponseStep more) {
    /** How many requests wait for this one, and what the outermost has run so far. */
    public record Caller(int depth, NestedRequests all) {}

    public Turn(PlanNode node, Request request, int iteration, UnitState state, Lane lane, Cancellation cancellation) {
        this(node, request, iteration, state, lane, cancellation, null, null);
    }

    /** Sends the request, and follows its {@code setNextRequest}. Once cancelled, it throws {@link CancellationException}. */
    public Result take(NextRequest next) {
        return onLane(() -> Retries.run(this, next));
    }

    /** Takes a step that sends nothing: a script, other work, or both. */
    public Result act(@Nullable Script script, Consumer<Send> work) {
        return onLane(() -> SendSteps.withoutSending(this, script, work));
    }

    /** The result as that of a step, whose values are masked too. */
    public Result asStep(Result result, Step step) {
        return new Explanation(this).ofStep(result.toBuilder().step(step).build());
    }

    private Result onLane(Supplier<Result> work) {
        checkCancelled();
        try (Cancellation.Watch unused = cancellation.onCancel(Thread.currentThread()::interrupt)) {
            return lane.perform(work);
        } catch (Lane.LeftBehind stuck) {
            checkCancelled();
            return new Explanation(this).unsent(Verdicts.leftBehind(this, stuck.getMessage()), Position.UNKNOWN);
        } catch (CancellationException interrupted) {
            checkCancelled();
            throw new Failure("a plugin interrupted the lane that ran '" + request.name() + "'", interrupted);
        } finally {
            Thread.interrupted();
        }
    }

    /** The result of not sending it. */
    public Result skip(String reason) {
        return new Explanation(this)
                .unsent(
                        Verdicts.skipped(this, reason)
                                .method(Verdicts.savedMethod(this))
                                .build(),
                        Position.UNKNOWN);
    }

    SuiteRun suite() {
        return lane.suite();
    }

    /** The same turn, for a request that a script sends. */
    Turn of(Request other) {
        return new Turn(node, other, iteration, state, lane, cancellation);
    }

    /** The same turn, for a request of the suite that a script runs. */
    Turn nested(Request other, NestedRequests all) {
        return new Turn(node, other, iteration, state, lane, cancellation, new Caller(depth() + 1, all), null);
    }

    int depth() {
        return caller == null ? 0 : caller.depth();
    }

    /** Leaves the turn unrecorded when its unit was cancelled. */
    void checkCancelled() {
        if (cancellation.isCancelled()) {
            throw new CancellationException();
        }
    }
}
