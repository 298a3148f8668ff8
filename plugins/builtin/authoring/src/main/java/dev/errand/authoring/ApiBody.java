package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.errand.contract.ApiDocument;
import dev.errand.contract.MediaType;
import dev.errand.jsonschema.Spot;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives the request of an operation its body. */
record ApiBody(Draft draft, ApiDocument document, Item request) {
    private static final String MULTIPART = "multipart/form-data";

    /** OpenAPI 3 describes a body for each media type. */
    void fromContent(Spot content) {
        preferred(content.node().propertyNames()).ifPresent(type -> from(type, document.follow(content.get(type))));
    }

    /** JSON if it is offered, then a form, then the first. */
    static Optional<String> preferred(Collection<String> types) {
        return types.stream()
                .min(Comparator.comparing(
                                (String type) -> !MediaType.parse(type).isJson())
                        .thenComparing(type -> !type.startsWith(RecordedCall.FORM))
                        .thenComparing(type -> !type.startsWith(MULTIPART)));
    }

    /** {@code owner} holds the {@code schema}, and perhaps examples. */
    void from(String range, Spot owner) {
        Spot schema = document.follow(owner.get("schema"));
        JsonNode example = Samples.example(document, owner);
        JsonNode value = example.isMissingNode() ? Samples.of(document, schema) : example;
        String type = range.contains("*") && !isFile(schema.node()) ? "application/json" : range;
        MediaType media = MediaType.parse(type);
        if (media.essence().equals(RecordedCall.FORM) || media.essence().equals(MULTIPART)) {
            value.forEachEntry((name, field) -> {
                Spot property = document.follow(schema.get("properties").get(name));
                boolean file = isFile(property.node())
                        || isFile(document.follow(property.get("items")).node());
                addField(media.essence().equals(MULTIPART), name, field, file);
            });
        } else if (media.isJson()) {
            addText(type, json(value));
        } else if (media.isXml() && value.isContainer()) {
            String reference = owner.node().path("schema").path("$ref").asString("body");
            addText(
                    type,
                    xml(schema.node().path("xml").path("name").asString(reference.replaceFirst(".*/", "")), value, ""));
        } else if (example.isMissingNode()
                && (isFile(schema.node()) || (!type.startsWith("text/") && !value.isValueNode()))) {
            request.fields.putObject("body").put("type", "binary").put("file", placeholder());
            if (!type.contains("*")) {
                request.addRow("headers", "Content-Type", type);
            }
        } else {
            addText(type, text(value));
        }
    }

    void addField(boolean multipart, String name, JsonNode value, boolean file) {
        ObjectNode body =
                request.fields.withObjectProperty("body").put("type", multipart ? "multipart" : "formUrlencoded");
        String rows = multipart ? "multipart" : "form";
        if (file && multipart) {
            Item.addRow(body, rows, name, placeholder()).put("file", true);
        } else {
            (value.isArray() ? value : List.of(value)).forEach(item -> Item.addRow(body, rows, name, text(item)));
        }
    }

    static boolean isFile(JsonNode schema) {
        return schema.path("format").asString("").equals("binary")
                || schema.path("type").asString("").equals("file")
                || (schema.has("contentMediaType") && !schema.has("contentEncoding"));
    }

    private String placeholder() {
        String path = "files/sample.txt";
        if (!draft.target.has(path)) {
            draft.files.put(path, "sample\n".getBytes(UTF_8));
        }
        draft.note(request, "The file to upload is a stand-in, " + path);
        return path;
    }

    private void addText(String type, String text) {
        RecordedCall.putText(request.fields.putObject("body"), type, text);
    }

    /** Some documents give the example of a JSON body as the text of it. */
    private static String json(JsonNode value) {
        if (value.isMissingNode()) {
            return "{}";
        }
        return value.stringValue("").matches("(?s)\\s*[\\[{].*") ? value.asString() : JsonText.pretty(value, false);
    }

    static String text(JsonNode value) {
        return value.isContainer() ? value.toString() : value.isNull() ? "" : value.asString("");
    }

    private static String xml(String name, JsonNode value, String indent) {
        String tag = name.replaceAll("[^\\w:.-]", "_");
        if (value.isArray() && !indent.isEmpty()) {
            return value.valueStream().map(item -> xml(name, item, indent)).collect(joining());
        }
        if (value.isValueNode()) {
            return indent + "<" + tag + ">" + text(value).replace("&", "&amp;").replace("<", "&lt;") + "</" + tag
                    + ">\n";
        }
        String inner = value.isArray()
                ? xml("item", value, indent + "  ")
                : value.propertyStream()
                        .map(field -> xml(field.getKey(), field.getValue(), indent + "  "))
                        .collect(joining());
        return indent + "<" + tag + ">\n" + inner + indent + "</" + tag + ">\n";
    }
}
