package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Value;
import dev.errand.support.JsonFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads a list of Postman variables. */
final class SavedVariables {
    private SavedVariables() {}

    /** The last entry of a name that is not {@code disabled} counts. newman does not look at {@code enabled}. */
    static Map<String, Node> inEffect(Node list) {
        Map<String, Node> rows = new LinkedHashMap<>();
        for (Node variable : Js.members(list)) {
            if (isInUse(variable)) {
                rows.put(name(variable), variable);
            }
        }
        return rows;
    }

    static Map<String, Value> values(Node list) {
        Map<String, Value> values = new LinkedHashMap<>();
        inEffect(list).forEach((name, variable) -> values.put(name, converted(variable)));
        return values;
    }

    /** The rows with these values. Only the row that counts is changed, and only a name that was unset loses its rows. */
    static List<Node> updated(Node list, Map<String, Value> values) {
        Map<String, Node> inEffect = inEffect(list);
        Set<String> secrets = secretNames(list);
        Map<String, String> types = types(list);
        BiFunction<String, Value, Shape> rowOf = (name, value) -> {
            Node typed = value.typed() == null ? Node.MISSING : JsonFile.parse(value.typed());
            return new Shape(list)
                    .text("type", secrets.contains(name) ? "secret" : types.getOrDefault(name, "any"))
                    .node("value", typed.type() == Node.Type.MISSING ? Node.of(value.text()) : typed)
                    .text("key", name);
        };
        List<Node> rows = new ArrayList<>();
        for (Node row : Js.members(list)) {
            Value value = values.get(name(row));
            if (value != null && row.equals(inEffect.get(name(row)))) {
                Shape changed = rowOf.apply(name(row), value);
                row.with("type", Node.MISSING)
                        .with("value", Node.MISSING)
                        .entries()
                        .forEach(changed::node);
                rows.add(changed.build());
            } else if (value != null || !isInUse(row)) {
                rows.add(row);
            }
        }
        values.forEach((name, value) -> {
            if (!inEffect.containsKey(name)) {
                rows.add(rowOf.apply(name, value).build());
            }
        });
        return rows;
    }

    /** The names whose values are converted whenever they are set, each with its type. */
    static Map<String, String> types(Node list) {
        Map<String, String> types = new LinkedHashMap<>();
        inEffect(list).forEach((name, variable) -> types.put(name, type(variable)));
        types.values().retainAll(Set.of("string", "boolean", "number", "array", "object"));
        return types;
    }

    static Value converted(Node variable) {
        Node value = value(variable);
        boolean typed = !Js.isText(value) && value.type() != Node.Type.MISSING;
        return new Value(Js.string(value), typed ? Js.json(value) : null);
    }

    static Set<String> secretNames(Node list) {
        Set<String> names = new HashSet<>();
        for (Node variable : Js.members(list)) {
            if (type(variable).equals("secret") || Js.truthy(variable.get("secret"))) {
                names.add(name(variable));
            }
        }
        return names;
    }

    /** A secret without a value lives in a vault, so it is for an option or a script to define. */
    static boolean isInUse(Node variable) {
        boolean inVault =
                Js.truthy(variable.get("secret")) && !variable.get("value").isPresent();
        return !name(variable).isEmpty() && !Js.truthy(variable.get("disabled")) && !inVault;
    }

    static String name(Node variable) {
        return Js.orEmpty(variable.get("key"));
    }

    /** The value, converted to the entry's {@code type}. */
    static Node value(Node variable) {
        Node value = variable.get("value");
        if (value.type() == Node.Type.MISSING) {
            return value;
        }
        return switch (type(variable)) {
            case "string" -> Js.isText(value) ? value : Node.of(Js.string(value));
            case "boolean" -> Node.of(Js.truthy(value));
            case "number" -> Node.of(Double.isNaN(Js.number(value)) ? "NaN" : Js.number(value));
            case "array" -> structure(value, Node.Type.LIST);
            case "object" -> structure(value, Node.Type.MAP);
            default -> value;
        };
    }

    private static Node structure(Node value, Node.Type type) {
        Node parsed = Js.isText(value) ? JsonFile.parse(value.text()) : value;
        return parsed.type() == type ? parsed : Node.MISSING;
    }

    private static String type(Node variable) {
        return variable.get("type").text().toLowerCase(Locale.ROOT);
    }
}
