package dev.errand.recap;

import dev.errand.model.Node;
import dev.errand.report.Body;
import dev.errand.report.Difference;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Lays out JSON with a value on each line. It streams, so the start of a body that was cut is laid out too. */
final class JsonRows {
    private static final JsonFactory JSON = new JsonFactory();
    private static final int MAX_INDENT = 20;

    private final List<Row> rows = new ArrayList<>();
    private final List<String> path = new ArrayList<>();
    private final Clues clues;
    private int depth;
    private boolean justOpened;

    private JsonRows(Clues clues) {
        this.clues = clues;
    }

    /** Empty when the body is not JSON. */
    static List<Row> of(Body body, Clues clues) {
        JsonRows layout = new JsonRows(clues);
        String text = body.text().replaceFirst("^\uFEFF", "").strip();
        if (text.startsWith("{") || text.startsWith("[")) {
            try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), text)) {
                for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                    layout.take(token, json);
                }
            } catch (JacksonException e) {
                boolean nearTheCut = body.truncated()
                        && e.getLocation() != null
                        && e.getLocation().getCharOffset() > text.length() - Excerpt.WIDTH;
                // One long string that was cut leaves too little to look at.
                return nearTheCut && layout.rows.size() >= Excerpt.MAX_LINES ? layout.rows : List.of();
            }
        }
        return layout.rows;
    }

    private void take(JsonToken token, JsonParser json) {
        if (token.isStructEnd()) {
            depth--;
            if (justOpened) {
                extendLast(json.getString());
            } else {
                add(json.getString());
            }
            justOpened = false;
        } else if (token != JsonToken.PROPERTY_NAME) {
            value(token, json);
        }
    }

    private void value(JsonToken token, JsonParser json) {
        String shown = token == JsonToken.VALUE_STRING ? Difference.show(Node.of(json.getString())) : json.getString();
        var around = token.isStructStart() ? json.streamReadContext().getParent() : json.streamReadContext();
        String key = "";
        path.subList(Math.max(0, depth - 1), path.size()).clear();
        if (depth > 0) {
            path.add(around.inObject() ? around.currentName() : String.valueOf(around.getCurrentIndex()));
            key = around.inObject() ? Difference.show(Node.of(around.currentName())) + ": " : "";
            if (!justOpened) {
                extendLast(",");
            }
        }
        clues.see(rows.size(), path, shown);
        add(key + shown);
        justOpened = token.isStructStart();
        depth += justOpened ? 1 : 0;
    }

    private void add(String text) {
        rows.add(new Row("  ".repeat(Math.min(depth, MAX_INDENT)) + text, depth));
    }

    private void extendLast(String text) {
        Row last = rows.remove(rows.size() - 1);
        rows.add(new Row(last.text() + text, last.depth()));
    }
}
