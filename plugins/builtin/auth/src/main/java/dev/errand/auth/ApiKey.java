package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Fields;
import dev.errand.support.Percent;
import java.util.function.UnaryOperator;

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
            Fields fields = context.fields();
            UnaryOperator<String> encode =
                    fields.has("escaped") ? text -> Percent.encode(text, fields.text("escaped")) : Percent::form;
            return request.withQuery(
                    encode.apply(name).replace("=", "%3D") + "=" + Credentials.conceal(context, encode.apply(value)));
        }
        return request.headers().has(name) ? request : request.withHeader(name, value);
    }

    @Override
    public boolean yieldsToHeader() {
        return false;
    }
}
