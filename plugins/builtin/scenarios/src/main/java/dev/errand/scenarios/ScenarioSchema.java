package dev.errand.scenarios;

import dev.errand.checks.Op;
import dev.errand.checks.RowKeys;
import dev.errand.load.DocumentSchema;
import dev.errand.plugin.FileKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a scenario file, from the keys that are read. */
final class ScenarioSchema implements DocumentSchema {
    private static final Map<String, Object> ANY = Map.of();

    @Override
    public Map<String, Object> schema() {
        List<Object> types = new ArrayList<>();
        StepReader.OF_TYPE.forEach((type, keys) -> types.add(map(
                "if", map("properties", map("type", map("const", type))),
                "then",
                        object(
                                Stream.concat(StepReader.OF_EVERY_STEP.stream(), keys.stream())
                                        .toList(),
                                type))));
        Map<String, Object> step = map(
                "type",
                "object",
                "required",
                List.of("type"),
                "properties",
                map("type", map("enum", List.copyOf(StepReader.OF_TYPE.keySet()))),
                "allOf",
                types);
        Map<String, Object> schema =
                map("$schema", "http://json-schema.org/draft-07/schema#", "title", "An errand scenario");
        schema.putAll(object(ScenarioFile.KEYS, ""));
        schema.put(
                "definitions",
                map(
                        "steps",
                        list(step),
                        "rows",
                        list(object(StepReader.OF_A_ROW, "")),
                        "condition",
                        object(StepReader.OF_A_CONDITION, "")));
        return schema;
    }

    private static Map<String, Object> valueOf(String key, String stepType) {
        return switch (key) {
            case "steps", "always", "else" -> map("$ref", "#/definitions/steps");
            case "when", "until" -> map("$ref", "#/definitions/condition");
            case "variables", "values", "inputs" -> map("$ref", "#/definitions/rows");
            case "outputs" ->
                stepType.equals("request")
                        ? declared(RowKeys.outputs(FileKey.Place.REQUEST, key))
                        : map("$ref", "#/definitions/rows");
            case "checks" -> declared(RowKeys.checks(FileKey.Place.REQUEST, key));
            case "elseIf" -> list(object(StepReader.OF_A_BRANCH, ""));
            case "rules" -> list(object(StepReader.OF_A_RULE, ""));
            case "retry" -> object(StepReader.OF_A_RETRY, "");
            case "op" -> map("enum", Op.keys());
            case "what" -> map("enum", Simple.Stop.CHOICES);
            case "enabled", "continueOnFailure", "secret", "any" -> map("type", List.of("boolean", "null"));
            case "seq", "iterations" -> map("type", List.of("integer", "null"), "minimum", 0);
            case "value", "to", "list", "type" -> ANY;
            default -> map("type", List.of("string", "number", "boolean", "null"));
        };
    }

    private static Map<String, Object> declared(List<FileKey> keys) {
        Map<String, Object> properties = new LinkedHashMap<>();
        for (FileKey key : keys.subList(1, keys.size())) {
            Map<String, Object> property = map("description", key.description());
            if (!key.choices().isEmpty()) {
                property.put("enum", key.choices());
            }
            properties.put(key.path().substring(key.path().indexOf('.') + 1), property);
        }
        return list(closed(properties));
    }

    private static Map<String, Object> object(List<String> keys, String stepType) {
        Map<String, Object> properties = new LinkedHashMap<>();
        keys.forEach(key -> properties.put(key, valueOf(key, stepType)));
        return closed(properties);
    }

    private static Map<String, Object> closed(Map<String, Object> properties) {
        return map(
                "type",
                List.of("object", "null"),
                "additionalProperties",
                false,
                "patternProperties",
                map("^(x-|<<$)", true),
                "properties",
                properties);
    }

    private static Map<String, Object> list(Map<String, Object> item) {
        return map("type", List.of("array", "null"), "items", item);
    }

    private static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
