package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The auth in effect for one request. Unlike a workspace's, it replaces a saved header or query entry, and does nothing
 * when its essential parameter is empty.
 */
final class Auth {
    static final String HEADER = "Authorization";

    private static final List<String> TYPES =
            List.of("basic", "bearer", "apikey", "oauth2", "digest", "oauth1", "awsv4", "hawk", "jwt");

    private final Draft draft;
    private final Node saved;

    Auth(Draft draft) {
        this.draft = draft;
        Node found = Node.MISSING;
        for (Fields level : draft.send.levels()) {
            found = level.node().get("auth").get("type").isPresent()
                    ? level.node().get("auth")
                    : found;
        }
        saved = found;
    }

    /** Puts plain credentials into the draft, and returns the step that signs the finished request. */
    UnaryOperator<HttpRequest> apply() {
        String type = saved.get("type").text();
        switch (type) {
            case "", "noauth", "none" -> {}
            case "inherit" ->
                warn("The auth type 'inherit' sends no credentials, as in newman", "remove 'auth' to inherit it");
            case "basic" -> basic(text("username") + ":" + secret("password"));
            case "bearer" -> bearer();
            case "apikey" -> apiKey();
            case "oauth2" -> oauth2();
            case "digest", "oauth1", "awsv4", "hawk", "jwt" -> {
                return new Signatures(draft, this).prepare(type);
            }
            default -> throw new Failure(unsupported(saved));
        }
        String inUrl = draft.address.credentials();
        if (inUrl != null && !draft.headers.has(HEADER)) {
            basic(inUrl);
        }
        return UnaryOperator.identity();
    }

    /** Reports each auth type in the collection that would fail its requests. */
    static void check(Item item, Consumer<Problem> problems) {
        Node auth = item.fields().get("auth");
        String type = auth.get("type").text();
        if (!TYPES.contains(type) && !List.of("", "noauth", "none", "inherit").contains(type)) {
            problems.accept(unsupported(auth));
        }
        if (item.children() != null) {
            item.children().forEach(child -> check(child, problems));
        }
    }

    private static Problem unsupported(Node auth) {
        return new Problem(
                auth.get("type").position(),
                "The auth type '" + auth.get("type").text() + "' is not supported",
                "use one of " + String.join(", ", TYPES) + ", or set the header in a pre-request script");
    }

    private void basic(String credentials) {
        String encoded = Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8));
        draft.send.conceal(encoded);
        draft.setHeader(HEADER, "Basic " + encoded);
    }

    private void bearer() {
        String token = secret("token");
        if (!token.isEmpty()) {
            draft.setHeader(HEADER, "Bearer " + token);
        }
    }

    private void apiKey() {
        String key = text("key");
        String value = secret("value");
        if (text("in").equals("query") && !(key + value).isEmpty()) {
            draft.address.setParameter(key, value);
        } else if (!key.isEmpty()) {
            draft.setHeader(key, value);
        }
    }

    /** newman never asks for a token; it sends the one that is saved. */
    private void oauth2() {
        String token = secret("accessToken");
        if (token.isEmpty() || text("tokenType").equalsIgnoreCase("mac")) {
            warn(
                    "OAuth 2.0 has no saved bearer token, so requests go without one, as in newman",
                    "fetch it in a script and put its variable in 'accessToken'");
            return;
        }
        draft.headers = draft.headers.without(HEADER);
        draft.address.removeParameter("access_token");
        String place = text("addTokenTo", "header");
        if (place.equals("queryParams")) {
            draft.address.setParameter("access_token", token);
        } else if (place.equals("header")) {
            String prefix = prefix().strip();
            draft.setHeader(HEADER, prefix.isEmpty() ? token : prefix + " " + token);
        }
    }

    String prefix() {
        return saved.get("headerPrefix").isPresent() ? text("headerPrefix") : "Bearer";
    }

    /** A parameter with its variables substituted; a map or a list as JSON. */
    String text(String key) {
        Node value = saved.get(key);
        boolean structured = value.type() == Node.Type.MAP || value.type() == Node.Type.LIST;
        return draft.send.expand(structured ? Js.json(value) : Js.orEmpty(value));
    }

    String text(String key, String empty) {
        String text = text(key);
        return text.isEmpty() ? empty : text;
    }

    String secret(String key) {
        String text = text(key);
        if (!text.isEmpty()) {
            draft.send.conceal(text);
        }
        return text;
    }

    boolean is(String key) {
        return Js.truthy(saved.get(key));
    }

    void warn(String message, String hint) {
        draft.warn(new Problem(saved.position(), message, hint));
    }
}
