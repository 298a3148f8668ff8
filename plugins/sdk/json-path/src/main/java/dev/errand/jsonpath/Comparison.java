package dev.errand.jsonpath;

import dev.errand.support.JsonNumber;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two values and an operator (RFC 9535, section 2.3.5.2.2). */
record Comparison(Expression.Value left, String operator, Expression.Value right) implements Expression.Test {
    static final int CHARACTERS_PER_STEP = 16;

    /** The longer before the shorter that it starts with. */
    static final List<String> OPERATORS = List.of("==", "!=", "<=", ">=", "<", ">");

    @Override
    public boolean holds(Located current, Evaluation run) {
        Object a = left.value(current, run);
        Object b = right.value(current, run);
        return switch (operator) {
            case "==" -> equal(a, b, run, 0);
            case "!=" -> !equal(a, b, run, 0);
            case "<" -> less(a, b, run);
            case ">" -> less(b, a, run);
            case "<=" -> less(a, b, run) || equal(a, b, run, 0);
            default -> less(b, a, run) || equal(a, b, run, 0);
        };
    }

    private static boolean equal(@Nullable Object a, @Nullable Object b, Evaluation run, int depth) {
        run.visit(depth);
        if (a instanceof List<?> x && b instanceof List<?> y) {
            boolean same = x.size() == y.size();
            for (int i = 0; same && i < x.size(); i++) {
                same = equal(x.get(i), y.get(i), run, depth + 1);
            }
            return same;
        }
        if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
            return x.size() == y.size()
                    && x.keySet().stream().allMatch(name -> equal(x.get(name), y.get(name), run, depth + 1));
        }
        if (a instanceof Number x && b instanceof Number y) {
            return compare(x, y, run) == 0;
        }
        if (a instanceof String x && b instanceof String y) {
            return compare(x, y, run) == 0;
        }
        return Objects.equals(a, b);
    }

    private static boolean less(@Nullable Object a, @Nullable Object b, Evaluation run) {
        run.spend(1);
        if (a instanceof Number x && b instanceof Number y) {
            return compare(x, y, run) < 0;
        }
        return a instanceof String x && b instanceof String y && compare(x, y, run) < 0;
    }

    private static int compare(Number a, Number b, Evaluation run) {
        run.spend(Math.min(a.toString().length(), b.toString().length()) / CHARACTERS_PER_STEP);
        return JsonNumber.of(a).compareTo(JsonNumber.of(b));
    }

    /** By code points; {@link String#compareTo} puts those past U+FFFF before U+E000. */
    private static int compare(String a, String b, Evaluation run) {
        int shared = Math.min(a.length(), b.length());
        int at = 0;
        while (at < shared && a.charAt(at) == b.charAt(at)) {
            at++;
        }
        run.spend(at / CHARACTERS_PER_STEP);
        return at == shared ? a.length() - b.length() : a.codePointAt(at) - b.codePointAt(at);
    }
}
