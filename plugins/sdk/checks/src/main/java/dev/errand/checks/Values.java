package dev.errand.checks;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Value;
import dev.errand.support.Json;
import dev.errand.support.JsonNumber;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts between JSON's values, text, and what variables hold. */
public final class Values {
    static final int SHOWN_CHARACTERS = 200;

    private static final Pattern DECIMAL =
            Pattern.compile("(?:\\+|(-))?(?=\\.?\\d)0*+(\\d*+)(?:\\.(\\d*+))?([eE][+-]?\\d{1,18})?");

    private Values() {}

    /** Text as it is, a missing value as empty, and anything else as JSON. */
    public static String text(@Nullable Object value) {
        return value == null ? "" : isStructure(value) ? Json.write(value) : value.toString();
    }

    /** For a variable to hold, as data. */
    public static Value stored(Object value) {
        String text = text(value);
        return new Value(text, value instanceof String ? null : text, true);
    }

    /** What a variable holds, with its type. */
    public static Object of(Value value) {
        String typed = value.typed();
        return typed == null ? value.text() : parsedOrText(typed);
    }

    /** The number that a value is or spells, such as {@code "007"}; else null. */
    public static @Nullable JsonNumber number(@Nullable Object value) {
        if (value instanceof Number number) {
            return JsonNumber.of(number);
        }
        Matcher parts = DECIMAL.matcher(value instanceof String text ? text.strip() : "");
        if (!parts.matches()) {
            return null;
        }
        String whole = text(parts.group(2));
        String fraction = text(parts.group(3));
        return JsonNumber.parse(text(parts.group(1))
                + (whole.isEmpty() ? "0" : whole)
                + (fraction.isEmpty() ? "" : "." + fraction)
                + text(parts.group(4)));
    }

    /** The items of a list, of a JSON array, or between commas. */
    public static List<Object> items(@Nullable Object value) {
        if (structured(value) instanceof List<?> list) {
            return new ArrayList<>(list);
        }
        List<Object> items = new ArrayList<>();
        String text = text(value);
        for (String item : text.isBlank() ? new String[0] : text.split(",", -1)) {
            items.add(item.strip());
        }
        return items;
    }

    /** What keys, indexes and {@code length} lead to in a variable's value, or null. */
    public static @Nullable Value part(Value whole, List<String> steps) {
        Object value = of(whole);
        for (String step : steps) {
            value = step(structured(value), step);
        }
        return value == null ? null : stored(value);
    }

    private static @Nullable Object step(@Nullable Object value, String step) {
        if (value instanceof Map<?, ?> members && members.containsKey(step)) {
            return members.get(step);
        }
        if (value instanceof List<?> items && step.matches("\\d{1,9}")) {
            int index = Integer.parseInt(step);
            return index < items.size() ? items.get(index) : null;
        }
        return step.equals("length") ? length(value) : null;
    }

    /** The count of items, keys or characters; null for a value that has none. */
    static @Nullable JsonNumber length(@Nullable Object value) {
        if (value instanceof String text) {
            return JsonNumber.of(text.codePointCount(0, text.length()));
        }
        if (value instanceof Map<?, ?> members) {
            return JsonNumber.of(members.size());
        }
        return value instanceof List<?> items ? JsonNumber.of(items.size()) : null;
    }

    static boolean isStructure(@Nullable Object value) {
        return value instanceof Map || value instanceof List;
    }

    /** The list or object that a text spells in JSON; any other value as it is. */
    static @Nullable Object structured(@Nullable Object value) {
        String start = value instanceof String text ? text.stripLeading() : "";
        return start.startsWith("[") || start.startsWith("{") ? parsedOrText(text(value)) : value;
    }

    static Object parsedOrText(String text) {
        try {
            return Json.parse(text);
        } catch (Failure notJson) {
            return text;
        }
    }

    static String cut(String text) {
        return text.length() <= SHOWN_CHARACTERS || text.codePointCount(0, text.length()) <= SHOWN_CHARACTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, SHOWN_CHARACTERS)) + "…";
    }

    static Node node(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            Map<String, Node> entries = new LinkedHashMap<>();
            members.forEach((key, member) -> entries.put(key.toString(), node(member)));
            return Node.map(entries, Position.UNKNOWN);
        }
        if (value instanceof List<?> items) {
            return Node.list(items.stream().map(Values::node).toList(), Position.UNKNOWN);
        }
        return value == null ? Node.MISSING : Node.of(Json.NULL.equals(value) ? null : value);
    }
}
