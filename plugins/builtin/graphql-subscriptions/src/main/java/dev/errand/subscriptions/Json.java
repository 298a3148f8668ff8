package dev.errand.subscriptions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.util.List;
import java.util.StringJoiner;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON of messages and results. Numbers keep all their digits. */
final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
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

    static ObjectNode message(String type) {
        return MAPPER.createObjectNode().put("type", type);
    }

    /** The failure gives the place alone: the parser's own words quote the text, which may hold a credential. */
    static JsonNode parse(String text, String complaint) {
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

    /** The texts as an array, in which one that does not parse is a string. One tree is held at a time. */
    static byte[] prettyList(List<String> texts) {
        StringJoiner list = new StringJoiner(",\n  ", "[\n  ", "\n]").setEmptyValue("[]");
        for (String text : texts) {
            list.add(pretty(text).replace("\n", "\n  "));
        }
        return list.toString().getBytes(UTF_8);
    }

    private static String pretty(String text) {
        try {
            return PRETTY.writeValueAsString(MAPPER.readValue(text, JsonNode.class));
        } catch (JacksonException notJson) {
            return MAPPER.writeValueAsString(text);
        }
    }
}
