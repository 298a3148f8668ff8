package dev.errand.scenarios;

import dev.errand.plan.Course;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.transport.Send;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Where a list of steps is taken.
 *
 * @param results takes them in the order of the steps
 * @param call the scenario that they are written in
 * @param depth how many steps are around them
 * @param isLast whether they are among the steps under {@code always}
 */
record Frame(Course course, Consumer<Result> results, Call call, int depth, boolean isLast) {
    /**
     * One run of one scenario file.
     *
     * @param prefix the paths of the steps that called it
     * @param goesOn whether its steps go on after a failure
     */
    record Call(Limits limits, String prefix, int depth, boolean goesOn) {}

    Frame inside() {
        return new Frame(course, results, call, depth + 1, isLast);
    }

    Frame on(Course other, Consumer<Result> otherResults) {
        return new Frame(other, otherResults, call, depth, isLast);
    }

    Flow takeAll(List<Instruction> steps) {
        for (Instruction step : steps) {
            Flow flow = take(step);
            if (flow != Flow.NEXT) {
                return flow;
            }
        }
        return Flow.NEXT;
    }

    Flow take(Instruction step) {
        if (!admit()) {
            return Flow.ABORT;
        }
        if (!step.enabled()) {
            return skip(step);
        }
        Flow flow = step.action().take(step, this);
        return flow == Flow.FAILED && (step.continueOnFailure() || call.goesOn()) ? Flow.NEXT : flow;
    }

    boolean admit() {
        return call.limits().admit(course, isLast);
    }

    Flow skip(Instruction step) {
        return report(course.skip(mark(step), step.title(), step.place(), "Disabled"));
    }

    Step.Builder mark(Instruction step) {
        return Step.builder(call.prefix() + step.path(), step.type(), depth);
    }

    /** The step's result, which is not reported yet. */
    Result attempt(Instruction step, BiConsumer<Send, Step.Builder> work) {
        Step.Builder mark = mark(step);
        return course.act(mark, step.title(), step.place(), send -> work.accept(send, mark));
    }

    Flow act(Instruction step, BiConsumer<Send, Step.Builder> work) {
        return report(attempt(step, work));
    }

    Flow report(Result result) {
        results.accept(result);
        return Flow.after(result);
    }
}
