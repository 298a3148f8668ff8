package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.Json;
import dev.errand.support.Percent;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON Web Token, signed for each send with exactly the claims that the user wrote. */
final class Jwt implements AuthScheme {

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        String algorithm = Credentials.choice(fields, "algorithm", AuthKeys.JWT_ALGORITHMS);
        Map<Object, Object> header = new LinkedHashMap<>();
        header.put("alg", algorithm);
        header.put("typ", "JWT");
        header.putAll(object(fields, "header"));
        header.put("alg", algorithm);
        header.remove("typ", Json.NULL);
        Map<Object, Object> payload = object(fields, "payload");
        String token = token(
                algorithm, header, payload, Credentials.secret(context, "secret"), fields.flag("secretBase64", false));
        if (!Credentials.inQuery(fields)) {
            return Credentials.withToken(context, fields.text("prefix", "Bearer"), token);
        }
        String name = fields.text("queryParam").strip();
        String pair = Percent.form(name.isEmpty() ? "token" : name) + "=" + Credentials.conceal(context, token);
        return Credentials.withSignedQuery(context.request(), pair);
    }

    static String token(String algorithm, Map<?, ?> header, Map<?, ?> payload, String secret, boolean isBase64) {
        String content = base64(Json.write(header).getBytes(UTF_8)) + "."
                + base64(Json.write(payload).getBytes(UTF_8));
        return content + "." + base64(sign(algorithm, secret, isBase64, content));
    }

    static Map<Object, Object> object(Fields fields, String key) {
        String text = fields.text(key);
        Object value;
        try {
            value = Json.parse(text.isBlank() ? "{}" : text);
        } catch (Failure e) {
            throw new Failure(
                    "The JWT " + key + " isn't valid JSON: "
                            + e.getMessage()
                                    .replace("it is not JSON", "syntax error")
                                    .replace(" column", ", column"),
                    e);
        }
        if (value instanceof Map<?, ?> members) {
            return new LinkedHashMap<>(members);
        }
        throw new Failure("The JWT " + key + " must be a JSON object.");
    }

    private static byte[] sign(String algorithm, String secret, boolean isBase64, String content) {
        Hash hash = Hash.valueOf("SHA" + algorithm.substring(2));
        return switch (algorithm.substring(0, 2)) {
            case "RS" -> new SigningKey(algorithm, secret).rsa(hash, content);
            case "PS" -> new SigningKey(algorithm, secret).rsaPss(hash, content);
            case "ES" -> new SigningKey(algorithm, secret).ecdsa(hash, content);
            default -> hash.hmac(sharedKey(secret, isBase64), content);
        };
    }

    private static byte[] sharedKey(String secret, boolean isBase64) {
        byte[] key;
        try {
            key = isBase64
                    ? Base64.getDecoder()
                            .decode(secret.replaceAll("\\s", "")
                                    .replace('-', '+')
                                    .replace('_', '/'))
                    : secret.getBytes(UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Failure("The JWT secret isn't valid Base64, though secretBase64 is true.");
        }
        if (key.length == 0) {
            throw new Failure("The JWT secret is empty.");
        }
        return key;
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
