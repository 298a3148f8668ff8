package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON of messages. Numbers keep all their digits. */
final class Json {
    static final int MAX_MESSAGE_BYTES = 32 << 20;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_MESSAGE_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
    private static final ObjectWriter PRETTY = MAPPER.writer()
            .with(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(INDENT)
                    .withArrayIndenter(INDENT));

    private Json() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static ObjectNode message() {
        return object().put("jsonrpc", "2.0");
    }

    /** The failure gives the place alone: the parser's own words quote the text, which may hold a credential. */
    static JsonNode parse(byte[] text, String complaint) {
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

    static JsonNode fromServer(byte[] text) {
        if (text.length > MAX_MESSAGE_BYTES) {
            throw tooLarge();
        }
        return parse(text, "The server sent a message that is not JSON");
    }

    static Failure tooLarge() {
        return new Failure("The server sent a message larger than " + (MAX_MESSAGE_BYTES >> 20) + " MB");
    }

    /** The messages of a batch; any other message is a batch of one. */
    static Iterable<JsonNode> batch(JsonNode message) {
        return message.isArray() ? message : List.of(message);
    }

    /** A string as it is, and any other value as JSON. */
    static String text(JsonNode value) {
        return value.isString() ? value.asString() : value.toString();
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(Json::text).toList();
    }

    /** On one line. */
    static byte[] bytes(JsonNode node) {
        return MAPPER.writeValueAsBytes(node);
    }

    static byte[] pretty(JsonNode node) {
        return PRETTY.writeValueAsString(node).getBytes(UTF_8);
    }
}
