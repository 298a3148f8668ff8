package dev.errand.jsonpath;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A value with its place in a document: what the RFC calls a node. */
public final class Located {
    private final Object value;
    private final @Nullable Located parent;

    /** A name, or an {@link Integer} index. */
    private final Object step;

    private Located(Object value, @Nullable Located parent, Object step) {
        this.value = value;
        this.parent = parent;
        this.step = step;
    }

    static Located root(Object document) {
        return new Located(document, null, "");
    }

    Located child(Object nameOrIndex, Object childValue) {
        return new Located(childValue, this, nameOrIndex);
    }

    public Object value() {
        return value;
    }

    /** The normalized path, such as {@code $['items'][0]}. */
    public String path() {
        Deque<String> steps = new ArrayDeque<>();
        for (Located node = this; node.parent != null; node = node.parent) {
            steps.push("[" + (node.step instanceof String name ? quoted(name) : node.step) + "]");
        }
        return "$" + String.join("", steps);
    }

    private static String quoted(String name) {
        StringBuilder text = new StringBuilder("'");
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            int known = "\b\f\n\r\t'\\".indexOf(c);
            if (known >= 0) {
                text.append('\\').append("bfnrt'\\".charAt(known));
            } else if (c < ' ') {
                text.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                text.append(c);
            }
        }
        return text.append('\'').toString();
    }
}
