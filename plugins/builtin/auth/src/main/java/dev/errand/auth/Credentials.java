package dev.errand.auth;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the schemes share: reading their fields, and putting the outcome on the request. */
final class Credentials {
    private Credentials() {}

    /** A field that {@code --verbose} must not show. */
    static String secret(AuthScheme.Context context, String key) {
        return conceal(context, context.fields().text(key));
    }

    static String conceal(AuthScheme.Context context, String credential) {
        if (!credential.isEmpty()) {
            context.send().conceal(credential);
        }
        return credential;
    }

    /** One of the choices, of which the first is the default. */
    static String choice(Fields fields, String key, List<String> choices) {
        String value = fields.text(key).strip();
        if (value.isEmpty()) {
            return choices.get(0);
        }
        if (!choices.contains(value)) {
            String message = "The auth's '" + key + "' must be one of " + String.join(", ", choices);
            throw new Failure(new Problem(fields.node().get(key).position(), message, Spelling.hint(value, choices)));
        }
        return value;
    }

    static String required(String value, String complaint) {
        if (value.isBlank()) {
            throw new Failure(complaint);
        }
        return value;
    }

    static boolean inQuery(Fields fields) {
        return choice(fields, "location", AuthKeys.LOCATIONS).equals("query");
    }

    /** The request with {@code Authorization: prefix token}; a blank prefix leaves the token alone. */
    static HttpRequest withToken(AuthScheme.Context context, String prefix, String token) {
        String value = (prefix.strip() + " " + conceal(context, token.strip())).strip();
        return context.request().withHeader("Authorization", value);
    }

    /** The request with a signature in its query. Whoever has that can use it, so reports keep the unsigned URL. */
    static HttpRequest withSignedQuery(HttpRequest request, String pairs) {
        return request.withQuery(pairs).toBuilder().shownUrl(request.shownUrl()).build();
    }

    /** The {@code Host} that the server will see. */
    static String authority(HttpRequest request) {
        return requireNonNullElse(request.headers().first("Host"), request.url().authority())
                .strip();
    }

    /** The {@code Content-Type} in lower case, without parameters. */
    static String mediaType(HttpRequest request) {
        String type = requireNonNullElse(request.headers().first("Content-Type"), "");
        return type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    /** The given {@code timestamp}, else the clock's, in seconds. */
    static String timestamp(Fields fields, Clock clock) {
        String given = fields.text("timestamp").strip();
        return given.isEmpty() ? Long.toString(clock.instant().getEpochSecond()) : given;
    }

    static String nonce(Fields fields, Supplier<String> nonces) {
        String given = fields.text("nonce");
        return given.isEmpty() ? nonces.get() : given;
    }

    /** An HTTP quoted string. */
    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static List<String> commaList(Fields fields, String key) {
        return Stream.of(fields.text(key).split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** A whole number from 1, which may come from a variable. */
    static int number(Fields fields, String key, int absent, int most) {
        String text = fields.text(key).strip();
        long number = text.isEmpty() ? absent : text.matches("\\d{1,10}") ? Long.parseLong(text) : 0;
        if (number < 1 || number > most) {
            String message = "The auth's '" + key + "' must be a whole number from 1 to " + most;
            throw new Failure(new Problem(fields.node().get(key).position(), message));
        }
        return (int) number;
    }
}
