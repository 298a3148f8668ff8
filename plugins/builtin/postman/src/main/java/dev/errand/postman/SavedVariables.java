package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads a list of Postman variables. */
final class SavedVariables {
    private SavedVariables() {}

    /** The last entry of a name that is not {@code disabled} counts. newman does not look at {@code enabled}. */
    static Map<String, Value> values(Node list) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (Node variable : Js.members(list)) {
            if (isInUse(variable)) {
                values.put(name(variable), converted(variable));
            }
        }
        return values;
    }

    /** The names whose values are converted whenever they are set, each with its type. */
    static Map<String, String> types(Node list) {
        Map<String, String> types = new LinkedHashMap<>();
        for (Node variable : Js.members(list)) {
            if (isInUse(variable)) {
                types.put(name(variable), type(variable));
            }
        }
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

    static boolean isInUse(Node variable) {
        return !name(variable).isEmpty() && !Js.truthy(variable.get("disabled"));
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
