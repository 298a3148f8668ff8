package dev.errand.auth;

import dev.errand.model.Failure;
import dev.errand.support.Percent;
import dev.errand.transport.Response;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads a token endpoint's answer: JSON as RFC 6749 has it, or the form that some servers send instead. */
final class TokenReply {
    /** How much of an answer an error quotes. */
    static final int QUOTED_CHARACTERS = 300;

    private TokenReply() {}

    static Token read(Response response, Instant asked, Redaction redaction) {
        int status = response.status();
        String text = response.text().replace("\uFEFF", "");
        Map<String, String> reply = json(text);
        if (reply == null) {
            reply = form(text);
            if (!reply.containsKey("access_token") && !reply.containsKey("error")) {
                throw new Failure(
                        "Token endpoint returned " + status + " with a non-JSON body: " + quote(text, redaction));
            }
        }
        String error = reply.getOrDefault("error", "");
        if (!error.isEmpty()) {
            String reason = error + " " + reply.getOrDefault("error_description", "");
            throw new Failure("Token request failed (" + status + "): " + quote(reason, redaction));
        }
        if (status < 200 || status > 299) {
            throw new Failure("Token request failed with status " + status + ": " + quote(text, redaction));
        }
        return new Token(
                Credentials.required(reply.getOrDefault("access_token", ""), "Token response has no access_token"),
                reply.getOrDefault("refresh_token", ""),
                expiry(asked, reply.getOrDefault("expires_in", "")));
    }

    /** The strings and numbers at the top of the text; null when it is not JSON. */
    private static @Nullable Map<String, String> json(String text) {
        Map<String, String> values = new HashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), text)) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                return first == JsonToken.START_ARRAY ? values : null;
            }
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                JsonToken value = parser.nextToken();
                if (value == JsonToken.VALUE_STRING || value.isNumeric()) {
                    values.put(name, parser.getString());
                }
                parser.skipChildren();
            }
            return values;
        } catch (JacksonException notJson) {
            return null;
        }
    }

    private static Map<String, String> form(String text) {
        Map<String, String> values = new HashMap<>();
        for (Pair pair : Pair.parse(text.strip())) {
            values.put(pair.name(), Percent.decode(pair.value()));
        }
        return values;
    }

    private static @Nullable Instant expiry(Instant asked, String seconds) {
        try {
            // The cast holds an absurd lifetime to 68 years.
            return asked.plusSeconds((int) Double.parseDouble(seconds));
        } catch (NumberFormatException absent) {
            return null;
        }
    }

    /** Redacts before it cuts, since half a secret would not be found. */
    private static String quote(String text, Redaction redaction) {
        String safe = redaction.apply(text).strip();
        return safe.codePointCount(0, safe.length()) <= QUOTED_CHARACTERS
                ? safe
                : safe.substring(0, safe.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "…";
    }
}
