package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;

/** A type that workspaces may name and errand cannot send. Sending without it would test something else. */
final class Unsupported implements AuthScheme {
    private final String type;

    Unsupported(String type) {
        this.type = type;
    }

    @Override
    public HttpRequest authorize(Context context) {
        throw new Failure("Auth type '" + type + "' is not supported. "
                + "Choose another type, or give the request an Authorization header.");
    }
}
