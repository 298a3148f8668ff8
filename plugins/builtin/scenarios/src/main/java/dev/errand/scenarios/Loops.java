package dev.errand.scenarios;

import dev.errand.checks.Operand;
import dev.errand.checks.Values;
import dev.errand.model.Failure;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.transport.Send;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps {@code forEach} and {@code repeat}. */
final class Loops {
    private static final String INDEX = "index";
    private static final int SHOWN_OF_AN_ITEM = 80;

    private Loops() {}

    record ForEach(Operand list, String as, List<Instruction> inner) implements Instruction.Action {
        @Override
        public String describe() {
            return "For each " + as + " in " + list;
        }

        @Override
        public Flow take(Instruction step, Frame frame) {
            List<Object> items = new ArrayList<>();
            Flow flow = frame.act(step, (send, mark) -> {
                Object value = list.evaluate(send);
                if (value == null || !send.unresolved().isEmpty()) {
                    throw new Failure("The list " + list + " is not defined");
                }
                items.addAll(Values.items(value));
                mark.note(items.size() + (items.size() == 1 ? " item" : " items"));
            });
            Variables variables = frame.course().variables();
            Value item = variables.get(Scope.LOCAL, as);
            Value index = variables.get(Scope.LOCAL, INDEX);
            try {
                for (int i = 0; i < items.size() && flow == Flow.NEXT; i++) {
                    Value value = Values.stored(items.get(i));
                    variables.set(Scope.LOCAL, as, value);
                    String shown = value.text().length() > SHOWN_OF_AN_ITEM
                            ? value.text().substring(0, SHOWN_OF_AN_ITEM) + "…"
                            : value.text();
                    flow = round(step, as + " = " + shown, i, items.size(), frame);
                }
            } finally {
                variables.set(Scope.LOCAL, as, item);
                variables.set(Scope.LOCAL, INDEX, index);
            }
            return flow == Flow.LEAVE_LOOP ? Flow.NEXT : flow;
        }
    }

    record Repeat(Amount times, @Nullable Condition until, Amount delayMs, List<Instruction> inner)
            implements Instruction.Action {
        /** How far it has got. */
        private static final class Progress {
            long most;
            long delayMs;
            int rounds;
            boolean held;

            /** The condition could not be told. */
            @Nullable
            Result fault;
        }

        @Override
        public String describe() {
            return "Repeat " + times + (times.toString().equals("1") ? " time" : " times");
        }

        /** With a condition, its own result comes first and is known last, so those of its rounds wait for it. */
        @Override
        public Flow take(Instruction step, Frame frame) {
            Progress progress = new Progress();
            Result start = frame.attempt(step, (send, mark) -> {
                progress.most = times.of(send);
                progress.delayMs = delayMs.of(send);
            });
            if (until == null || !start.passed()) {
                Flow flow = frame.report(start) == Flow.NEXT ? rounds(step, progress, frame) : Flow.FAILED;
                return flow == Flow.LEAVE_LOOP ? Flow.NEXT : flow;
            }
            List<Result> waiting = new ArrayList<>();
            try {
                Flow flow = rounds(step, progress, frame.on(frame.course(), waiting::add));
                String rounds = progress.rounds + (progress.rounds == 1 ? " round" : " rounds");
                Flow own = frame.report(
                        progress.fault != null
                                ? progress.fault
                                : frame.attempt(step, (send, mark) -> {
                                    if (flow == Flow.NEXT && !progress.held) {
                                        throw new Failure(until + " did not hold after " + rounds + last(until, send));
                                    }
                                    mark.note(progress.held ? until + " after " + rounds : rounds);
                                }));
                return flow == Flow.NEXT || flow == Flow.LEAVE_LOOP ? own : flow;
            } finally {
                waiting.forEach(frame.results());
            }
        }

        private static String last(Condition until, Send send) {
            return until.rules().stream()
                    .filter(rule -> !rule.value().isConstant())
                    .map(rule -> {
                        Object value = rule.value().evaluate(send);
                        return rule.value() + (value == null ? " is not defined" : " is '" + Values.text(value) + "'");
                    })
                    .reduce((a, b) -> a + ", " + b)
                    .map(values -> " (" + values + ")")
                    .orElse("");
        }

        private Flow rounds(Instruction step, Progress progress, Frame frame) {
            Variables variables = frame.course().variables();
            Value index = variables.get(Scope.LOCAL, INDEX);
            Flow flow = Flow.NEXT;
            try {
                while (progress.rounds < progress.most
                        && flow == Flow.NEXT
                        && !progress.held
                        && progress.fault == null) {
                    frame.course().pause(Duration.ofMillis(progress.rounds == 0 ? 0 : progress.delayMs));
                    flow = round(step, "Round " + (progress.rounds + 1), progress.rounds++, progress.most, frame);
                    if (until != null && flow == Flow.NEXT) {
                        Result asked = frame.attempt(step, (send, mark) -> progress.held = until.holds(send));
                        progress.fault = asked.passed() ? null : asked;
                    }
                }
            } finally {
                variables.set(Scope.LOCAL, INDEX, index);
            }
            return flow;
        }
    }

    private static Flow round(Instruction loop, String name, int index, long of, Frame outer) {
        Frame frame = outer.inside();
        List<Instruction> steps = loop.action().inner();
        // Otherwise nothing would count against the limit.
        if (steps.isEmpty() && !frame.admit()) {
            return Flow.ABORT;
        }
        frame.course().variables().set(Scope.LOCAL, INDEX, Values.stored(index));
        Step.Builder mark = Step.builder(frame.call().prefix() + loop.path(), "round", frame.depth())
                .note((index + 1) + " of " + of);
        frame.report(frame.course().act(mark, name, loop.place(), send -> {}));
        return frame.takeAll(steps);
    }
}
