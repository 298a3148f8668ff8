package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import java.util.Base64;

/** RFC 7617, sent without waiting for a challenge. */
final class Basic implements AuthScheme {
    @Override
    public HttpRequest authorize(Context context) {
        String token = encode(context.fields().text("username"), Credentials.secret(context, "password"));
        return Credentials.withToken(context, "Basic", token);
    }

    static String encode(String user, String password) {
        return Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }
}
