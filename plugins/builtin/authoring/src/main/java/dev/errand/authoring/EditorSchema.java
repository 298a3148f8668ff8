package dev.errand.authoring;

import dev.errand.http.AuthScheme;
import dev.errand.http.BodyEncoder;
import dev.errand.load.DocumentSchema;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the JSON Schema of one kind of workspace file from the keys that adapters declare. */
final class EditorSchema {
    private final ObjectNode root = JsonMapper.shared().createObjectNode();

    private EditorSchema(String title, FileKey.Place place, Host host) {
        root.put("$schema", "http://json-schema.org/draft-07/schema#").put("title", title);
        boolean level = place != FileKey.Place.ENVIRONMENT;
        host.keys().stream()
                .filter(key -> key.place() == place
                        || (level && (key.place() == FileKey.Place.EVERY_LEVEL || isInherited(key))))
                .sorted(Comparator.comparing(FileKey::path))
                .forEach(key -> declare(key.path(), key.type(), key.description(), key.choices()));
        if (level) {
            at("auth").putArray("required").add("type");
            allow(at("auth.type"), List.of("inherit", "none"));
            allow(at("auth.type"), host.names(AuthScheme.class));
        }
        if (place == FileKey.Place.REQUEST) {
            allow(at("kind"), host.kinds().stream().map(Kind::name).sorted().toList());
            allow(at("body.type"), List.of("none"));
            allow(at("body.type"), host.names(BodyEncoder.class));
        } else {
            at("variables[]").putArray("required").add("key");
        }
    }

    private static boolean isInherited(FileKey key) {
        return key.place() == FileKey.Place.REQUEST && key.path().matches("settings(\\.(?!repeat\\b).*)?");
    }

    /** The text of each schema, by the first part of its file's name. */
    static Map<String, String> all(Host host) {
        Map<String, String> all = new TreeMap<>(Map.of(
                "request",
                new EditorSchema("An errand request", FileKey.Place.REQUEST, host).text(),
                "folder",
                new EditorSchema("An errand folder", FileKey.Place.FOLDER, host).text(),
                "zorvik",
                new EditorSchema("An errand workspace", FileKey.Place.ROOT, host).text(),
                "environment",
                new EditorSchema("An errand environment", FileKey.Place.ENVIRONMENT, host).text()));
        for (String name : host.names(DocumentSchema.class)) {
            all.put(
                    name,
                    JsonText.pretty(
                            JsonMapper.shared()
                                    .valueToTree(
                                            host.get(DocumentSchema.class, name).schema()),
                            true));
        }
        return all;
    }

    private String text() {
        return JsonText.pretty(root, true);
    }

    private void declare(String path, FileKey.Type type, String description, List<String> choices) {
        ObjectNode schema = at(path);
        String earlier = schema.path("description").asString("");
        if (!earlier.contains(description)) {
            schema.put("description", (earlier + " " + description).strip());
        }
        switch (type) {
            case TEXT -> types(schema, "string", "number", "boolean");
            case FLAG -> types(schema, "boolean");
            case NUMBER -> types(schema.put("minimum", 0), "integer");
            case ROWS -> {
                declare(path + "[].key", FileKey.Type.TEXT, "The name.", List.of());
                declare(path + "[].value", FileKey.Type.TEXT, "The value.", List.of());
                declare(path + "[].enabled", FileKey.Type.FLAG, "False leaves the row out.", List.of());
                declare(path + "[].description", FileKey.Type.TEXT, "A note for people.", List.of());
            }
            case GROUP, ANY -> {}
        }
        if (!choices.isEmpty()) {
            allow(schema, choices);
        }
    }

    private ObjectNode at(String path) {
        ObjectNode schema = root;
        for (String step : path.split("\\.", -1)) {
            types(schema, "object");
            schema.put("additionalProperties", false)
                    .putObject("patternProperties")
                    .put("^(x-|<<$)", true);
            schema = schema.withObjectProperty("properties").withObjectProperty(step.replace("[]", ""));
            if (step.endsWith("[]")) {
                types(schema, "array");
                schema = schema.withObjectProperty("items");
            }
        }
        return schema;
    }

    private static void types(ObjectNode schema, String... names) {
        ArrayNode types = schema.putArray("type");
        Stream.of(names).forEach(types::add);
        types.add("null");
    }

    private static void allow(ObjectNode schema, List<String> choices) {
        ArrayNode allowed = schema.has("enum")
                ? schema.withArrayProperty("enum")
                : schema.putArray("enum").addNull();
        for (String choice : choices) {
            if (allowed.valueStream().noneMatch(known -> choice.equals(known.asString("")))) {
                allowed.insert(allowed.size() - 1, choice);
            }
        }
    }
}
