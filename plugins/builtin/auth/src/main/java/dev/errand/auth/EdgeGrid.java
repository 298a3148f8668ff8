package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Fields;
import java.time.Clock;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.UUID;

/** Akamai's EdgeGrid signature, {@code EG1-HMAC-SHA256}. */
final class EdgeGrid implements AuthScheme {
    private static final int USUAL_MAX_BODY = 131_072;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HH:mm:ssZ", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Clock clock;

    EdgeGrid(Clock clock) {
        this.clock = clock;
    }

    @Override
    public HttpRequest redirected(Context context) {
        return authorize(context);
    }

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        HttpRequest request = context.request();
        String given = fields.text("timestamp").strip();
        String time = given.isEmpty() ? TIME.format(clock.instant()) : given;
        String attributes = "client_token=" + needed(context, "clientToken", "a client token")
                + ";access_token=" + needed(context, "accessToken", "an access token")
                + ";timestamp=" + time
                + ";nonce=" + Credentials.nonce(fields, () -> UUID.randomUUID().toString()) + ";";
        String host = fields.text("signedHost");
        String signed = String.join(
                "\t",
                request.method().toUpperCase(Locale.ROOT),
                request.url().scheme(),
                host.isEmpty() ? Credentials.authority(request) : host,
                request.url().target(),
                headers(request, Credentials.commaList(fields, "headersToSign")),
                bodyHash(request, Credentials.number(fields, "maxBody", USUAL_MAX_BODY, Integer.MAX_VALUE)),
                "EG1-HMAC-SHA256 " + attributes);
        String key = mac(needed(context, "clientSecret", "a client secret"), time);
        return Credentials.withToken(context, "EG1-HMAC-SHA256", attributes + "signature=" + mac(key, signed));
    }

    private static String headers(HttpRequest request, List<String> names) {
        StringJoiner lines = new StringJoiner("\t");
        for (String name : names) {
            String value = requireNonNullElse(request.headers().first(name), "");
            if (!value.isEmpty()) {
                lines.add(name.toLowerCase(Locale.ROOT) + ":" + value.strip().replaceAll("\\s+", " "));
            }
        }
        return lines.toString();
    }

    private static String bodyHash(HttpRequest request, int most) {
        byte[] body = request.body();
        if (!request.method().equalsIgnoreCase("POST") || body.length == 0) {
            return "";
        }
        return Base64.getEncoder().encodeToString(Hash.SHA256.of(Arrays.copyOf(body, Math.min(body.length, most))));
    }

    private static String mac(String key, String text) {
        return Base64.getEncoder().encodeToString(Hash.SHA256.hmac(key.getBytes(UTF_8), text));
    }

    private static String needed(Context context, String key, String what) {
        return Credentials.required(Credentials.secret(context, key), "EdgeGrid needs " + what + ".")
                .strip();
    }
}
