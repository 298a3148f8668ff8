package dev.errand.datafiles;

import dev.errand.model.Failure;
import dev.errand.model.Value;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Turns a JSON array of objects into rows. */
final class JsonRows {
    static final int MAX_DEPTH = 200;

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextFile.MAX_BYTES)
                    .maxNameLength(TextFile.MAX_BYTES)
                    .maxNumberLength(TextFile.MAX_BYTES)
                    .maxNestingDepth(MAX_DEPTH)
                    .build())
            .build();

    /** Where the parser's messages turn to its own settings and classes. */
    private static final List<String> ASIDES =
            List.of(" (start marker", " (for ", ": enable `", " (consider enabling", " (not recognized", ", from `");

    private JsonRows() {}

    /** Checks the whole text. */
    static Rows read(String text) {
        try (JsonParser parser = parser(text, 0)) {
            try {
                return index(parser, new Rows(start -> rowAt(text, start)));
            } catch (JacksonException e) {
                throw invalid(reason(e), e.getLocation() == null ? parser.currentLocation() : e.getLocation());
            }
        }
    }

    private static Rows index(JsonParser parser, Rows rows) {
        JsonToken first = parser.nextToken();
        if (first == null) {
            throw Rows.none();
        }
        if (first != JsonToken.START_ARRAY) {
            parser.skipChildren();
            throw new Failure("JSON data must be an array of objects, one per iteration");
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!parser.isExpectedStartObjectToken()) {
                throw new Failure("Item " + (rows.size() + 1) + " of the JSON data is not an object");
            }
            rows.startsAt((int) parser.currentTokenLocation().getCharOffset());
            parser.skipChildren();
        }
        if (parser.nextToken() != null) {
            throw invalid("more follows the array", parser.currentTokenLocation());
        }
        return rows.complete();
    }

    private static String reason(JacksonException error) {
        String reason = String.valueOf(error.getOriginalMessage());
        if (reason.startsWith("Unrecognized token")) {
            // The parser would quote it, and it may be a password.
            return "text must be in double quotes";
        }
        for (String aside : ASIDES) {
            int start = reason.indexOf(aside);
            if (start >= 0) {
                reason = reason.substring(0, start) + (aside.startsWith(",") ? ")" : "");
            }
        }
        return reason;
    }

    private static Failure invalid(String reason, TokenStreamLocation place) {
        return new Failure("The data file is not valid JSON: " + reason + " at line " + place.getLineNr() + " column "
                + place.getColumnNr());
    }

    private static Map<String, Value> rowAt(String text, int start) {
        Map<String, Value> row = new LinkedHashMap<>();
        try (JsonParser parser = parser(text, start)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                row.put(name, value(parser.nextToken(), parser));
            }
        }
        return row;
    }

    private static Value value(JsonToken token, JsonParser parser) {
        if (token == JsonToken.VALUE_STRING) {
            return Value.of(parser.getString());
        }
        String json = token.isStructStart() ? compact(parser) : parser.getString();
        return new Value(token == JsonToken.VALUE_NULL ? "" : json, json);
    }

    /** Numbers keep their digits, which a double would round. */
    private static String compact(JsonParser parser) {
        StringWriter json = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), json)) {
            out.copyCurrentEvent(parser);
            while (!out.streamWriteContext().inRoot()) {
                if (parser.nextToken().isNumeric()) {
                    out.writeNumber(parser.getString());
                } else {
                    out.copyCurrentEvent(parser);
                }
            }
        }
        return json.toString();
    }

    private static JsonParser parser(String text, int start) {
        StringReader reader = new StringReader(text);
        try {
            reader.skip(start);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return JSON.createParser(ObjectReadContext.empty(), reader);
    }
}
