package dev.errand.authoring;

import dev.errand.contract.ApiDocument;
import dev.errand.jsonschema.Spot;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes up one value for a schema, with the document's own examples where it has them. */
final class Samples {
    static final String TEXT = "string";

    /** Past these, only what is required is added. */
    private static final int OPTIONAL_DEPTH = 4;

    private static final int OPTIONAL_SCHEMAS = 300;

    /** Past these, nothing is. */
    static final int MAX_DEPTH = 40;

    static final int MAX_SCHEMAS = 2_000;

    private static final int MOST_ITEMS = 20;
    private static final int LONGEST_TEXT = 1_000;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonNode NONE = MissingNode.getInstance();
    private static final Map<String, String> FORMATS = Map.ofEntries(
            Map.entry("date-time", "2030-01-31T12:00:00Z"),
            Map.entry("date", "2030-01-31"),
            Map.entry("time", "12:00:00Z"),
            Map.entry("duration", "P1D"),
            Map.entry("email", "user@example.com"),
            Map.entry("hostname", "example.com"),
            Map.entry("uri", "https://example.com/"),
            Map.entry("url", "https://example.com/"),
            Map.entry("uuid", "00000000-0000-4000-8000-000000000000"),
            Map.entry("ipv4", "192.0.2.1"),
            Map.entry("ipv6", "2001:db8::1"),
            Map.entry("byte", "c3RyaW5n"));

    private final Set<JsonNode> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ApiDocument document;
    private int visited;

    private Samples(ApiDocument document) {
        this.document = document;
    }

    /** A missing node when no finite value was found. */
    static JsonNode of(ApiDocument document, Spot schema) {
        return new Samples(document).value(schema, 0);
    }

    /** The example of a parameter or a media type, or of its schema; else a missing node. */
    static JsonNode example(ApiDocument document, Spot owner) {
        for (String name : owner.node().path("examples").propertyNames()) {
            JsonNode value =
                    first(document.follow(owner.get("examples").get(name)).node(), "value", "dataValue");
            if (!value.isMissingNode()) {
                return value;
            }
        }
        JsonNode own = example(owner.node());
        return own.isMissingNode()
                ? example(document.follow(owner.get("schema")).node())
                : own;
    }

    private static JsonNode example(JsonNode schema) {
        JsonNode example = first(schema, "example", "x-example");
        return example.isMissingNode() ? schema.path("examples").path(0) : example;
    }

    /** The value that a schema itself names, else a missing node. */
    static JsonNode stated(JsonNode schema) {
        return Stream.of(
                        schema.path("const"),
                        example(schema),
                        first(schema, "default"),
                        schema.path("enum").path(0))
                .filter(value -> !value.isMissingNode())
                .findFirst()
                .orElse(NONE);
    }

    private static JsonNode first(JsonNode owner, String... keys) {
        return Stream.of(keys)
                .filter(owner::hasNonNull)
                .map(owner::get)
                .findFirst()
                .orElse(NONE);
    }

    private JsonNode value(Spot reference, int depth) {
        if (!stated(reference.node()).isMissingNode()) {
            return stated(reference.node());
        }
        Spot schema = document.follow(reference);
        if (++visited > MAX_SCHEMAS || open.size() >= MAX_DEPTH || !open.add(schema.node())) {
            return NONE;
        }
        try {
            JsonNode stated = stated(schema.node());
            return stated.isMissingNode() ? combined(schema, depth) : stated;
        } finally {
            open.remove(schema.node());
        }
    }

    private JsonNode combined(Spot schema, int depth) {
        JsonNode value = NONE;
        for (int i = 0; i < schema.node().path("allOf").size(); i++) {
            value = merged(value, value(schema.get("allOf").get(i), depth));
        }
        value = merged(merged(value, alternative(schema, "oneOf", depth)), alternative(schema, "anyOf", depth));
        boolean composed = Stream.of("allOf", "oneOf", "anyOf").anyMatch(schema.node()::has);
        return composed && !schema.node().has("properties") && !value.isMissingNode()
                ? value
                : merged(value, own(schema, depth));
    }

    private JsonNode alternative(Spot schema, String keyword, int depth) {
        for (int i = 0; i < schema.node().path(keyword).size(); i++) {
            Spot choice = schema.get(keyword).get(i);
            JsonNode value = choice.node().path("type").asString("").equals("null") ? NONE : value(choice, depth);
            if (!value.isMissingNode()) {
                return discriminated(
                        value,
                        schema.node().path("discriminator"),
                        choice.node().path("$ref").asString(""));
            }
        }
        return NONE;
    }

    private static JsonNode discriminated(JsonNode value, JsonNode discriminator, String reference) {
        String property = discriminator.path("propertyName").asString("");
        if (reference.isEmpty() || !value.path(property).asString("").equals(TEXT)) {
            return value;
        }
        String name = reference.substring(reference.lastIndexOf('/') + 1);
        String key = discriminator
                .path("mapping")
                .propertyStream()
                .filter(entry ->
                        List.of(reference, name).contains(entry.getValue().asString("")))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(name);
        return merged(NODES.objectNode().put(property, key), value);
    }

