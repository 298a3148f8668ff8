package dev.errand.postman;

import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import java.util.HashMap;
import java.util.Map;

/** The auth of the innermost level that has one, under Postman's names. */
final class AuthParameters {
    final Node node;
    private final Draft draft;
    private final Map<String, String> texts = new HashMap<>();

    AuthParameters(Draft draft) {
        this.draft = draft;
        Node found = Node.MISSING;
        for (Fields level : draft.send.levels()) {
            Node auth = level.node().get("auth");
            found = auth.get("type").isPresent() ? auth : found;
        }
        node = found;
    }

    /** A parameter with its variables substituted, once; a map or a list as JSON. */
    String text(String key) {
        Node value = node.get(key);
        boolean structured = value.type() == Node.Type.MAP || value.type() == Node.Type.LIST;
        return texts.computeIfAbsent(key, unused -> draft.send.expand(structured ? Js.json(value) : Js.orEmpty(value)));
    }

    String text(String key, String empty) {
        return text(key).isEmpty() ? empty : text(key);
    }

    boolean is(String key) {
        return Js.truthy(node.get(key));
    }

    String prefix() {
        return node.get("headerPrefix").isPresent() ? text("headerPrefix") : "Bearer";
    }

    void copyTo(Shape fields, String... keys) {
        for (String key : keys) {
            fields.optional(key, text(key));
        }
    }

    /** Warns, and gives false: the auth is not applied. */
    boolean lacks(String reason) {
        warn(reason + ", so requests go unsigned, as in newman", "");
        return false;
    }

    void warn(String message, String hint) {
        draft.warn(new Problem(node.position(), message, hint));
    }
}
