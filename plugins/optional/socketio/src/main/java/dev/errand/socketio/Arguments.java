package dev.errand.socketio;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.Json;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The arguments of events, between their forms in a file, on the wire and in the body. */
final class Arguments {
    private Arguments() {}

    /** The JSON in a text key; null when it is blank. */
    static @Nullable Object option(Fields options, String key) {
        String text = options.text(key);
        return text.isBlank() ? null : parse(text, "socketio." + key);
    }

    /** An array is several arguments, and anything else is one. */
    static List<?> spread(Object json) {
        return json instanceof List<?> several ? several : List.of(json);
    }

    static Object parse(String text, String what) {
        try {
            return Json.parse(text);
        } catch (Failure e) {
            throw new Failure(what + " is not valid JSON: " + e.getMessage(), e);
        }
    }

    static Object fromServer(String json, String packet) {
        try {
            return Json.parse(json);
        } catch (Failure e) {
            throw Engine.nonsense(packet);
        }
    }

    static Map<String, Object> buffer(byte[] bytes) {
        return Map.of("base64", Base64.getEncoder().encodeToString(bytes));
    }

    /** Puts each attachment where its placeholder is. None is used twice, which would multiply its size. */
    static Object fill(Object json, List<byte[]> attachments, Set<Integer> used) {
        if (json instanceof List<?> items) {
            return items.stream().map(item -> fill(item, attachments, used)).toList();
        }
        if (!(json instanceof Map<?, ?> map)) {
            return json;
        }
        if (Objects.equals(map.get("_placeholder"), true)) {
            String number = String.valueOf(map.get("num"));
            int index = number.matches("\\d{1,9}") ? Integer.parseInt(number) : -1;
            if (index < 0 || index >= attachments.size() || !used.add(index)) {
                throw Engine.nonsense(Json.write(json));
            }
            return buffer(attachments.get(index));
        }
        Map<Object, Object> filled = new LinkedHashMap<>();
        map.forEach((key, value) -> filled.put(key, fill(value, attachments, used)));
        return filled;
    }
}
