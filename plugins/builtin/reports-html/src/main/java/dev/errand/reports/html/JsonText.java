package dev.errand.reports.html;

import java.io.StringWriter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Writes one JSON object for the page's script. Nulls and empty lists are left out. */
final class JsonText {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator json;

    private JsonText(JsonGenerator json) {
        this.json = json;
    }

    /** It has no {@code <}, so no text can end its script element or open a comment in it. */
    static String of(Consumer<JsonText> fields) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            new JsonText(json).braced(fields);
        }
        return text.toString().replace("<", "\\u003C");
    }

    private void braced(Consumer<JsonText> fields) {
        json.writeStartObject();
        fields.accept(this);
        json.writeEndObject();
    }

    void object(String key, Consumer<JsonText> fields) {
        json.writeName(key);
        braced(fields);
    }

    <T> void objects(String key, List<T> items, BiConsumer<JsonText, T> fields) {
        list(key, items, item -> braced(object -> fields.accept(object, item)));
    }

    void texts(String key, List<String> texts) {
        list(key, texts, json::writeString);
    }

    private <T> void list(String key, List<T> items, Consumer<T> writer) {
        if (!items.isEmpty()) {
            json.writeArrayPropertyStart(key);
            items.forEach(writer);
            json.writeEndArray();
        }
    }

    /** Also when it is empty. */
    void text(String key, @Nullable String text) {
        if (text != null) {
            json.writeStringProperty(key, text);
        }
    }

    void unlessEmpty(String key, String text) {
        text(key, text.isEmpty() ? null : text);
    }

    void flag(String key, boolean set) {
        if (set) {
            json.writeBooleanProperty(key, true);
        }
    }

    void whole(String key, @Nullable Number number) {
        if (number != null) {
            json.writeNumberProperty(key, number.longValue());
        }
    }

    void millis(String key, @Nullable Double millis) {
        if (millis != null) {
            json.writeNumberProperty(key, Math.rint(millis * 100) / 100);
        }
    }
}
