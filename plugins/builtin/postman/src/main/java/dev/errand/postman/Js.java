package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.support.Json;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tools.jackson.core.io.NumberOutput;

/** JavaScript's conversions, which decide what newman makes of a value of an unexpected type. */
final class Js {
    private Js() {}

    static boolean truthy(Node value) {
        return switch (value.type()) {
            case MISSING, NULL -> false;
            case TEXT -> !value.text().isEmpty();
            case NUMBER -> Double.parseDouble(value.text()) != 0;
            case BOOLEAN -> Boolean.parseBoolean(value.text());
            case LIST, MAP -> true;
        };
    }

    static boolean isText(Node value) {
        return value.type() == Node.Type.TEXT;
    }

    /** {@code String(value)}, but empty for what is missing. */
    static String string(Node value) {
        return switch (value.type()) {
            case MISSING, TEXT, BOOLEAN -> value.text();
            case NULL -> "null";
            case NUMBER -> string(Double.parseDouble(value.text()));
            case MAP -> "[object Object]";
            case LIST -> join(value.items(), ",");
        };
    }

    /** {@code String(value || "")}. */
    static String orEmpty(Node value) {
        return truthy(value) ? string(value) : "";
    }

    static String join(List<Node> items, String separator) {
        StringJoiner joined = new StringJoiner(separator);
        for (Node item : items) {
            joined.add(item.isPresent() ? string(item) : "");
        }
        return joined.toString();
    }

    static String string(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        if (Math.abs(number) < 1e15 && number == Math.rint(number)) {
            return Long.toString((long) number);
        }
        BigDecimal shortest = new BigDecimal(NumberOutput.toString(number, true)).stripTrailingZeros();
        boolean plain = Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21;
        return plain ? shortest.toPlainString() : shortest.toString().replace('E', 'e');
    }

    /** {@code Number(value)}, for decimal notation. */
    static double number(Node value) {
        if (!truthy(value) || value.type() == Node.Type.BOOLEAN) {
            return truthy(value) ? 1 : 0;
        }
        String text = string(value).strip();
        try {
            return text.isEmpty() ? 0 : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** {@code JSON.stringify(value)}. */
    static String json(Node value) {
        if (value.type() == Node.Type.MAP) {
            StringJoiner entries = new StringJoiner(",", "{", "}");
            value.entries().forEach((key, entry) -> entries.add(Json.write(key) + ":" + json(entry)));
            return entries.toString();
        }
        if (value.type() == Node.Type.LIST) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            value.items().forEach(item -> items.add(json(item)));
            return items.toString();
        }
        if (isText(value)) {
            return Json.write(value.text());
        }
        String text = string(value);
        return text.isEmpty() || text.endsWith("Infinity") ? "null" : text;
    }

    /** The members of one of Postman's lists, where a lone value counts as a list of one and nulls do not count. */
    static List<Node> members(Node list) {
        if (list.type() == Node.Type.LIST) {
            return list.items().stream().filter(Node::isPresent).toList();
        }
        return truthy(list) ? List.of(list) : List.of();
    }

    /** As {@link Json} writes it. */
    static Object plain(Node value) {
        return switch (value.type()) {
            case MISSING, NULL -> Json.NULL;
            case TEXT -> value.text();
            case BOOLEAN -> truthy(value);
            case NUMBER -> Json.parse(json(value));
            case LIST -> value.items().stream().map(Js::plain).toList();
            case MAP -> {
                Map<String, Object> members = new LinkedHashMap<>();
                value.entries().forEach((key, member) -> members.put(key, plain(member)));
                yield members;
            }
        };
    }
}
