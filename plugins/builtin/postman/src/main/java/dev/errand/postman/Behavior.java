package dev.errand.postman;

import dev.errand.model.Fields;
import dev.errand.model.Node;
import java.util.List;

/** A request's {@code protocolProfileBehavior}: each setting comes from the innermost level that has it. */
record Behavior(List<Fields> levels) {
    static final String KEY = "protocolProfileBehavior";
    /** Format v3's {@code protocolVersion}. In a v2 file newman ignores that, so there it keeps its own name. */
    static final String VERSION = "httpVersion";

    static final String DISABLED_HEADERS = "disabledSystemHeaders";

    Node get(String setting) {
        for (int i = levels.size() - 1; i >= 0; i--) {
            Node value = levels.get(i).node().get(KEY).get(setting);
            if (value.type() != Node.Type.MISSING) {
                return value;
            }
        }
        return Node.MISSING;
    }

    boolean is(String setting) {
        return is(setting, false);
    }

    boolean is(String setting, boolean absent) {
        Node value = get(setting);
        return value.type() == Node.Type.MISSING ? absent : Js.truthy(value);
    }

    /** Whether the header of that lower-case name is not to be added automatically. */
    boolean omits(String header) {
        return Js.truthy(get(DISABLED_HEADERS).get(header));
    }
}
