package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;

/** A named value in a header or in the query. */
final class ApiKey implements AuthScheme {
    @Override
    public HttpRequest authorize(Context context) {
        HttpRequest request = context.request();
        String name = context.fields().text("key").strip();
        if (name.isEmpty()) {
            return request;
        }
        String value = Credentials.secret(context, "value");
        if (Credentials.inQuery(context.fields())) {
            return request.withQuery(Percent.form(name) + "=" + Credentials.conceal(context, Percent.form(value)));
        }
        return request.headers().has(name) ? request : request.withHeader(name, value);
    }

    @Override
    public boolean yieldsToHeader() {
        return false;
    }
}
