package dev.errand.checks;

import dev.errand.model.Failure;
import dev.errand.support.Json;
import dev.errand.support.JsonNumber;
import dev.errand.support.RegexSearch;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a value that was found is held against the one that is wanted. */
public enum Op {
    EQUALS("equals", "equals"),
    NOT_EQUALS("notEquals", "does not equal"),
    CONTAINS("contains", "contains"),
    NOT_CONTAINS("notContains", "does not contain"),
    MATCHES("matches", "matches"),
    GREATER("greater", "is greater than"),
    GREATER_OR_EQUAL("greaterOrEqual", "is at least"),
    LESS("less", "is less than"),
    LESS_OR_EQUAL("lessOrEqual", "is at most"),
    IN("in", "is one of"),
    NOT_IN("notIn", "is none of"),
    EXISTS("exists", "exists"),
    NOT_EXISTS("notExists", "does not exist"),
    IS_TRUE("isTrue", "is true"),
    IS_FALSE("isFalse", "is false"),
    TYPE("type", "has type"),
    LENGTH("length", "has length"),
    INCLUDES("includes", "includes"),
    SCHEMA("schema", "fits the schema");

    static final String NOTHING = "Nothing was found";
    static final List<String> TYPES = List.of("string", "number", "integer", "boolean", "array", "object", "null");

    private static final Set<String> UNTRUE = Set.of("", "false", "0", "null", "undefined");

    private final String key;
    private final String words;

    Op(String key, String words) {
        this.key = key;
        this.words = words;
    }

    /** As files write them, in this order. */
    public static List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Op op : values()) {
            keys.add(op.key);
        }
        return keys;
    }

    /** As a test's name has it, such as {@code is at least}. */
    public String words() {
        return words;
    }

    public boolean takesValue() {
        return this != EXISTS && this != NOT_EXISTS && this != IS_TRUE && this != IS_FALSE;
    }

    /** Throws a {@link Failure} when there is no telling, as for a number that is none. */
    public boolean holds(@Nullable Object found, @Nullable Object wanted, Send send) {
        return switch (this) {
            case EQUALS -> Likeness.equal(found, wanted);
            case NOT_EQUALS -> !Likeness.equal(found, wanted);
            case CONTAINS -> contains(found, wanted);
            case NOT_CONTAINS -> !contains(found, wanted);
            case MATCHES -> found != null && new RegexSearch(Values.text(wanted)).test(Values.text(found));
            case GREATER -> compare(found, wanted) > 0;
            case GREATER_OR_EQUAL -> compare(found, wanted) >= 0;
            case LESS -> compare(found, wanted) < 0;
            case LESS_OR_EQUAL -> compare(found, wanted) <= 0;
            case IN -> contains(Values.items(wanted), found);
            case NOT_IN -> !contains(Values.items(wanted), found);
            case EXISTS -> exists(found);
            case NOT_EXISTS -> !exists(found);
            case IS_TRUE -> isTrue(found);
            case IS_FALSE -> !isTrue(found);
            case TYPE -> found != null && hasType(found, Values.text(wanted));
            case LENGTH -> number(wanted).equals(Values.length(found));
            case INCLUDES -> Likeness.includes(found, wanted);
            case SCHEMA ->
                found != null
                        && SchemaFiles.of(send)
                                .problems(Values.text(wanted), found, "$")
                                .isEmpty();
        };
    }

    private static boolean contains(@Nullable Object whole, @Nullable Object part) {
        if (whole instanceof List<?> items) {
            for (Object item : items) {
                if (Likeness.equal(item, part)) {
                    return true;
                }
            }
            return false;
        }
        if (whole instanceof Map<?, ?> members) {
            return members.containsKey(Values.text(part));
        }
        return whole != null && !Json.NULL.equals(whole) && Values.text(whole).contains(Values.text(part));
    }

    private static int compare(@Nullable Object found, @Nullable Object wanted) {
        if (found == null) {
            throw new Failure(NOTHING);
        }
        return number(found).compareTo(number(wanted));
    }

    private static JsonNumber number(@Nullable Object value) {
        JsonNumber number = Values.number(value);
        if (number == null) {
            throw new Failure("'" + Values.cut(Values.text(value)) + "' is not a number");
        }
        return number;
    }

    private static boolean exists(@Nullable Object value) {
        return value != null && !Json.NULL.equals(value) && !"".equals(value);
    }

    private static boolean isTrue(@Nullable Object value) {
        if (value instanceof Number number) {
            return !JsonNumber.of(number).equals(JsonNumber.of(0));
        }
        return Values.isStructure(value) || !UNTRUE.contains(Values.text(value));
    }

    private static boolean hasType(Object value, String type) {
        return type.equals("integer")
                ? value instanceof Number number && JsonNumber.of(number).isInteger()
                : typeOf(value).equals(type);
    }

    static String typeOf(Object value) {
        if (Values.isStructure(value)) {
            return value instanceof List ? "array" : "object";
        }
        if (value instanceof String) {
            return "string";
        }
        return value instanceof Number ? "number" : value instanceof Boolean ? "boolean" : "null";
    }
}
