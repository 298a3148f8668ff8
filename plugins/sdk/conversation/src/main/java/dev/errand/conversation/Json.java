package dev.errand.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.errand.model.Failure;

/** Strict JSON, in which numbers keep their digits. */
public final class Json {
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    private Json() {}

    /** The value, or a {@link Failure} that says where the text stops being JSON. */
    public static JsonElement parse(String text) {
        try {
            JsonElement value = GSON.fromJson(text, JsonElement.class);
            if (value == null) {
                throw new Failure("it is empty");
            }
            return value;
        } catch (JsonParseException e) {
            // The rest of Gson's message is advice for programmers.
            String message = String.valueOf(e.getMessage());
            int start = message.indexOf(" at line ");
            int end = message.indexOf(" path ", start);
            throw new Failure("it is not JSON" + (start < 0 || end < 0 ? "" : message.substring(start, end)), e);
        }
    }

    /** The value as an indented response body. */
    public static byte[] body(JsonElement value) {
        return GSON.toJson(value).getBytes(UTF_8);
    }
}
