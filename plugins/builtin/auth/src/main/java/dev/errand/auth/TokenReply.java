package dev.errand.auth;

import static java.util.stream.Collectors.toMap;

import dev.errand.model.Failure;
import dev.errand.support.Json;
import dev.errand.support.Percent;
import dev.errand.support.Quote;
import dev.errand.transport.Response;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

    /** The strings and numbers at the top of the text; null when it is no JSON object or array. */
    private static @Nullable Map<String, String> json(String text) {
        Object reply;
        try {
            reply = Json.parse(text);
        } catch (Failure notJson) {
            return null;
        }
        if (!(reply instanceof Map<?, ?> members)) {
            return reply instanceof List ? Map.of() : null;
        }
        return members.entrySet().stream()
                .filter(member -> member.getValue() instanceof String || member.getValue() instanceof Number)
                .collect(toMap(
                        member -> member.getKey().toString(),
                        member -> member.getValue().toString()));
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
        return Quote.of(redaction.apply(text).strip(), QUOTED_CHARACTERS);
    }
}
