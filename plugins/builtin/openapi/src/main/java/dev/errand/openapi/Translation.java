package dev.errand.openapi;

import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Rewrites a document's schemas as JSON Schema 2020-12 for responses. Every reference is resolved here and replaced by
 * a name that only {@link #source} knows, so the validator has nothing to load or fetch. Thread-safe.
 */
final class Translation {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Set<String> TYPES =
            Set.of("null", "boolean", "integer", "number", "string", "array", "object");

    private final IdentityHashMap<JsonNode, String> names = new IdentityHashMap<>();
    private final Map<String, String> sources = new ConcurrentHashMap<>();
    private final List<Spot> reached = new ArrayList<>();
    private final Documents documents;
    private final boolean plainJsonSchema;

    /** {@code plainJsonSchema} is true from OpenAPI 3.1, which dropped {@code nullable} and reads beside a reference. */
    Translation(Documents documents, boolean plainJsonSchema) {
        this.documents = documents;
        this.plainJsonSchema = plainJsonSchema;
    }

    /** Translates the schema and all that it reaches, and gives its name. */
    synchronized String add(Spot schema) {
        try {
            String name = name(schema);
            for (int i = 0; i < reached.size(); i++) {
                Spot next = reached.get(i);
                sources.put(name(next), translate(next, Set.of()).toString());
            }
            reached.clear();
            return name;
        } finally {
            // After a failure nothing that was reached counts as done, since it may lead to the broken part.
            reached.forEach(spot -> sources.remove(names.remove(spot.node())));
            reached.clear();
        }
    }

    @Nullable
    String source(String name) {
        return sources.get(name);
    }

    private String name(Spot schema) {
        String name = names.get(schema.node());
        if (name == null) {
            name = "urn:errand:schema:" + names.size();
            names.put(schema.node(), name);
            reached.add(schema);
        }
        return name;
    }

    private JsonNode translate(Spot schema, Set<String> writeOnlyAround) {
        JsonNode node = schema.node();
        if (node.isBoolean()) {
            return node;
        }
        if (!node.isObject() && !node.isNull()) {
            throw new Failure("A schema in " + schema.file().getFileName() + " is not a map of keywords: "
                    + Validation.brief(node));
        }
        ObjectNode out = NODES.objectNode();
        if (node.has("$ref")) {
            out.put("$ref", name(documents.resolve(schema, node.path("$ref").asString(""))));
            if (!plainJsonSchema) {
                return out;
            }
        }
        Set<String> writeOnly = new HashSet<>(writeOnlyAround);
        if (node.has("required") || node.has("allOf")) {
            collectWriteOnly(schema, writeOnly, Collections.newSetFromMap(new IdentityHashMap<>()));
        }
        node.propertyNames().forEach(keyword -> keyword(schema, keyword, out, writeOnly));
        makeExclusive(node, "exclusiveMinimum", "minimum", out);
        makeExclusive(node, "exclusiveMaximum", "maximum", out);
        if (!plainJsonSchema && (isTrue(node, "nullable") || isTrue(node, "x-nullable"))) {
            // Unlike anyOf, this reports a value's own problems and not also that it isn't null.
            return NODES.objectNode()
                    .set("if", NODES.objectNode().put("type", "null"))
                    .set("else", out);
        }
        return out;
    }

    /** Copies what asserts something. The rest, {@code format} included, is left out. */
    private void keyword(Spot schema, String keyword, ObjectNode out, Set<String> writeOnly) {
        Spot value = schema.get(keyword);
        JsonNode node = value.node();
        switch (keyword) {
            case "const",
                    "enum",
                    "multipleOf",
                    "minimum",
                    "maximum",
                    "minLength",
                    "maxLength",
                    "minItems",
                    "maxItems",
                    "uniqueItems",
                    "minContains",
                    "maxContains",
                    "minProperties",
                    "maxProperties",
                    "dependentRequired" -> out.set(keyword, node);
            case "exclusiveMinimum", "exclusiveMaximum" -> {
                if (!node.isBoolean()) {
                    out.set(keyword, node);
                }
            }
            case "pattern" -> out.put(keyword, BoundedPattern.checked(node.asString("")));
            case "type" -> type(node, out);
            case "required" ->
                out.putArray(keyword)
                        .addAll(node.valueStream()
                                .map(name -> name.asString(""))
                                .filter(name -> !writeOnly.contains(name))
                                .map(NODES::stringNode)
                                .toList());
            case "not",
                    "if",
                    "then",
                    "else",
                    "contains",
                    "propertyNames",
                    "additionalProperties",
                    "unevaluatedProperties",
                    "unevaluatedItems" -> out.set(keyword, translate(value, Set.of()));
            case "items", "prefixItems" -> {
                if (node.isArray()) {
                    out.set("prefixItems", list(value, Set.of()));
                } else {
                    out.set("items", translate(value, Set.of()));
                }
            }
            case "allOf" -> out.withArrayProperty(keyword).addAll(list(value, writeOnly));
            case "anyOf" -> out.set(keyword, list(value, writeOnly));
            case "oneOf" -> {
                // A discriminator tells apart alternatives that the schemas alone may not.
                boolean discriminated =
                        schema.node().has("discriminator") && !schema.node().has("anyOf");
                out.set(discriminated ? "anyOf" : keyword, list(value, writeOnly));
            }
            case "properties", "dependentSchemas" -> out.set(keyword, map(value));
            case "patternProperties" -> {
                node.propertyNames().forEach(BoundedPattern::checked);
                out.set(keyword, map(value));
            }
            case "$dynamicRef" ->
                out.withArrayProperty("allOf")
                        .addObject()
                        .put("$ref", name(documents.resolveDynamic(schema, node.asString(""))));
            default -> {}
        }
    }

    private ArrayNode list(Spot schemas, Set<String> writeOnly) {
        ArrayNode out = NODES.arrayNode();
        schemas.node().forEach(item -> out.add(translate(schemas.at(item), writeOnly)));
        return out;
    }

    private ObjectNode map(Spot schemas) {
        ObjectNode out = NODES.objectNode();
        schemas.node().propertyNames().forEach(name -> out.set(name, translate(schemas.get(name), Set.of())));
        return out;
    }

    /** A type that JSON Schema lacks, such as Swagger's {@code file}, allows anything. */
    private static void type(JsonNode type, ObjectNode out) {
        List<String> types = (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(name -> name.isNull() ? "null" : name.asString(""))
                .toList();
        if (types.size() == 1 && TYPES.containsAll(types)) {
            out.put("type", types.get(0));
        } else if (!types.isEmpty() && TYPES.containsAll(types)) {
            types.forEach(out.putArray("type")::add);
        }
    }

    /** A write-only property is required of requests alone. */
    private void collectWriteOnly(Spot schema, Set<String> found, Set<JsonNode> seen) {
        if (!seen.add(schema.node())) {
            return;
        }
        Spot properties = schema.get("properties");
        for (String name : properties.node().propertyNames()) {
            Spot property = properties.get(name);
            if (isTrue(property.node(), "writeOnly")
                    || isTrue(documents.follow(property).node(), "writeOnly")) {
                found.add(name);
            }
        }
        collectWriteOnly(documents.follow(schema), found, seen);
        schema.node().path("allOf").forEach(part -> collectWriteOnly(schema.at(part), found, seen));
    }

    private static void makeExclusive(JsonNode schema, String flag, String limit, ObjectNode out) {
        if (isTrue(schema, flag) && out.has(limit)) {
            out.set(flag, out.remove(limit));
        }
    }

    private static boolean isTrue(JsonNode schema, String keyword) {
        return schema.path(keyword).booleanValue(false);
    }
}
