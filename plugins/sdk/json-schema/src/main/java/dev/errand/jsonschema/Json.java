package dev.errand.jsonschema;

import dev.errand.model.Failure;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Parses JSON with its numbers exact, so that limits and multiples are judged as written. */
public final class Json {
    private static final int QUOTED_CHARACTERS = 60;
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private Json() {}

    /** The start of a value, as JSON. */
    public static String brief(JsonNode value) {
        String json = value.toString();
        return json.codePointCount(0, json.length()) <= QUOTED_CHARACTERS
                ? json
                : json.substring(0, json.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "…";
    }

    /** Blank input gives a missing node. What is not JSON is a {@link Failure} that says where. */
    public static JsonNode parse(byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (JacksonException e) {
            throw new Failure(describe(e), e);
        }
    }

    /** What is wrong with a text, and where, without the parser's own terms. */
    public static String describe(JacksonException e) {
        TokenStreamLocation at = e.getLocation();
        String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        return e.getOriginalMessage()
                        .replaceFirst("(?s)(: was expecting| \\((start marker|for \\w+ starting)|, from `).*", "")
                + place;
    }
}
