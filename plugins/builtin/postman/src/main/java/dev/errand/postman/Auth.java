package dev.errand.postman;

import dev.errand.http.AuthScheme;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.support.Json;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Translates the auth in effect for a request into the fields of an {@link AuthScheme}. Unlike a workspace's, it
 * replaces a saved header or query entry, and does nothing when its essential parameter is empty.
 */
final class Auth {
    static final String HEADER = "Authorization";

    private static final List<String> NONE = List.of("", "noauth", "none", "inherit");
    private static final Map<String, String> RENAMED =
            Map.of("apikey", "apiKey", "awsv4", "awsSigV4", "edgegrid", "akamaiEdgeGrid");

    private final Draft draft;
    private final AuthParameters saved;
    private final Shape fields;

    Auth(Draft draft) {
        this.draft = draft;
        saved = new AuthParameters(draft);
        fields = new Shape(saved.node);
    }

    /** Clears the draft of what the auth replaces. Null when no credentials are to be sent. */
    @Nullable
    Fields translate() {
        String type = saved.node.get("type").text();
        Host host = draft.send.host();
        if (!isKnown(type, host)) {
            throw new Failure(unsupported(saved.node));
        }
        if (type.equals("inherit")) {
            saved.warn("The auth type 'inherit' sends no credentials, as in newman", "remove 'auth' to inherit it");
        }
        boolean ofPlugin =
                RENAMED.containsKey(type) && host.names(AuthScheme.class).contains(type);
        fields.text("type", ofPlugin ? type : RENAMED.getOrDefault(type, type));
        if (NONE.contains(type) || !(ofPlugin ? asSaved() : fill(type))) {
            return null;
        }
        Node translated = fields.build();
        boolean inQuery = translated.get("location").text().equals("query");
        if (!type.equals("apikey") && !(type.equals("jwt") && inQuery)) {
            draft.headers = draft.headers.without(HEADER);
        }
        return Fields.verbatim(translated);
    }

    private boolean fill(String type) {
        return switch (type) {
            case "basic" -> copy("username", "password");
            case "bearer" -> bearer(saved.text("token"), "Bearer");
            case "apikey" ->
                apiKey(saved.text("key"), saved.text("value"), saved.text("in").equals("query"));
            case "oauth2" -> oauth2();
            case "digest" -> digest();
            case "ntlm" -> ntlm();
            case "oauth1", "awsv4", "hawk", "jwt", "edgegrid", "asap" ->
                new Signatures(draft, saved, fields).fill(type);
            default -> asSaved();
        };
    }

    /** Reports each auth type in the collection that would fail its requests. */
    static void check(Item item, Host host) {
        Node auth = item.fields().get("auth");
        if (!isKnown(auth.get("type").text(), host)) {
            host.warn(unsupported(auth));
        }
        if (item.children() != null) {
            item.children().forEach(child -> check(child, host));
        }
    }

    private static boolean isKnown(String type, Host host) {
        return NONE.contains(type) || host.names(AuthScheme.class).contains(RENAMED.getOrDefault(type, type));
    }

    private static Problem unsupported(Node auth) {
        return new Problem(
                auth.get("type").position(),
                "The auth type '" + auth.get("type").text() + "' is not supported",
                "load a plugin that provides it, or set the header in a pre-request script");
    }

    /** A plugin's own type gets its parameters under their own names. */
    private boolean asSaved() {
        return copy(saved.node.entries().keySet().toArray(String[]::new));
    }

    private boolean copy(String... keys) {
        saved.copyTo(fields, keys);
        return true;
    }

    private boolean bearer(String token, String prefix) {
        fields.text("type", "bearer").text("token", token).text("prefix", prefix);
        return !token.isEmpty();
    }

    private boolean apiKey(String key, String value, boolean inQuery) {
        if (key.isEmpty()) {
            return false;
        }
        if (inQuery) {
            draft.address.removeParameter(key);
        } else {
            draft.headers = draft.headers.without(key);
        }
        fields.text("type", "apiKey")
                .text("key", key)
                .text("value", value)
                .text("location", inQuery ? "query" : "header")
                .text("escaped", draft.behavior.is("disableUrlEncoding") ? "&#" : "&" + Address.ESCAPED_IN_QUERY);
        return true;
    }

    /** newman never asks for a token; it sends the one that is saved. */
    private boolean oauth2() {
        String token = saved.text("accessToken");
        if (token.isEmpty() || saved.text("tokenType").equalsIgnoreCase("mac")) {
            saved.warn(
                    "OAuth 2.0 has no saved bearer token, so requests go without one, as in newman",
                    "fetch it in a script and put its variable in 'accessToken'");
            return false;
        }
        draft.headers = draft.headers.without(HEADER);
        draft.address.removeParameter("access_token");
        return switch (saved.text("addTokenTo", "header")) {
            case "queryParams" -> apiKey("access_token", token, true);
            case "header" -> bearer(token, saved.prefix());
            default -> false;
        };
    }

    private boolean digest() {
        boolean known = !saved.text("realm").isEmpty() && !saved.text("nonce").isEmpty();
        boolean retries = !saved.is("disableRetryRequest");
        StringJoiner challenge = new StringJoiner(", ", "Digest ", "");
        for (String key : List.of("realm", "nonce", "algorithm", "qop", "opaque")) {
            String value = saved.text(key);
            if (!value.isEmpty()) {
                challenge.add(key + "=" + Json.write(value));
            }
        }
        fields.optional("challenge", known ? challenge.toString() : "").flag("answerChallenges", retries);
        return !saved.text("username").isEmpty() && (known || retries) && copy("username", "password");
    }

    private boolean ntlm() {
        String user = saved.text("username");
        saved.copyTo(fields, "username", "password", "domain", "workstation");
        String[] principal = user.split("@", -1);
        if (saved.text("domain").isEmpty() && principal.length == 2 && !user.contains("\\")) {
            fields.text("username", principal[0]).text("domain", principal[1]);
        }
        fields.flag("waitForOffer", true);
        return !saved.is("disableRetryRequest") && (!user.isEmpty() || saved.lacks("NTLM lacks its user name"));
    }
}
