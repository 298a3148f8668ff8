package dev.errand.reports.json;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;

/** One JSON object of a saved report. Its values are checked as they are asked for; null and absent are the same. */
final class Members {
    /** Keeps sums and successors of what a file claims from overflowing. */
    static final int MAX_INDEX = 1_000_000_000;

    /** Likewise for counts, sizes and times. As an epoch time, it lies before the year 10000. */
    static final long MAX_AMOUNT = 250_000_000_000_000L;

    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
    private final Position position;

    /** Reads the object at whose opening brace the parser stands. */
    Members(JsonParser json, String file) {
        position = position(file, json.currentTokenLocation());
        if (!json.isExpectedStartObjectToken()) {
            throw problem("an object is expected here");
        }
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            values.put(key, key.equals("expected") || key.equals("actual") ? node(json) : value(json, file));
        }
    }

    private static Node node(JsonParser json) {
        if (json.isExpectedStartObjectToken()) {
            Map<String, Node> entries = new LinkedHashMap<>();
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                json.nextToken();
                entries.put(key, node(json));
            }
            return Node.of(entries);
        }
        if (json.isExpectedStartArrayToken()) {
            List<Node> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(node(json));
            }
            return Node.of(items);
        }
        return json.currentToken().isNumeric()
                ? Node.scalar(Node.Type.NUMBER, json.getString(), Position.UNKNOWN)
                : Node.of(value(json, ""));
    }

    private static @Nullable Object value(JsonParser json, String file) {
        return switch (json.currentToken()) {
            case START_OBJECT -> new Members(json, file);
            case START_ARRAY -> items(json, file);
            case VALUE_STRING -> json.getString();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> null;
        };
    }

    private static List<@Nullable Object> items(JsonParser json, String file) {
        List<@Nullable Object> items = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(json, file));
        }
        return items;
    }

    static Position position(String file, @Nullable TokenStreamLocation place) {
        return place == null || place.getLineNr() < 1
                ? Position.of(file)
                : new Position(file, place.getLineNr(), Math.max(1, place.getColumnNr()));
    }

    /** The one message for a file that is damaged or is somebody else's. */
    static Failure notAReport(Position position, String why) {
        return new Failure(
                new Problem(position, "not an errand JSON report: " + why, "give a file written by errand run --json"));
    }

    Failure problem(String why) {
        return notAReport(position, why);
    }

    /** What the reader makes of the key, or null when the key has no value. */
    <T> @Nullable T optional(String key, Function<String, T> reader) {
        return has(key) ? reader.apply(key) : null;
    }

    boolean has(String key) {
        return values.get(key) != null;
    }

    /** The value of {@code expected} or {@code actual} as it was written. There, null is a value. */
    Node compared(String key) {
        return has(key) ? get(key, Node.class, "a value") : Node.MISSING;
    }

    String text(String key) {
        return get(key, String.class, "text");
    }

    boolean flag(String key) {
        return get(key, Boolean.class, "true or false");
    }

    Members object(String key) {
        return get(key, Members.class, "an object");
    }

    int index(String key) {
        return (int) whole(key, MAX_INDEX);
    }

    long count(String key) {
        return whole(key, MAX_AMOUNT);
    }

    double millis(String key) {
        double number = get(key, Double.class, "a number");
        if (number < 0 || number > MAX_AMOUNT) {
            throw problem("'" + key + "' must be from 0 to " + MAX_AMOUNT);
        }
        return number;
    }

    List<String> texts(String key) {
        return list(key, String.class, "a list of texts");
    }

    <T> List<T> objects(String key, Function<Members, T> reader) {
        return list(key, Members.class, "a list of objects").stream()
                .map(reader)
                .toList();
    }

    /** All of it, unchecked. */
    Node tree() {
        Map<String, Node> entries = new LinkedHashMap<>();
        values.forEach((key, value) -> entries.put(key, tree(value)));
        return Node.map(entries, position);
    }

    private static Node tree(@Nullable Object value) {
        if (value instanceof Members object) {
            return object.tree();
        }
        if (value instanceof Double number && number == number.longValue()) {
            return Node.of(number.longValue());
        }
        return Node.of(
                value instanceof List<?> items
                        ? items.stream().map(Members::tree).toList()
                        : value);
    }

    private long whole(String key, long max) {
        double number = get(key, Double.class, "a number");
        if (number < 0 || number > max || number != Math.rint(number)) {
            throw problem("'" + key + "' must be a whole number from 0 to " + max);
        }
        return (long) number;
    }

    private <T> List<T> list(String key, Class<T> type, String expected) {
        List<?> items = values.get(key) == null ? List.of() : get(key, List.class, expected);
        if (!items.stream().allMatch(type::isInstance)) {
            throw problem("'" + key + "' must be " + expected);
        }
        return items.stream().map(type::cast).toList();
    }

    private <T> T get(String key, Class<T> type, String expected) {
        Object value = values.get(key);
        if (value == null || !type.isInstance(value)) {
            throw problem("'" + key + (value == null ? "' is missing" : "' must be " + expected));
        }
        return type.cast(value);
    }
}
