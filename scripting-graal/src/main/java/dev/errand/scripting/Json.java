package dev.errand.scripting;

import dev.errand.model.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes what {@code JSON.parse} reads on the other side, which is far quicker than building objects call by call. */
final class Json {
    /** Text that is JSON already. */
    record Verbatim(String json) {}

    private Json() {}

    /** A map of alternating keys and values. */
    static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return map;
    }

    /** Takes maps, collections, strings, numbers, booleans, null and nodes. A node's number stays the text typed. */
    static String of(@Nullable Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.toString();
    }

    private static void write(@Nullable Object value, StringBuilder out) {
        if (value instanceof String text) {
            quote(text, out);
        } else if (value instanceof Node node) {
            write(content(node), out);
        } else if (value instanceof Verbatim verbatim) {
            out.append(verbatim.json());
        } else if (value instanceof Map<?, ?> map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                quote(String.valueOf(entry.getKey()), out.append(separator));
                write(entry.getValue(), out.append(':'));
                separator = ",";
            }
            out.append('}');
        } else if (value instanceof Collection<?> items) {
            String separator = "";
            out.append('[');
            for (Object item : items) {
                write(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else {
            out.append(value);
        }
    }

    private static @Nullable Object content(Node node) {
        return switch (node.type()) {
            case MISSING, NULL -> null;
            case TEXT, NUMBER -> node.text();
            case BOOLEAN -> Boolean.valueOf(node.text());
            case LIST -> node.items();
            case MAP -> node.entries();
        };
    }

    static void quote(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                out.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
