package dev.errand.support;

import dev.errand.model.Failure;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.core.util.Separators;

/**
 * Strict JSON as plain values: {@link Map} in the order written, {@link List}, {@link String}, {@link JsonNumber},
 * {@link Boolean} and {@link #NULL}. Values that were read are {@code equals} when they mean the same.
 */
public final class Json {
    /** JSON's {@code null}, which leaves Java's to mean that nothing is there. */
    public static final Object NULL = Null.VALUE;

    /** The deepest nesting that is read. */
    public static final int MAX_DEPTH = 1_000;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private enum Null {
        VALUE;

        @Override
        public String toString() {
            return "null";
        }
    }

    private Json() {}

    /** The value, or a {@link Failure} such as {@code it is not JSON at line 1 column 4}. */
    public static Object parse(String text) {
        String withoutMark = text.startsWith("\uFEFF") ? text.substring(1) : text;
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), withoutMark)) {
            if (parser.nextToken() == null) {
                throw new Failure("it is empty");
            }
            Object value = read(parser, 1);
            if (parser.nextToken() != null) {
                throw notJson(parser.currentTokenLocation());
            }
            return value;
        } catch (JacksonException e) {
            throw notJson(e.getLocation());
        }
    }

    /** The value without spaces. Any {@link Number} is taken. */
    public static String write(Object value) {
        return write(value, ObjectWriteContext.empty());
    }

    /** The value, indented as {@code JSON.stringify(value, null, 2)} does it. */
    public static String pretty(Object value) {
        return write(value, new Indented());
    }

    private static Failure notJson(@Nullable TokenStreamLocation place) {
        return new Failure("it is not JSON"
                + (place == null ? "" : " at line " + place.getLineNr() + " column " + place.getColumnNr()));
    }

    private static Object read(JsonParser parser, int depth) {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > MAX_DEPTH) {
            throw new Failure("it is nested more than " + MAX_DEPTH + " levels deep");
        }
        return switch (token) {
            case START_OBJECT -> {
                Map<String, Object> members = new LinkedHashMap<>();
                for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                    parser.nextToken();
                    members.put(name, read(parser, depth + 1));
                }
                yield members;
            }
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read(parser, depth + 1));
                }
                yield items;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new JsonNumber(parser.getString());
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            case VALUE_NULL -> NULL;
            default -> parser.getString();
        };
    }

    private static String write(Object value, ObjectWriteContext layout) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(layout, text)) {
            emit(value, out);
        }
        return text.toString();
    }

    private static void emit(Object value, JsonGenerator out) {
        if (value instanceof Map<?, ?> members) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                out.writeName(member.getKey().toString());
                emit(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                emit(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof Number || value instanceof Boolean || value instanceof Null) {
            out.writeRawValue(value.toString());
        } else {
            out.writeString((String) value);
        }
    }

    static PrettyPrinter indentation() {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(lines)
                .withArrayIndenter(lines);
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return indentation();
        }
    }
}
