package dev.errand.checks;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.support.Json;
import dev.errand.support.JsonNumber;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value as a file writes it: text with variables, an expression after {@code =}, or a list or map of those. */
public final class Operand {
    private final Node node;
    private final IdentityHashMap<Node, Script> expressions = new IdentityHashMap<>(0);
    private final Object written;
    private boolean constant = true;

    Operand(Node node) {
        this.node = node;
        written = node.isPresent() ? build(node, this::note) : "";
    }

    private String note(Node scalar) {
        String text = scalar.text();
        if (text.startsWith("=") && !text.substring(1).isBlank()) {
            expressions.put(scalar, Script.at(text.substring(1), scalar.position()));
        }
        constant &= expressions.isEmpty() && !text.contains("{{");
        return text;
    }

    private static Object build(Node node, Function<Node, Object> ofText) {
        return switch (node.type()) {
            case MISSING, NULL -> Json.NULL;
            case BOOLEAN -> Boolean.parseBoolean(node.text());
            case NUMBER -> requireNonNullElse(JsonNumber.parse(node.text()), node.text());
            case TEXT -> ofText.apply(node);
            case LIST -> {
                List<Object> items = new ArrayList<>();
                node.items().forEach(item -> items.add(build(item, ofText)));
                yield items;
            }
            case MAP -> {
                Map<String, Object> members = new LinkedHashMap<>();
                node.entries().forEach((key, member) -> members.put(key, build(member, ofText)));
                yield members;
            }
        };
    }

    /** What it is now. Null for a single undefined {@code {{name}}}, or an expression that is undefined. */
    public @Nullable Object evaluate(Send send) {
        if (constant) {
            return written;
        }
        return node.type() == Node.Type.TEXT ? scalar(node, send) : require(send);
    }

    /** As {@link #evaluate}, for a variable to hold. */
    public @Nullable Value stored(Send send) {
        Object value = evaluate(send);
        return value == null ? null : Values.stored(value);
    }

    /** As {@link #evaluate}, but what is undefined is a {@link Failure}. */
    Object require(Send send) {
        return constant
                ? written
                : build(node, text -> {
                    Object value = scalar(text, send);
                    if (value == null) {
                        throw undefined(text, send);
                    }
                    return value;
                });
    }

    private Failure undefined(Node text, Send send) {
        // Expanding it lists the name among the result's unresolved ones.
        return new Failure(
                expressions.containsKey(text)
                        ? "The expression is undefined"
                        : send.expand(text.text()) + " is not defined");
    }

    private @Nullable Object scalar(Node scalar, Send send) {
        Script expression = expressions.get(scalar);
        if (expression != null) {
            Value result = send.evaluate(expression);
            return result == null ? null : Values.of(result);
        }
        String text = scalar.text();
        if (text.lastIndexOf("{{") != 0 || text.indexOf("}}") != text.length() - 2 || text.contains("|")) {
            return send.expand(text);
        }
        String name = text.substring(2, text.length() - 2).strip();
        Value value = send.variables().reach(name);
        if (value == null) {
            return send.variables().dynamic(name);
        }
        return value.typed() == null ? send.expand(text) : Values.of(value);
    }

    /** Whether it has neither a variable nor an expression. */
    public boolean isConstant() {
        return constant;
    }

    List<Script> expressions() {
        return List.copyOf(expressions.values());
    }

    /** As it was written. */
    @Override
    public String toString() {
        return Values.text(written);
    }
}
