package dev.errand.scenarios;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.List;

/** The step {@code scenario}. Its own result comes first and is known last, so those of the other's steps wait for it. */
record CallScenario(Node reference, List<Assignment> inputs, List<Assignment> outputs, Library library)
        implements Instruction.Action {
    @Override
    public String describe() {
        try {
            return "Run scenario " + library.called(reference).name();
        } catch (Failure toldByTheStep) {
            return "Run scenario " + reference.text();
        }
    }

    @Override
    public Flow take(Instruction step, Frame frame) {
        List<Assignment.Given> given = new ArrayList<>();
        Result start = frame.attempt(step, (send, mark) -> {
            requireCallable(frame);
            given.addAll(Assignment.evaluateAll(inputs, send));
        });
        if (!start.passed()) {
            return frame.report(start);
        }
        ScenarioFile called = library.called(reference);
        List<Result> waiting = new ArrayList<>();
        List<Assignment.Given> returned = new ArrayList<>();
        List<Result> unreturned = new ArrayList<>();
        try {
            frame.course().apart(course -> {
                Frame.Call call = new Frame.Call(
                        frame.call().limits(),
                        frame.call().prefix() + step.path() + ">",
                        frame.call().depth() + 1,
                        called.continueOnFailure);
                called.take(new Frame(course, waiting::add, call, frame.depth() + 1, frame.isLast()), given);
                unreturned.add(frame.on(course, frame.results())
                        .attempt(step, (send, mark) -> returned.addAll(Assignment.evaluateAll(outputs, send))));
            });
            Result failed = waiting.stream()
                    .filter(result -> !result.passed())
                    .findFirst()
                    .orElse(null);
            if (failed == null && !unreturned.get(0).passed()) {
                return frame.report(unreturned.get(0));
            }
            return frame.act(step, (send, mark) -> {
                returned.forEach(value -> value.applyTo(send.variables()));
                mark.saved(returned.stream().map(Assignment.Given::shown).toList());
                start.unresolved().forEach(send::unfilled);
                if (failed != null) {
                    throw new Failure("The scenario '" + called.name() + "' failed at '" + failed.name() + "'");
                }
            });
        } finally {
            waiting.forEach(frame.results());
        }
    }

    private void requireCallable(Frame frame) {
        try {
            library.called(reference);
        } catch (Failure failure) {
            throw failure.problem().position().equals(reference.position())
                    ? new Failure(failure.problem().message())
                    : failure;
        }
        if (frame.call().depth() == Limits.MAX_CALLS) {
            throw new Failure("Scenarios call each other more than " + Limits.MAX_CALLS + " deep (does '"
                    + reference.text() + "' call itself?)");
        }
    }
}
