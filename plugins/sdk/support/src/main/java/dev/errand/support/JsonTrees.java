package dev.errand.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON as Jackson's trees, whose numbers keep all their digits. Whoever uses it must depend on jackson-databind. */
public final class JsonTrees {
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private JsonTrees() {}

    /** A new, empty object. */
    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** The tree, or a {@link Failure} of the complaint and the place: the parser's own words may quote a credential. */
    public static JsonNode parse(byte[] text, String complaint) {
        try {
            return MAPPER.readValue(text, JsonNode.class);
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            String reason = at == null
                    ? e.getOriginalMessage()
                    : "syntax error at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new Failure(complaint + ": " + reason, e);
        }
    }

    /** A string as it is, and any other value as JSON. */
    public static String text(JsonNode value) {
        return value.isString() ? value.asString() : value.toString();
    }

    /** On one line. */
    public static byte[] bytes(JsonNode node) {
        return MAPPER.writeValueAsBytes(node);
    }

    /** Indented as {@link Json#pretty} does it. */
    public static byte[] pretty(JsonNode node) {
        return MAPPER.writer().with(Json.indentation()).writeValueAsString(node).getBytes(UTF_8);
    }
}
