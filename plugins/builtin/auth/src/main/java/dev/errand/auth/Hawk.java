package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Fields;
import java.time.Clock;
import java.util.Base64;
import java.util.Locale;
import java.util.function.Supplier;

/** The Hawk {@code Authorization} header, version 1. */
final class Hawk implements AuthScheme {
    private final Clock clock;
    private final Supplier<String> nonces;

    Hawk(Clock clock, Supplier<String> nonces) {
        this.clock = clock;
        this.nonces = nonces;
    }

    @Override
    public HttpRequest redirected(Context context) {
        return authorize(context);
    }

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        HttpRequest request = context.request();
        String id = Credentials.required(fields.text("id"), "Hawk needs an id.");
        String key = Credentials.required(Credentials.secret(context, "key"), "Hawk needs a key.");
        Hash hash = Credentials.choice(fields, "algorithm", AuthKeys.HAWK_ALGORITHMS)
                        .equals("sha1")
                ? Hash.SHA1
                : Hash.SHA256;
        String timestamp = Credentials.timestamp(fields, clock);
        String nonce = Credentials.nonce(fields, nonces);
        String payload = fields.flag("includePayloadHash", false) ? payloadHash(hash, request) : "";
        String ext = fields.text("ext");
        String app = fields.text("app");
        String dlg = app.isEmpty() ? "" : fields.text("dlg");

        String signed = lines(
                        "hawk.1.header",
                        timestamp,
                        nonce,
                        request.method().toUpperCase(Locale.ROOT),
                        request.url().target())
                + hostAndPort(request)
                + lines(payload, ext.replace("\\", "\\\\").replace("\n", "\\n"))
                + (app.isEmpty() ? "" : lines(app, dlg));
        String mac = Base64.getEncoder().encodeToString(hash.hmac(key.getBytes(UTF_8), signed));
        return Credentials.withToken(
                context,
                "Hawk",
                "id=" + Credentials.quoted(id) + attribute("ts", timestamp) + attribute("nonce", nonce)
                        + attribute("hash", payload) + attribute("ext", ext) + attribute("mac", mac)
                        + attribute("app", app) + attribute("dlg", dlg));
    }

    private static String payloadHash(Hash hash, HttpRequest request) {
        byte[] head = lines("hawk.1.payload", Credentials.mediaType(request)).getBytes(UTF_8);
        return Base64.getEncoder().encodeToString(hash.of(head, request.body(), new byte[] {'\n'}));
    }

    private static String hostAndPort(HttpRequest request) {
        String authority = Credentials.authority(request).toLowerCase(Locale.ROOT);
        int colon = authority.lastIndexOf(':');
        return colon > authority.lastIndexOf(']')
                ? lines(authority.substring(0, colon), authority.substring(colon + 1))
                : lines(authority, request.url().isSecure() ? "443" : "80");
    }

    private static String lines(String... lines) {
        return String.join("\n", lines) + "\n";
    }

    private static String attribute(String name, String value) {
        return value.isEmpty() ? "" : ", " + name + "=" + Credentials.quoted(value);
    }
}
