package dev.errand.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON as Jackson's trees, whose numbers keep all their digits. Whoever uses it must depend on jackson-databind. */
public final class JsonTrees {
    private static final int BRIEF_CHARACTERS = 60;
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

    /** The tree, or a {@link Failure} of the complaint and what {@link #describe} says. */
    public static JsonNode parse(byte[] text, String complaint) {
        try {
            return MAPPER.readValue(text, JsonNode.class);
        } catch (JacksonException e) {
            throw new Failure(complaint + ": " + describe(e), e);
        }
    }

    /** The tree, which is a missing node for blank input, or a {@link Failure} of what {@link #describe} says. */
    public static JsonNode parse(byte[] text) {
        try {
            return MAPPER.readTree(text);
        } catch (JacksonException e) {
            throw new Failure(describe(e), e);
        }
    }

    /** What is wrong with a text, and where. The parser's own words may quote a credential. */
    public static String describe(JacksonException e) {
        if (e instanceof StreamConstraintsException) {
            return e.getOriginalMessage().replaceFirst(", from `.*`", "");
        }
        TokenStreamLocation at = e.getLocation();
        return (e instanceof UnexpectedEndOfInputException ? "Unexpected end-of-input" : "syntax error")
                + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr());
    }

    /** The start of a value, as JSON. */
    public static String brief(JsonNode value) {
        return Quote.of(value.toString(), BRIEF_CHARACTERS);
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