    /** What came first stays. */
    private static JsonNode merged(JsonNode first, JsonNode second) {
        if (first instanceof ObjectNode map && second.isObject()) {
            ObjectNode both = NODES.objectNode().setAll(map);
            second.forEachEntry(both::putIfAbsent);
            return both;
        }
        return first.isMissingNode() ? second : first;
    }

    private JsonNode own(Spot schema, int depth) {
        JsonNode node = schema.node();
        return switch (type(node)) {
            case "object" -> object(schema, depth);
            case "array" -> list(schema, depth);
            case "integer", "number" -> NODES.numberNode(number(node));
            case "boolean" -> NODES.booleanNode(false);
            case "null" -> NODES.nullNode();
            case "" -> NONE;
            default -> NODES.stringNode(text(node));
        };
    }

    static String type(JsonNode schema) {
        JsonNode type = schema.path("type");
        String named = type.isArray()
                ? type.valueStream()
                        .map(name -> name.asString("null"))
                        .filter(name -> !name.equals("null"))
                        .findFirst()
                        .orElse("null")
                : type.asString("");
        return !named.isEmpty() ? named : schema.has("properties") ? "object" : schema.has("items") ? "array" : "";
    }

    private JsonNode object(Spot schema, int depth) {
        ObjectNode object = NODES.objectNode();
        Set<String> required = schema.node()
                .path("required")
                .valueStream()
                .map(name -> name.asString(""))
                .collect(Collectors.toSet());
        for (String name : schema.node().path("properties").propertyNames()) {
            Spot property = schema.get("properties").get(name);
            boolean wanted = required.contains(name) || (depth < OPTIONAL_DEPTH && visited < OPTIONAL_SCHEMAS);
            if (wanted && !isReadOnly(property) && !isReadOnly(document.follow(property))) {
                JsonNode value = value(property, depth + 1);
                if (!value.isMissingNode() || required.contains(name)) {
                    object.set(name, value.isMissingNode() ? NODES.nullNode() : value);
                }
            }
        }
        return object;
    }

    private static boolean isReadOnly(Spot schema) {
        return schema.node().path("readOnly").asBoolean(false);
    }

    private JsonNode list(Spot schema, int depth) {
        ArrayNode list = NODES.arrayNode();
        JsonNode node = schema.node();
        int leading = node.path("prefixItems").size();
        int count = Math.min(
                Math.min(MOST_ITEMS, node.path("maxItems").asInt(MOST_ITEMS)),
                Math.max(Math.max(1, leading), node.path("minItems").asInt(1)));
        for (int i = 0; i < count; i++) {
            JsonNode item = value(i < leading ? schema.get("prefixItems").get(i) : schema.get("items"), depth + 1);
            if (!item.isMissingNode()) {
                list.add(item);
            }
        }
        return list;
    }

    private static BigDecimal number(JsonNode schema) {
        BigDecimal step = bound(schema, "multipleOf")
                .filter(multiple -> multiple.signum() > 0)
                .orElse(BigDecimal.ONE);
        Optional<BigDecimal> low = bound(schema, "exclusiveMinimum").or(() -> bound(schema, "minimum"));
        Optional<BigDecimal> high = bound(schema, "exclusiveMaximum").or(() -> bound(schema, "maximum"));
        BigDecimal value = step;
        if (low.isPresent() && value.compareTo(low.get()) <= 0) {
            value = low.get().divide(step, 0, RoundingMode.CEILING).multiply(step);
            value = value.compareTo(low.get()) == 0 && excludes(schema, "exclusiveMinimum") ? value.add(step) : value;
        }
        if (high.isPresent() && value.compareTo(high.get()) >= 0) {
            value = high.get().divide(step, 0, RoundingMode.FLOOR).multiply(step);
            value = value.compareTo(high.get()) == 0 && excludes(schema, "exclusiveMaximum")
                    ? value.subtract(step)
                    : value;
            if (low.isPresent()
                    && value.compareTo(low.get()) <= 0
                    && !type(schema).equals("integer")) {
                value = low.get().add(high.get()).divide(BigDecimal.valueOf(2));
            }
        }
        return value;
    }

    private static boolean excludes(JsonNode schema, String keyword) {
        return schema.path(keyword).isNumber() || schema.path(keyword).asBoolean(false);
    }

    /** One with a vast exponent would take all memory to compute with. */
    private static Optional<BigDecimal> bound(JsonNode schema, String keyword) {
        return Optional.of(schema.path(keyword))
                .filter(JsonNode::isNumber)
                .map(JsonNode::decimalValue)
                .filter(number -> Math.abs(number.scale()) < 400);
    }

    private static String text(JsonNode schema) {
        String known = FORMATS.get(schema.path("format").asString(""));
        if (known != null) {
            return known;
        }
        int shortest = Math.min(LONGEST_TEXT, schema.path("minLength").asInt(0));
        String text = TEXT + "x".repeat(Math.max(0, shortest - TEXT.length()));
        return text.substring(
                0, Math.max(0, Math.min(text.length(), schema.path("maxLength").asInt(LONGEST_TEXT))));
    }
}
