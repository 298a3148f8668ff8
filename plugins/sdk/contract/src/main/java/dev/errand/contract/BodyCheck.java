package dev.errand.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.jsonschema.JsonSchema;
import dev.errand.jsonschema.Schemas;
import dev.errand.jsonschema.Spot;
import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

/** Reads a body as its media type says, and holds it to the schemas of one entry of {@code content}. */
record BodyCheck(ApiDocument document, Schemas schemas, Spot entry) {
    private static final String RECORD_SEPARATOR = "\u001e";

    void compile() {
        Stream.of("schema", "itemSchema").filter(this::has).forEach(key -> schemas.at(entry.get(key)));
    }

    /** {@code byRange} is true when the document covers the type with a wildcard and does not name it. */
    List<String> problems(MediaType type, boolean byRange, String text) {
        compile();
        String kind = kind();
        boolean isFile = kind.equals("file") || declared("format").asString("").equals("binary");
        if (!has("itemSchema") && (!has("schema") || isFile)) {
            return List.of();
        }
        String body = text.startsWith("\uFEFF") ? text.substring(1) : text;
        if (type.isEventStream() && (has("itemSchema") || (document.isAtLeast3(2) && !kind.equals("string")))) {
            return ofItems(EventStream.events(body), "itemSchema");
        }
        if ((type.isJsonLines() || type.isJsonSequence()) && (has("itemSchema") || !kind.equals("string"))) {
            // Before 3.2 had itemSchema, people wrote the schema of one item.
            boolean describesItem = !document.isAtLeast3(2) && !has("itemSchema") && !kind.equals("array");
            return ofRecords(
                    type.isJsonLines() ? body.lines() : Arrays.stream(body.split(RECORD_SEPARATOR)),
                    describesItem ? "schema" : "itemSchema");
        }
        if (type.isJson()) {
            return ofJson(body);
        }
        return type.essence().startsWith("text/") && !type.isXml() ? ofText(type, byRange, kind, body) : List.of();
    }

    private List<String> ofText(MediaType type, boolean byRange, String kind, String body) {
        if (kind.equals("string")) {
            return ofWhole(StringNode.valueOf(body));
        }
        boolean isPlain = type.essence().equals("text/plain");
        if (kind.matches("object|array")) {
            // Under a range, a sign-in page must not pass for the data.
            boolean mustBeJson = byRange && (isPlain || type.essence().equals("text/html"));
            return mustBeJson || (isPlain && body.matches("(?s)\\s*[\\[{].*")) ? ofJson(body) : List.of();
        }
        return isPlain && !kind.isEmpty() ? ofJson(body) : List.of();
    }

    /** The type that the schema asks for, null apart; empty unless that is just one. */
    private String kind() {
        JsonNode type = declared("type");
        List<String> types = (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(name -> name.stringValue("null"))
                .filter(name -> !name.equals("null"))
                .toList();
        if (types.isEmpty() && declared("properties").isObject()) {
            return "object";
        }
        return types.size() == 1 ? types.get(0) : "";
    }

    private JsonNode declared(String keyword) {
        return has("schema") ? schemas.at(entry.get("schema")).declared(keyword) : MissingNode.getInstance();
    }

    private boolean has(String key) {
        return entry.node().hasNonNull(key);
    }

    private List<String> ofJson(String body) {
        JsonNode value;
        try {
            value = JsonTrees.parse(body.getBytes(UTF_8));
        } catch (Failure e) {
            return List.of("The body is not valid JSON (" + e.getMessage() + ")");
        }
        if (value.isMissingNode()) {
            return List.of("The body is empty, but the spec documents one");
        }
        return value.isArray() ? ofItems(value.valueStream().toList(), "itemSchema") : ofWhole(value);
    }

    private List<String> ofRecords(Stream<String> records, String itemKey) {
        List<JsonNode> items = new ArrayList<>();
        for (String record : records.filter(text -> !text.isBlank()).toList()) {
            try {
                items.add(JsonTrees.parse(record.getBytes(UTF_8)));
            } catch (Failure e) {
                return List.of("`$[" + items.size() + "]` is not valid JSON (" + e.getMessage() + ")");
            }
        }
        return ofItems(items, itemKey);
    }

    private List<String> ofItems(List<JsonNode> items, String itemKey) {
        List<String> problems = new ArrayList<>();
        if (!itemKey.equals("schema")) {
            problems.addAll(ofWhole(JsonNodeFactory.instance.arrayNode().addAll(items)));
        }
        if (has(itemKey)) {
            JsonSchema schema = schemas.at(entry.get(itemKey));
            for (int i = 0; i < items.size(); i++) {
                problems.addAll(schema.problems(items.get(i), "$[" + i + "]"));
            }
        }
        return problems;
    }

    private List<String> ofWhole(JsonNode value) {
        return has("schema") ? schemas.at(entry.get("schema")).problems(value, "$") : List.of();
    }
}
