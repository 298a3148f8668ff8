package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import java.util.Base64;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A JSON Web Token, signed for each send with exactly the claims that the user wrote. */
final class Jwt implements AuthScheme {
    private final JsonMapper json = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        String algorithm = Credentials.choice(fields, "algorithm", AuthKeys.JWT_ALGORITHMS);
        ObjectNode header = json.createObjectNode().put("alg", algorithm).put("typ", "JWT");
        header.setAll(object(fields, "header"));
        header.put("alg", algorithm);
        if (header.path("typ").isNull()) {
            header.remove("typ");
        }
        String content = base64(json.writeValueAsBytes(header)) + "."
                + base64(json.writeValueAsBytes(object(fields, "payload")));
        String token = content + "." + base64(sign(context, algorithm, content));
        if (!Credentials.inQuery(fields)) {
            return Credentials.withToken(context, fields.text("prefix", "Bearer"), token);
        }
        String name = fields.text("queryParam").strip();
        String pair = Percent.form(name.isEmpty() ? "token" : name) + "=" + Credentials.conceal(context, token);
        return Credentials.withSignedQuery(context.request(), pair);
    }

    private ObjectNode object(Fields fields, String key) {
        String text = fields.text(key);
        try {
            if (json.readTree(text.isBlank() ? "{}" : text) instanceof ObjectNode object) {
                return object;
            }
            throw new Failure("The JWT " + key + " must be a JSON object.");
        } catch (JacksonException e) {
            // The parser's own words quote the text, and a claim may be a secret.
            TokenStreamLocation at = e.getLocation();
            String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new Failure("The JWT " + key + " isn't valid JSON: syntax error" + place);
        }
    }

    private static byte[] sign(Context context, String algorithm, String content) {
        String secret = Credentials.secret(context, "secret");
        Hash hash = Hash.valueOf("SHA" + algorithm.substring(2));
        return switch (algorithm.substring(0, 2)) {
            case "RS" -> new SigningKey(algorithm, secret).rsa(hash, content);
            case "PS" -> new SigningKey(algorithm, secret).rsaPss(hash, content);
            case "ES" -> new SigningKey(algorithm, secret).ecdsa(hash, content);
            default -> hash.hmac(sharedKey(secret, context.fields().flag("secretBase64", false)), content);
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
