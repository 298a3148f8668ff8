package dev.errand.scenarios;

import dev.errand.checks.Operand;
import dev.errand.checks.Values;
import dev.errand.model.Failure;
import dev.errand.model.Scope;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The steps that send nothing and hold no others. */
final class Simple {
    private Simple() {}

    record SetValues(List<Assignment> values) implements Instruction.Action {
        @Override
        public String describe() {
            return ("Set " + values.stream().map(Assignment::key).collect(Collectors.joining(", "))).strip();
        }

        @Override
        public Flow take(Instruction step, Frame frame) {
            return frame.act(step, (send, mark) -> {
                List<Step.Saved> saved = new ArrayList<>();
                for (Assignment row : values) {
                    Assignment.Given given = row.evaluate(send);
                    given.applyTo(send.variables());
                    saved.add(given.shown());
                    mark.saved(saved);
                }
            });
        }
    }

    record Wait(Amount ms) implements Instruction.Action {
        @Override
        public String describe() {
            return "Wait " + ms + " ms";
        }

        @Override
        public Flow take(Instruction step, Frame frame) {
            return frame.act(step, (send, mark) -> frame.course().pause(Duration.ofMillis(ms.of(send))));
        }
    }

    /** {@code inLoop} says whether it has a loop to leave. */
    record Stop(String what, Operand message, boolean inLoop) implements Instruction.Action {
        static final List<String> CHOICES = List.of("scenario", "loop", "fail");
        static final String NO_LOOP = "There is no loop to leave";

        @Override
        public String describe() {
            return switch (what) {
                case "loop" -> "Leave the loop";
                case "fail" -> "Fail the scenario";
                default -> "End the scenario";
            };
        }

        @Override
        public Flow take(Instruction step, Frame frame) {
            Flow own = frame.act(step, (send, mark) -> {
                String text = Values.text(message.evaluate(send));
                if (what.equals("fail")) {
                    throw new Failure(text.isBlank() ? "The scenario failed" : text);
                }
                if (what.equals("loop") && !inLoop) {
                    throw new Failure(NO_LOOP);
                }
                mark.note(text.isBlank() ? null : text);
            });
            return what.equals("fail")
                    ? Flow.ABORT
                    : own != Flow.NEXT ? own : what.equals("loop") ? Flow.LEAVE_LOOP : Flow.END;
        }
    }

    record RunScript(Script code) implements Instruction.Action {
        @Override
        public String describe() {
            return "Script";
        }

        @Override
        public Flow take(Instruction step, Frame frame) {
            return frame.report(frame.course().script(frame.mark(step), step.title(), code));
        }
    }

    /** Nobody is there to ask, so the value must have been given. */
    record Ask(String variable, String message, boolean secret) implements Instruction.Action {
        @Override
        public String describe() {
            return "Ask for " + variable;
        }

        @Override
        public Flow take(Instruction step, Frame frame) {
            return frame.act(step, (send, mark) -> {
                Variables variables = send.variables();
                Value value = variables.get(Scope.OVERRIDE, variable);
                value = value != null ? value : variables.get(Scope.LOCAL, variable);
                if (value == null) {
                    throw new Failure(
                            (message.isBlank() ? "" : send.expand(message).strip() + " ")
                                    + "Nobody can be asked in a run: give it with " + (secret ? "--secret " : "--var ")
                                    + variable + "=…");
                }
                Assignment.Given given = new Assignment.Given(variable, value, secret || variables.isSecret(variable));
                given.applyTo(variables);
                mark.saved(List.of(given.shown()));
            });
        }
    }
}
