package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.Percent;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Atlassian's Service to Service Authentication Protocol: a short-lived JSON Web Token, signed for each send. */
final class Asap implements AuthScheme {
    static final int MAX_SECONDS = 3600;

    private static final List<String> ALGORITHMS = AuthKeys.JWT_ALGORITHMS.stream()
            .filter(name -> !name.startsWith("HS"))
            .toList();
    private static final Pattern DATA_URI =
            Pattern.compile("data:application/pkcs8;kid=([^;]*);base64,(.*)", Pattern.DOTALL);

    private final Clock clock;

    Asap(Clock clock) {
        this.clock = clock;
    }

    /** A server may refuse a token that it has seen. */
    @Override
    public HttpRequest redirected(Context context) {
        return authorize(context);
    }

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        String algorithm = Credentials.choice(fields, "algorithm", ALGORITHMS);
        String keyId = needed(fields.text("keyId"), "a key id (kid)");
        Map<Object, Object> claims = Jwt.object(fields, "claims");
        standardClaims(fields).forEach(fields.flag("preferClaims", false) ? claims::putIfAbsent : claims::put);
        Map<String, String> header = new TreeMap<>(Map.of("alg", algorithm, "kid", keyId));
        String key = pem(Credentials.secret(context, "privateKey"), keyId);
        return Credentials.withToken(context, "Bearer", Jwt.token(algorithm, header, claims, key, false));
    }

    private Map<String, Object> standardClaims(Fields fields) {
        Map<String, Object> claims = new LinkedHashMap<>();
        claims.put("iss", needed(fields.text("issuer"), "an issuer"));
        String subject = fields.text("subject").strip();
        if (!subject.isEmpty()) {
            claims.put("sub", subject);
        }
        List<String> audience = Credentials.commaList(fields, "audience");
        needed(String.join("", audience), "an audience");
        claims.put("aud", audience.size() == 1 ? audience.get(0) : audience);
        long now = clock.instant().getEpochSecond();
        claims.put("iat", now);
        claims.put("exp", now + Credentials.number(fields, "expiresIn", MAX_SECONDS, MAX_SECONDS));
        claims.put("jti", UUID.randomUUID().toString());
        return claims;
    }

    /** Atlassian's tools hand a key out as a data URI, often quoted and percent-encoded. */
    private static String pem(String key, String keyId) {
        String text = Percent.decode(key).replace("\"", "").strip();
        Matcher uri = DATA_URI.matcher(text);
        if (!uri.matches()) {
            return text;
        }
        if (!uri.group(1).equals(keyId)) {
            throw new Failure("The ASAP key's data URI is for another key id.");
        }
        return "-----BEGIN PRIVATE KEY-----" + uri.group(2) + "-----END PRIVATE KEY-----";
    }

    private static String needed(String value, String what) {
        return Credentials.required(value, "ASAP needs " + what + ".").strip();
    }
}
