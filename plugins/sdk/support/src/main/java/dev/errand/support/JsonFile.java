package dev.errand.support;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** A JSON file that is being read, so that a caller can turn some parts into nodes and skip others. */
public final class JsonFile {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 100 << 20;

    static final int MAX_DEPTH = 200;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_BYTES)
                    .maxNestingDepth(MAX_DEPTH)
                    .build())
            .build();

    private static final int RECENT_TEXTS = 10_000;

    private final Map<String, String> recentTexts = new HashMap<>();
    private final JsonParser parser;
    private final String name;

    private JsonFile(JsonParser parser, String name) {
        this.parser = parser;
        this.name = name;
    }

    /** Gives the reader the file at its first token. The reader must take exactly one value. */
    public static <T> T read(Path path, String typed, Function<JsonFile, T> reader) {
        try {
            if (Files.size(path) > MAX_BYTES) {
                throw new Failure(typed + " is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            if (Files.isDirectory(path)) {
                throw new Failure(typed + " is a folder, not a JSON file");
            }
            try (InputStream in = Files.newInputStream(path);
                    JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), in)) {
                return new JsonFile(parser, typed).whole(reader);
            }
        } catch (IOException e) {
            throw Failure.of("Could not read " + typed, e);
        } catch (JacksonException e) {
            throw new Failure("Could not read " + typed + ": " + e.getOriginalMessage(), e);
        }
    }

    /** The tree of a text, or {@link Node#MISSING} when it is not JSON. */
    public static Node parse(String json) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), json)) {
            return new JsonFile(parser, "").whole(JsonFile::node);
        } catch (Failure notJson) {
            return Node.MISSING;
        }
    }

    private <T> T whole(Function<JsonFile, T> reader) {
        try {
            if (parser.nextToken() == null) {
                throw new Failure(name + " is empty");
            }
            T value = reader.apply(this);
            if (parser.nextToken() != null) {
                throw new Failure(new Problem(position(), "Invalid JSON: more text follows the end of the document"));
            }
            return value;
        } catch (JacksonException e) {
            TokenStreamLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw new Failure(new Problem(position(location), reason(e)));
        }
    }

    private static String reason(JacksonException e) {
        if (e instanceof StreamConstraintsException && e.getOriginalMessage().contains("nesting")) {
            return "The JSON is nested more than " + MAX_DEPTH + " levels deep";
        }
        String message = e.getOriginalMessage();
        if (e instanceof UnexpectedEndOfInputException || message.startsWith("Unexpected end-of-input")) {
            return "Invalid JSON: the file ends too soon";
        }
        if (message.startsWith("Invalid UTF-8")) {
            return "The file is not UTF-8 text. Save it as UTF-8";
        }
        if (message.contains("(non-standard) comment")) {
            return "Invalid JSON: comments are not allowed";
        }
        if (message.startsWith("Unrecognized token") || message.startsWith("Non-standard token")) {
            // The parser would quote the token, which may be a credential that lacks its quotes.
            return "Invalid JSON: text must stand in double quotes";
        }
        if (message.startsWith("Unexpected character ('}'") || message.startsWith("Unexpected character (']'")) {
            return "Invalid JSON: something is missing before this bracket, or a comma is left over";
        }
        if (message.startsWith("Unexpected character ('<'")) {
            return "Invalid JSON: this looks like a web page, or the mark of a merge conflict";
        }
        int aside = message.indexOf(" (for ");
        return "Invalid JSON: " + (aside < 0 ? message : message.substring(0, aside));
    }

    /** Whether the current value is an object. */
    public boolean atObject() {
        return parser.currentToken() == JsonToken.START_OBJECT;
    }

    /** Whether the current value is an array. */
    public boolean atArray() {
        return parser.currentToken() == JsonToken.START_ARRAY;
    }

    /** Moves to the value of the object's next key and returns the key; null at the object's end. */
    public @Nullable String nextKey() {
        String key = parser.nextName();
        if (key != null) {
            parser.nextToken();
        }
        return key;
    }

    /** Moves to the array's next element; false at its end. */
    public boolean nextElement() {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    /** Passes over the current value. */
    public void skip() {
        parser.skipChildren();
    }

    /** Takes the current value. Of two equal keys the later one counts, as in JavaScript. */
    public Node node() {
        Position position = position();
        if (atObject()) {
            Map<String, Node> entries = new LinkedHashMap<>();
            for (String key = nextKey(); key != null; key = nextKey()) {
                entries.put(key, node());
            }
            return Node.map(entries, position);
        }
        if (atArray()) {
            List<Node> items = new ArrayList<>();
            while (nextElement()) {
                items.add(node());
            }
            return Node.list(items, position);
        }
        return switch (parser.currentToken()) {
            case VALUE_NULL -> Node.scalar(Node.Type.NULL, "", position);
            case VALUE_TRUE, VALUE_FALSE -> Node.scalar(Node.Type.BOOLEAN, parser.getString(), position);
            case VALUE_STRING -> Node.scalar(Node.Type.TEXT, shared(parser.getString()), position);
            default -> Node.scalar(Node.Type.NUMBER, parser.getString(), position);
        };
    }

    /** A collection repeats its headers and lines of script, and one copy of each will do. */
    private String shared(String text) {
        if (recentTexts.size() == RECENT_TEXTS) {
            recentTexts.clear();
        }
        return recentTexts.computeIfAbsent(text, Function.identity());
    }

    /** Where the current value starts. */
    public Position position() {
        return position(parser.currentTokenLocation());
    }

    private Position position(TokenStreamLocation location) {
        return new Position(name, Math.max(0, location.getLineNr()), Math.max(0, location.getColumnNr()));
    }
}
