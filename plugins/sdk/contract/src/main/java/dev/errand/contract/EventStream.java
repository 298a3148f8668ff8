package dev.errand.contract;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads server-sent events as OpenAPI 3.2 models them: an object of the fields that each event was sent with. */
final class EventStream {
    private EventStream() {}

    static List<JsonNode> events(String text) {
        List<JsonNode> events = new ArrayList<>();
        ObjectNode event = JsonNodeFactory.instance.objectNode();
        List<String> data = new ArrayList<>();
        for (String line : text.lines().toList()) {
            String[] field = line.split(": ?", 2);
            String value = field.length == 1 ? "" : field[1];
            if (line.isEmpty()) {
                if (!data.isEmpty()) {
                    events.add(event.put("data", String.join("\n", data)));
                }
                event = JsonNodeFactory.instance.objectNode();
                data.clear();
            } else if (field[0].equals("data")) {
                data.add(value);
            } else if (field[0].equals("event") || field[0].equals("id")) {
                event.put(field[0], value);
            } else if (field[0].equals("retry") && value.matches("\\d{1,18}")) {
                event.put("retry", Long.parseLong(value));
            }
        }
        return events;
    }
}
