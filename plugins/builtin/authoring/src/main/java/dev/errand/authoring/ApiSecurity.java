package dev.errand.authoring;

import static java.util.stream.Collectors.joining;

import dev.errand.contract.ApiDocument;
import dev.errand.contract.Operation;
import dev.errand.jsonschema.Spot;
import dev.errand.support.Percent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns a document's security requirements into {@code auth}. Of several alternatives it takes the handiest. */
final class ApiSecurity {
    /** Best first. */
    private enum Kind {
        BEARER,
        AUTHORIZATION_KEY,
        OAUTH,
        HEADER_KEY,
        BASIC,
        DIGEST,
        COOKIE_KEY,
        QUERY_KEY,
        UNSUPPORTED
    }

    private record Scheme(String name, Kind kind, JsonNode node, JsonNode scopes) {}

    /** Swagger 2 has no bearer scheme, so documents describe one as a key, and name its prefix in words. */
    private static final Pattern PREFIX = Pattern.compile(
            "\\b((?i:Bearer))\\b|(?i:prepend|prefix)\\w* (?:with|by) (?:the word )?[\"'`](\\w+) ?[\"'`]");

    private final Draft draft;
    private final ApiDocument document;
    private final String base;

    ApiSecurity(Draft draft, ApiDocument document, String base) {
        this.draft = draft;
        this.document = document;
        this.base = base;
    }

    /** Gives a folder the document's own auth. */
    void addTo(Item folder) {
        List<Scheme> schemes = chosen(document.top().node().path("security"));
        if (!schemes.isEmpty()) {
            setAuth(folder, schemes.get(0));
        }
    }

    /** Gives a request what it does not inherit from such a folder. */
    void addTo(Item request, Operation operation) {
        List<Scheme> usual = chosen(document.top().node().path("security"));
        JsonNode own = operation.spot().node().path("security");
        List<Scheme> schemes = own.isArray() ? chosen(own) : usual;
        if (schemes.isEmpty() && own.isArray() && (!usual.isEmpty() || draft.target.handsDown("auth"))) {
            request.fields.putObject("auth").put("type", "none");
        } else if (!schemes.isEmpty() && (usual.isEmpty() || !usual.get(0).equals(schemes.get(0)))) {
            setAuth(request, schemes.get(0));
        }
        for (Scheme scheme : schemes) {
            if (scheme.kind() == Kind.COOKIE_KEY) {
                addCookie(request, field(scheme), draft.variables.secret(field(scheme), ""));
            } else if (!scheme.equals(schemes.get(0))) {
                addSecond(request, scheme);
            }
        }
    }

    private void addSecond(Item request, Scheme scheme) {
        switch (scheme.kind()) {
            case HEADER_KEY, AUTHORIZATION_KEY -> request.addRow("headers", field(scheme), secret(field(scheme)));
            case QUERY_KEY ->
                request.fields.put(
                        "url",
                        Urls.withQuery(
                                request.fields.path("url").asString(),
                                Percent.strict(field(scheme)) + "=" + secret(field(scheme))));
            default -> unsupported(request, scheme);
        }
    }

    static void addCookie(Item request, String name, String variable) {
        String cookie = name + "=" + VariableNames.reference(variable);
        for (JsonNode row : request.fields.path("headers")) {
            if (row.path("key").asString().equals("Cookie")) {
                ((ObjectNode) row).put("value", row.path("value").asString() + "; " + cookie);
                return;
            }
        }
        request.addRow("headers", "Cookie", cookie);
    }

    /** The schemes of one alternative, which all apply; empty when no credentials are asked for. */
    private List<Scheme> chosen(JsonNode alternatives) {
        return alternatives
                .valueStream()
                .map(all -> all.propertyStream()
                        .map(this::scheme)
                        .sorted(Comparator.comparing(Scheme::kind))
                        .toList())
                .filter(schemes -> !schemes.isEmpty())
                .min(Comparator.comparing((List<Scheme> schemes) ->
                        schemes.get(schemes.size() - 1).kind()))
                .orElse(List.of());
    }

