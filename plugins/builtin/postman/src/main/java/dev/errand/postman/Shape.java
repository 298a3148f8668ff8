package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a map node that keeps the place of the saved value which it stands for. */
final class Shape {
    private final Map<String, Node> entries = new LinkedHashMap<>();
    private final Position position;

    Shape(Node saved) {
        position = saved.position();
    }

    /** A row, which is disabled and described as the saved entry is. */
    static Shape row(Node saved, String key) {
        Shape row = new Shape(saved).text("key", key).optional("description", description(saved));
        return Js.truthy(saved.get("disabled")) ? row.flag("enabled", false) : row;
    }

    /** A description is text, or a map with the text in {@code content}. */
    static String description(Node owner) {
        Node description = owner.get("description");
        return (Js.isText(description) ? description : description.get("content")).text();
    }

    Shape text(String key, String value) {
        return node(key, Node.scalar(Node.Type.TEXT, value, position));
    }

    /** Leaves the key out when the value is empty. */
    Shape optional(String key, String value) {
        return value.isEmpty() ? this : text(key, value);
    }

    Shape flag(String key, boolean value) {
        return node(key, Node.scalar(Node.Type.BOOLEAN, Boolean.toString(value), position));
    }

    /** Leaves the key out when there are no items. */
    Shape list(String key, List<Node> items) {
        return items.isEmpty() ? this : node(key, Node.list(items, position));
    }

    /** Leaves the key out when the value is missing. */
    Shape node(String key, Node value) {
        if (value.type() != Node.Type.MISSING) {
            entries.put(key, value);
        }
        return this;
    }

    Node build() {
        return Node.map(entries, position);
    }
}
