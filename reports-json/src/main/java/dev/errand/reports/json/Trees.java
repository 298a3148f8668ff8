package dev.errand.reports.json;

import dev.errand.model.Node;
import dev.errand.report.Difference;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JsonGenerator;

/** Writes any tree as JSON that can be read back. */
final class Trees {
    /** What lies deeper in a value is written as text, so that the report can be read back. */
    static final int MAX_DEPTH = 100;

    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,400})(\\.\\d{1,400})?([eE][+-]?\\d{1,9})?");
    private static final Pattern HALF_A_PAIR = Pattern.compile("\\p{Cs}");

    private Trees() {}

    static void write(JsonGenerator json, Node value) {
        write(json, value, 0);
    }

    private static void write(JsonGenerator json, Node value, int depth) {
        Node.Type type = value.type();
        if (depth == MAX_DEPTH && (type == Node.Type.MAP || type == Node.Type.LIST)) {
            json.writeString(Difference.show(value));
        } else if (type == Node.Type.MAP) {
            json.writeStartObject();
            // Halves of surrogate pairs are all written alike, and a key must not come twice.
            Set<String> keys = new HashSet<>();
            value.entries().forEach((key, entry) -> {
                if (keys.add(HALF_A_PAIR.matcher(key).replaceAll("\uFFFD"))) {
                    json.writeName(key);
                    write(json, entry, depth + 1);
                }
            });
            json.writeEndObject();
        } else if (type == Node.Type.LIST) {
            json.writeStartArray();
            value.items().forEach(item -> write(json, item, depth + 1));
            json.writeEndArray();
        } else if (!value.isPresent()) {
            json.writeNull();
        } else if (type == Node.Type.BOOLEAN) {
            json.writeBoolean(Boolean.parseBoolean(value.text()));
        } else if (type == Node.Type.NUMBER && NUMBER.matcher(value.text()).matches()) {
            json.writeNumber(value.text());
        } else {
            json.writeString(value.text());
        }
    }
}