    private Scheme scheme(Map.Entry<String, JsonNode> required) {
        Spot all = document.isSwagger()
                ? document.top().get("securityDefinitions")
                : document.top().get("components").get("securitySchemes");
        JsonNode node = document.follow(all.get(required.getKey())).node();
        String type = node.path("type").asString("");
        Kind kind = switch (type.equals("http")
                ? node.path("scheme").asString("").toLowerCase(Locale.ROOT)
                : type + node.path("in").asString("")) {
            case "bearer", "openIdConnect" -> Kind.BEARER;
            case "oauth2" -> Kind.OAUTH;
            case "basic" -> Kind.BASIC;
            case "digest" -> Kind.DIGEST;
            case "apiKeyheader" ->
                node.path("name").asString("").equalsIgnoreCase("Authorization")
                        ? Kind.AUTHORIZATION_KEY
                        : Kind.HEADER_KEY;
            case "apiKeycookie" -> Kind.COOKIE_KEY;
            case "apiKeyquery" -> Kind.QUERY_KEY;
            default -> Kind.UNSUPPORTED;
        };
        return new Scheme(required.getKey(), kind, node, required.getValue());
    }

    private void setAuth(Item item, Scheme scheme) {
        ObjectNode auth = item.fields.putObject("auth").put("type", "none");
        switch (scheme.kind()) {
            case BEARER -> bearer(auth);
            case AUTHORIZATION_KEY -> {
                Matcher prefix =
                        PREFIX.matcher(scheme.node().path("description").asString(""));
                boolean found = prefix.find();
                bearer(auth);
                if (!found || prefix.group(1) == null) {
                    auth.put("prefix", found ? prefix.group(2) : "");
                }
                draft.note("The token is sent as Authorization: "
                        + (auth.path("prefix").asString("Bearer") + " "
                                        + auth.path("token").asString())
                                .strip());
            }
            case OAUTH -> oauth(auth, scheme);
            case BASIC, DIGEST -> login(auth.put("type", scheme.kind().name().toLowerCase(Locale.ROOT)));
            case HEADER_KEY -> key(auth, scheme);
            case QUERY_KEY -> key(auth, scheme).put("location", "query");
            case COOKIE_KEY -> {}
            case UNSUPPORTED -> unsupported(item, scheme);
        }
    }

    private void oauth(ObjectNode auth, Scheme scheme) {
        JsonNode node = scheme.node();
        String swaggerFlow = node.path("flow").asString("");
        JsonNode client =
                swaggerFlow.equals("application") ? node : node.path("flows").path("clientCredentials");
        JsonNode flow = client.isObject()
                ? client
                : swaggerFlow.equals("password") ? node : node.path("flows").path("password");
        if (!flow.isObject()) {
            bearer(auth);
            draft.note(scheme.name() + " signs in with a browser. Get a token that way, and give it as a secret");
            return;
        }
        String url = flow.path("tokenUrl").asString("");
        auth.put("type", "oauth2")
                .put("tokenUrl", Urls.origin(url).isEmpty() ? base + "/" + url.replaceFirst("^/", "") : url);
        auth.put("clientId", secret("clientId")).put("clientSecret", secret("clientSecret"));
        if (!client.isObject()) {
            login(auth.put("grantType", "password"));
        }
        if (!scheme.scopes().isEmpty()) {
            auth.put(
                    "scope",
                    scheme.scopes()
                            .valueStream()
                            .map(scope -> scope.asString(""))
                            .collect(joining(" ")));
        }
    }

    private void bearer(ObjectNode auth) {
        auth.put("type", "bearer").put("token", secret("token"));
    }

    private void login(ObjectNode auth) {
        auth.put("username", secret("username")).put("password", secret("password"));
    }

    private ObjectNode key(ObjectNode auth, Scheme scheme) {
        return auth.put("type", "apiKey").put("key", field(scheme)).put("value", secret(field(scheme)));
    }

    private void unsupported(Item item, Scheme scheme) {
        draft.note(item, "The security scheme " + scheme.name() + " is left out");
    }

    private static String field(Scheme scheme) {
        return scheme.node().path("name").asString("");
    }

    private String secret(String name) {
        String variable = draft.variables.secret(name, "");
        draft.keySecrets.add(variable);
        return VariableNames.reference(variable);
    }
}
