package dev.errand.scripting;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * A JSON object or array, taken apart.
 *
 * @param literal its keys and nesting as a JavaScript literal, with a parameter in the place of each scalar
 * @param scalars the arguments for those parameters
 */
record JsonLayout(String literal, List<@Nullable Object> scalars) {
    static final int MAX_TOKENS = 1000;
    static final int MAX_DEPTH = 20;

    private static final JsonFactory JSON = new JsonFactory();

    /** Null for any other text, and for one that is too large or that a literal would read differently. */
    static @Nullable JsonLayout of(String text) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
            JsonToken first = parser.nextToken();
            JsonLayout layout = first != null && first.isStructStart() ? read(parser) : null;
            return layout != null && parser.nextToken() == null ? layout : null;
        } catch (JacksonException malformed) {
            return null;
        }
    }

    private static @Nullable JsonLayout read(JsonParser parser) {
        StringBuilder literal = new StringBuilder();
        List<@Nullable Object> scalars = new ArrayList<>();
        int depth = 0;
        JsonToken token = parser.currentToken();
        for (int count = 0; count < MAX_TOKENS && depth <= MAX_DEPTH; count++, token = parser.nextToken()) {
            if (token == JsonToken.PROPERTY_NAME) {
                if (parser.currentName().equals("__proto__")) {
                    return null;
                }
                Json.quote(parser.currentName(), literal);
                literal.append(':');
            } else if (token.isStructStart()) {
                literal.append(token.asString());
                depth++;
            } else if (!token.isStructEnd()) {
                literal.append('$').append(scalars.size()).append(',');
                scalars.add(scalar(parser));
            } else if (--depth > 0) {
                literal.append(token.asString()).append(',');
            } else {
                return new JsonLayout(literal.append(token.asString()).toString(), scalars);
            }
        }
        return null;
    }

    private static @Nullable Object scalar(JsonParser parser) {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> parser.getString();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> number(parser.getString());
        };
    }

    /** Whole numbers take the engine's quicker form, as they do in {@code JSON.parse}. */
    private static Object number(String text) {
        double number = Double.parseDouble(text);
        return Double.compare(number, (int) number) == 0 ? (Object) (int) number : (Object) number;
    }

    /** The source of a function from the scalars to the value. */
    String function() {
        StringBuilder source = new StringBuilder("(");
        for (int i = 0; i < scalars.size(); i++) {
            source.append('$').append(i).append(',');
        }
        return source.append(")=>(").append(literal).append(')').toString();
    }
}
