package dev.errand.contract;

import com.networknt.schema.ExecutionContext;
import com.networknt.schema.keyword.KeywordType;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import dev.errand.jsonschema.Flavour;
import dev.errand.jsonschema.Occurrence;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Where the schema of a response departs from JSON Schema, by OpenAPI's rules or by common habit. */
final class ResponseFlavour implements Flavour {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Set<String> TYPES =
            Set.of("null", "boolean", "integer", "number", "string", "array", "object");

    private final ApiDocument document;

    /** 3.1 dropped {@code nullable}, reads beside a reference, and lets a schema choose its dialect. */
    private final boolean isJsonSchema;

    ResponseFlavour(ApiDocument document) {
        this.document = document;
        isJsonSchema = document.isAtLeast3(1);
    }

    @Override
    public String dialect(String declared) {
        if (!isJsonSchema) {
            return "";
        }
        return declared.isEmpty()
                ? document.top().node().path("jsonSchemaDialect").asString("")
                : declared;
    }

    @Override
    public @Nullable KeywordValidator validator(Occurrence keyword) {
        JsonNode schema = keyword.schema().getSchemaNode();
        if (!isJsonSchema && schema.has("$ref")) {
            return keyword.name().equals("$ref") ? keyword.standard(keyword.value()) : null;
        }
        KeywordValidator validator =
                keyword.value().isNull() && !keyword.name().equals("const") ? null : read(keyword, schema);
        boolean nullable = !isJsonSchema && (isTrue(schema, "nullable") || isTrue(schema, "x-nullable"));
        return validator != null && nullable ? new NullAllowed(keyword, validator) : validator;
    }

    private @Nullable KeywordValidator read(Occurrence keyword, JsonNode schema) {
        JsonNode value = keyword.value();
        return switch (keyword.name()) {
            case "type" -> type(keyword);
            case "required" -> new RequiredOfResponse(keyword);
            case "oneOf", "anyOf" ->
                schema.path("discriminator").has("propertyName")
                        ? new Discriminated(keyword, document)
                        : keyword.standard(value);
            case "minimum" ->
                isTrue(schema, "exclusiveMinimum")
                        ? keyword.as(KeywordType.EXCLUSIVE_MINIMUM, value)
                        : keyword.standard(value);
            case "maximum" ->
                isTrue(schema, "exclusiveMaximum")
                        ? keyword.as(KeywordType.EXCLUSIVE_MAXIMUM, value)
                        : keyword.standard(value);
            case "exclusiveMinimum", "exclusiveMaximum" -> value.isBoolean() ? null : keyword.standard(value);
            case "items" -> value.isArray() ? keyword.as(KeywordType.ITEMS_LEGACY, value) : keyword.standard(value);
            case "properties" -> keyword.standard(withBlanksFilled(value));
            default -> keyword.standard(value);
        };
    }

    /** A type that JSON Schema lacks, such as Swagger's {@code file}, allows anything. */
    private static @Nullable KeywordValidator type(Occurrence keyword) {
        JsonNode type = keyword.value();
        List<String> types = (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(name -> name.isNull() ? "null" : name.asString(""))
                .toList();
        if (types.isEmpty() || !TYPES.containsAll(types)) {
            return null;
        }
        return keyword.standard(
                type.isArray()
                        ? NODES.arrayNode()
                                .addAll(types.stream().map(NODES::stringNode).toList())
                        : type);
    }

    /** In YAML, a property with nothing after its colon is null. */
    private static JsonNode withBlanksFilled(JsonNode properties) {
        ObjectNode filled = NODES.objectNode();
        properties.forEachEntry((name, schema) -> filled.set(name, schema.isNull() ? NODES.objectNode() : schema));
        return filled;
    }

    private static boolean isTrue(JsonNode schema, String keyword) {
        return schema.path(keyword).booleanValue(false);
    }

    private static final class NullAllowed extends ResponseKeyword {
        private final KeywordValidator otherwise;

        NullAllowed(Occurrence keyword, KeywordValidator otherwise) {
            super(keyword);
            this.otherwise = otherwise;
        }

        @Override
        public void preloadSchema() {
            otherwise.preloadSchema();
        }

        @Override
        public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
            if (!node.isNull()) {
                otherwise.validate(context, node, root, at);
            }
        }
    }
}
