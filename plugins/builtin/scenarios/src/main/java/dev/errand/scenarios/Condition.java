package dev.errand.scenarios;

import dev.errand.checks.Op;
import dev.errand.checks.Operand;
import dev.errand.transport.Send;
import java.util.List;
import java.util.stream.Collectors;

/** Rules of which all, or any one, must hold. With none it holds. */
record Condition(boolean any, List<Rule> rules) {
    record Rule(Operand value, Op op, Operand to) {
        boolean holds(Send send) {
            return op.holds(value.evaluate(send), to.evaluate(send), send);
        }

        @Override
        public String toString() {
            return (value + " " + op.words() + (op.takesValue() ? " " + to : "")).strip();
        }
    }

    boolean holds(Send send) {
        return (any && !rules.isEmpty())
                ? rules.stream().anyMatch(rule -> rule.holds(send))
                : rules.stream().allMatch(rule -> rule.holds(send));
    }

    @Override
    public String toString() {
        return rules.isEmpty()
                ? "true"
                : rules.stream().map(Rule::toString).collect(Collectors.joining(any ? " or " : " and "));
    }
}
