package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Fields;
import dev.errand.support.Percent;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** RFC 5849, with the body hash extension. */
final class OAuth1 implements AuthScheme {
    private static final String FORM = "application/x-www-form-urlencoded";

    private final Clock clock;
    private final Supplier<String> nonces;

    OAuth1(Clock clock, Supplier<String> nonces) {
        this.clock = clock;
        this.nonces = nonces;
    }

    @Override
    public @Nullable HttpRequest redirected(Context context) {
        return Credentials.inQuery(context.fields()) ? null : authorize(context);
    }

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        HttpRequest request = context.request();
        String method = Credentials.choice(fields, "signatureMethod", AuthKeys.SIGNATURE_METHODS);
        List<Pair> parameters = parameters(context, method);
        String signature = Percent.strict(sign(context, method, baseString(request, parameters)));
        parameters.add(new Pair("oauth_signature", Credentials.conceal(context, signature)));
        if (fields.flag("inForm", false)) {
            String form = new String(request.body(), UTF_8);
            return request.toBuilder()
                    .headers(request.headers().withDefault("Content-Type", FORM))
                    .body(((form.isEmpty() ? "" : form + "&") + Pair.sorted(parameters)).getBytes(UTF_8))
                    .build();
        }
        if (Credentials.inQuery(fields)) {
            return Credentials.withSignedQuery(request, Pair.sorted(parameters));
        }
        StringJoiner header = new StringJoiner(", ");
        String realm = fields.text("realm");
        if (!realm.isEmpty()) {
            header.add("realm=" + Credentials.quoted(realm));
        }
        parameters.forEach(pair -> header.add(pair.name() + "=" + Credentials.quoted(pair.value())));
        return Credentials.withToken(context, "OAuth", header.toString());
    }

    private List<Pair> parameters(Context context, String method) {
        Fields fields = context.fields();
        String consumer = Credentials.required(fields.text("consumerKey"), "OAuth 1.0 needs a consumer key.");
        boolean hashed = fields.flag("includeBodyHash", false) && !isForm(context.request());
        List<Pair> parameters = new ArrayList<>(List.of(
                Pair.of("oauth_consumer_key", consumer),
                Pair.of("oauth_token", Credentials.secret(context, "token")),
                Pair.of("oauth_signature_method", method),
                Pair.of("oauth_timestamp", Credentials.timestamp(fields, clock)),
                Pair.of("oauth_nonce", Credentials.nonce(fields, nonces)),
                Pair.of("oauth_version", fields.flag("includeVersion", true) ? "1.0" : ""),
                Pair.of(
                        "oauth_body_hash",
                        hashed ? base64(hash(method).of(context.request().body())) : ""),
                Pair.of("oauth_callback", fields.text("callback")),
                Pair.of("oauth_verifier", fields.text("verifier"))));
        parameters.removeIf(pair -> pair.value().isEmpty());
        return parameters;
    }

    private static String baseString(HttpRequest request, List<Pair> parameters) {
        List<Pair> all = new ArrayList<>(parameters);
        all.addAll(Pair.parse(request.url().query()));
        if (isForm(request)) {
            all.addAll(Pair.parse(new String(request.body(), UTF_8)));
        }
        String authority = Credentials.authority(request).toLowerCase(Locale.ROOT);
        String uri = request.url().scheme() + "://" + authority + request.url().path();
        return Percent.strict(request.method().toUpperCase(Locale.ROOT)) + "&" + Percent.strict(uri) + "&"
                + Percent.strict(Pair.sorted(all));
    }

    private static String sign(Context context, String method, String baseString) {
        if (method.startsWith("RSA")) {
            return base64(
                    new SigningKey(method, Credentials.secret(context, "privateKey")).rsa(hash(method), baseString));
        }
        String key = Percent.strict(Credentials.secret(context, "consumerSecret")) + "&"
                + Percent.strict(Credentials.secret(context, "tokenSecret"));
        return method.equals("PLAINTEXT") ? key : base64(hash(method).hmac(key.getBytes(UTF_8), baseString));
    }

    private static Hash hash(String method) {
        return method.equals("PLAINTEXT") ? Hash.SHA1 : Hash.valueOf(method.substring(method.indexOf('-') + 1));
    }

    private static boolean isForm(HttpRequest request) {
        return Credentials.mediaType(request).equals(FORM);
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
