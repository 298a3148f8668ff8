package dev.errand.jsonpath;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of a filter. The RFC's three types are {@link Test}, {@link Value} and {@link Query}. */
interface Expression {
    interface Test extends Expression {
        boolean holds(Located current, Evaluation run);
    }

    interface Value extends Expression {
        /** Null is what the RFC calls Nothing. */
        @Nullable
        Object value(Located current, Evaluation run);
    }

    record Literal(Object constant) implements Value {
        @Override
        public Object value(Located current, Evaluation run) {
            return constant;
        }
    }

    record Not(Test test) implements Test {
        @Override
        public boolean holds(Located current, Evaluation run) {
            return !test.holds(current, run);
        }
    }

    /** {@code ||}, which the first true operand decides, or {@code &&}, which the first false one does. */
    record Junction(boolean decisive, List<Test> operands) implements Test {
        @Override
        public boolean holds(Located current, Evaluation run) {
            for (Test operand : operands) {
                if (operand.holds(current, run) == decisive) {
                    return decisive;
                }
            }
            return !decisive;
        }
    }

    record Length(Value argument) implements Value {
        @Override
        public @Nullable Object value(Located current, Evaluation run) {
            Object value = argument.value(current, run);
            if (value instanceof String text) {
                run.spend(text.length() / Comparison.CHARACTERS_PER_STEP);
                return text.codePointCount(0, text.length());
            }
            if (value instanceof List<?> items) {
                return items.size();
            }
            return value instanceof Map<?, ?> members ? members.size() : null;
        }
    }

    record Count(Query argument) implements Value {
        @Override
        public Object value(Located current, Evaluation run) {
            return argument.nodes(current, run).size();
        }
    }

    /** The function {@code value}. */
    record OnlyValue(Query argument) implements Value {
        @Override
        public @Nullable Object value(Located current, Evaluation run) {
            return argument.value(current, run);
        }
    }

    /** The function {@code match} when {@code whole}, else {@code search}. */
    record Matches(boolean whole, Value subject, Value pattern) implements Test {
        @Override
        public boolean holds(Located current, Evaluation run) {
            if (subject.value(current, run) instanceof String text
                    && pattern.value(current, run) instanceof String source) {
                Automaton automaton = run.pattern(this, source);
                return automaton != null && automaton.accepts(text, whole, run);
            }
            return false;
        }
    }
}
