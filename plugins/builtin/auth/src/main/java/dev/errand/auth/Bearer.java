package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Fields;

/** A token that the user already has. */
final class Bearer implements AuthScheme {
    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        return Credentials.withToken(context, fields.text("prefix", "Bearer"), fields.text("token"));
    }
}
