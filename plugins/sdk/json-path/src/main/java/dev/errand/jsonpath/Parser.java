package dev.errand.jsonpath;

import dev.errand.jsonpath.Expression.Test;
import dev.errand.jsonpath.Expression.Value;
import dev.errand.jsonpath.Query.Segment;
import dev.errand.support.Json;
import java.util.ArrayList;
import java.util.List;

/** The grammar of RFC 9535, and its rules for types (section 2.4.3). */
final class Parser {
    static final int MAX_NESTING = 64;

    private static final String ODD_NAME = "a name that is not just letters, digits and _ goes in brackets, as ['a-b']";

    private final Tokens in;
    private int nesting;

    Parser(Tokens in) {
        this.in = in;
    }

    Query whole() {
        if (!in.take("$")) {
            throw in.invalid("start with $, as in $.items[0].id");
        }
        Query query = query(true);
        if (!in.atEnd()) {
            throw in.invalid(
                    in.seesOneOf("(")
                            ? "functions go inside a filter, as in $[?length(@) > 1]"
                            : "expected . or [ or the end; " + ODD_NAME);
        }
        return query;
    }

    private Query query(boolean absolute) {
        List<Segment> segments = new ArrayList<>();
        while (true) {
            int end = in.position();
            in.skipBlanks();
            if (in.take("..")) {
                segments.add(new Segment(true, in.take("[") ? bracketed() : shorthand()));
            } else if (in.take(".")) {
                segments.add(new Segment(false, shorthand()));
            } else if (in.take("[")) {
                segments.add(new Segment(false, bracketed()));
            } else {
                in.backTo(end);
                return new Query(absolute, segments);
            }
        }
    }

    private List<Selector> shorthand() {
        if (in.take("*")) {
            return List.of(new Selector.Wildcard());
        }
        String name = in.name();
        if (name.isEmpty()) {
            throw in.invalid(in.seesNumber() ? "an index goes in brackets, as [0]" : "expected a name; " + ODD_NAME);
        }
        return List.of(new Selector.Name(name));
    }

    private List<Selector> bracketed() {
        List<Selector> selectors = new ArrayList<>();
        in.skipBlanks();
        do {
            selectors.add(selector());
        } while (in.takeSpaced(","));
        expect("]");
        return selectors;
    }

    private Selector selector() {
        if (in.seesOneOf("'\"")) {
            return new Selector.Name(in.string());
        }
        if (in.take("*")) {
            return new Selector.Wildcard();
        }
        if (in.take("?")) {
            return new Selector.Filter(anyOf());
        }
        Long start = in.index();
        if (in.takeSpaced(":")) {
            Long end = in.index();
            Long step = in.takeSpaced(":") ? in.index() : null;
            return new Selector.Slice(start, end, step == null ? 1 : step);
        }
        if (start == null) {
            throw in.invalid("expected a quoted name, an index, a slice, * or a filter that starts with ?");
        }
        return new Selector.Index(start);
    }

    private Test anyOf() {
        enter();
        List<Test> alternatives = new ArrayList<>();
        do {
            List<Test> conditions = new ArrayList<>();
            do {
                conditions.add(condition());
            } while (in.takeSpaced("&&"));
            alternatives.add(new Expression.Junction(false, conditions));
        } while (in.takeSpaced("||"));
        nesting--;
        if (in.seesOneOf("=")) {
            throw in.invalid("compare two values with ==, and match a pattern with match() or search()");
        }
        return new Expression.Junction(true, alternatives);
    }

    private Test condition() {
        boolean negated = in.takeSpaced("!");
        Test test;
        if (in.take("(")) {
            test = anyOf();
            expect(")");
        } else {
            test = comparisonOrTest(negated);
        }
        return negated ? new Expression.Not(test) : test;
    }

    private Test comparisonOrTest(boolean negated) {
        int start = in.position();
        Expression left = operand();
        for (String operator : Comparison.OPERATORS) {
            if (in.takeSpaced(operator)) {
                if (negated) {
                    throw in.invalid(start, "put a comparison after ! in parentheses");
                }
                return new Comparison(asValue(left, start), operator, value());
            }
        }
        if (left instanceof Test test) {
            return test;
        }
        throw in.invalid(start, "a value is no test by itself; compare it, as with ==");
    }

    private Expression operand() {
        if (in.take("@")) {
            return query(false);
        }
        if (in.take("$")) {
            return query(true);
        }
        if (in.seesOneOf("'\"")) {
            return new Expression.Literal(in.string());
        }
        if (in.seesNumber()) {
            return new Expression.Literal(in.number());
        }
        int start = in.position();
        String word = in.name();
        if (!word.isEmpty() && in.take("(")) {
            return call(word, start);
        }
        return switch (word) {
            case "true" -> new Expression.Literal(true);
            case "false" -> new Expression.Literal(false);
            case "null" -> new Expression.Literal(Json.NULL);
            default -> throw in.invalid(start, "expected @, $, quoted text, a number, true, false, null or a function");
        };
    }

    private Expression call(String function, int start) {
        enter();
        in.skipBlanks();
        Expression call = switch (function) {
            case "length" -> new Expression.Length(value());
            case "count" -> new Expression.Count(nodes());
            case "value" -> new Expression.OnlyValue(nodes());
            case "match", "search" -> {
                Value subject = value();
                if (!in.takeSpaced(",")) {
                    throw in.invalid(function + "() takes a value and a pattern");
                }
                yield new Expression.Matches(function.equals("match"), subject, value());
            }
            default -> throw in.invalid(start, "the functions are length, count, value, match and search");
        };
        expect(")");
        nesting--;
        return call;
    }

    private Value value() {
        int start = in.position();
        return asValue(operand(), start);
    }

    private Value asValue(Expression operand, int start) {
        if (operand instanceof Query query && !query.isSingular()) {
            throw in.invalid(start, "one value is needed here; use single names and indexes, or count() or value()");
        }
        if (operand instanceof Value value) {
            return value;
        }
        throw in.invalid(start, "match() and search() are tests, not values; use them alone or after !");
    }

    private Query nodes() {
        int start = in.position();
        if (operand() instanceof Query query) {
            return query;
        }
        throw in.invalid(start, "this function takes a query, such as @.*");
    }

    private void enter() {
        if (++nesting > MAX_NESTING) {
            throw in.invalid("filters, parentheses and functions nest " + MAX_NESTING + " deep at most");
        }
    }

    private void expect(String closer) {
        in.skipBlanks();
        if (!in.take(closer)) {
            throw in.invalid("expected " + closer);
        }
    }
}
