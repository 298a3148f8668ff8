package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.support.JsonTrees;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Puts a collection's auth in a workspace's terms. */
final class CollectionAuth {
    /** For each of Postman's types: a workspace's, then the parameters, as {@code theirs>ours=default}. */
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("basic", "basic username password"),
            Map.entry("bearer", "bearer token"),
            Map.entry("apikey", "apiKey key value"),
            Map.entry("digest", "digest username password"),
            Map.entry("ntlm", "ntlm username password domain workstation"),
            Map.entry("awsv4", "awsSigV4 accessKey secretKey sessionToken region=us-east-1 service=execute-api"),
            Map.entry("hawk", "hawk authId>id authKey>key algorithm extraData>ext app delegation>dlg"),
            Map.entry(
                    "oauth1",
                    "oauth1 consumerKey consumerSecret token tokenSecret signatureMethod privateKey callback verifier realm"),
            Map.entry("jwt", "jwt algorithm payload header queryParamKey>queryParam"),
            Map.entry(
                    "edgegrid",
                    "akamaiEdgeGrid clientToken clientSecret accessToken headersToSign maxBodySize>maxBody"),
            Map.entry(
                    "asap",
                    "asap iss>issuer aud>audience kid>keyId sub>subject alg>algorithm exp>expiresIn privateKey claims"));

    private CollectionAuth() {}

    static void addTo(Draft draft, Item item, Node saved) {
        if (saved.get("type").isPresent()) {
            item.fields.set("auth", convert(saved, message -> draft.note(item, message)));
        }
    }

    /**
     * What the auth in effect for a request takes the place of in a collection; empty for nothing.
     *
     * @param parameter of the query
     */
    record Replaced(String header, String parameter) {}

    static Replaced replacedIn(Request request) {
        Node saved = Stream.concat(request.parents().stream().map(Level::fields), Stream.of(request.fields()))
                .map(fields -> fields.get("auth"))
                .reduce(Node.MISSING, (outer, inner) -> inner.get("type").isPresent() ? inner : outer);
        ObjectNode auth = convert(saved, message -> {});
        String type = auth.path("type").asString();
        if (type.equals("none")) {
            return new Replaced("", "");
        }
        if (saved.get("type").text().equals("oauth2")) {
            return new Replaced("Authorization", "access_token");
        }
        String key = type.equals("apiKey") ? auth.path("key").asString("") : "";
        return auth.has("location")
                ? new Replaced("", key)
                : new Replaced(type.equals("apiKey") ? key : "Authorization", "");
    }

    private static ObjectNode convert(Node saved, Consumer<String> notes) {
        ObjectNode auth = JsonNodeFactory.instance.objectNode().put("type", "none");
        String type = saved.get("type").text();
        if (type.equals("oauth2")) {
            return oauth2(saved, auth, notes);
        }
        String table = TYPES.get(type);
        if (table == null || (type.equals("bearer") && saved.get("token").text().isEmpty())) {
            if (!type.matches("|noauth|none|inherit|bearer")) {
                notes.accept("The auth type " + type + " is left out");
            }
            return auth;
        }
        List<String> words = List.of(table.split(" ", -1));
        auth.put("type", words.get(0));
        for (String word : words.subList(1, words.size())) {
            String[] withDefault = word.split("=", 2);
            String[] names = withDefault[0].split(">", 2);
            String value = text(saved.get(names[0]));
            if (!value.isEmpty() || withDefault.length > 1) {
                auth.put(names[names.length - 1], value.isEmpty() ? withDefault[1] : value);
            }
        }
        addChoices(saved, auth, notes);
        return auth;
    }

    private static void addChoices(Node saved, ObjectNode auth, Consumer<String> notes) {
        boolean inQuery = switch (saved.get("type").text()) {
            case "apikey" -> saved.get("in").text().equals("query");
            case "awsv4" -> isOn(saved.get("addAuthDataToQuery"));
            case "oauth1" -> {
                auth.put("includeVersion", isOn(saved.get("version")));
                if (!isOn(saved.get("addParamsToHeader"))) {
                    notes.accept("OAuth 1.0 now signs in the query, also when the body is a form");
                }
                yield !isOn(saved.get("addParamsToHeader"));
            }
            case "jwt" -> {
                boolean shared = auth.path("algorithm").asString("HS").startsWith("HS");
                auth.put("secret", saved.get(shared ? "secret" : "privateKey").text());
                if (shared && isOn(saved.get("isSecretBase64Encoded"))) {
                    auth.put("secretBase64", true);
                }
                prefix(saved, auth);
                notes.accept("A JWT's header now has typ: JWT unless it says otherwise");
                yield saved.get("addTokenTo").text().equals("queryParam");
            }
            case "asap" -> {
                notes.accept("ASAP's own fields now beat its claims, and a token lasts an hour at most");
                yield false;
            }
            default -> false;
        };
        if (inQuery) {
            auth.put("location", "query");
        }
        Stream.of("includeBodyHash", "includePayloadHash")
                .filter(flag -> isOn(saved.get(flag)))
                .forEach(flag -> auth.put(flag, true));
        if (isOn(saved.get("nonce")) || isOn(saved.get("timestamp")) || isOn(saved.get("baseURL"))) {
            notes.accept("The auth's saved nonce, timestamp or base URL is left out");
        }
    }

    /** A collection's run sends the saved token, and never asks for one. */
    private static ObjectNode oauth2(Node saved, ObjectNode auth, Consumer<String> notes) {
        String token = saved.get("accessToken").text();
        if (token.isEmpty()) {
            notes.accept(
                    "OAuth 2.0 has no saved token, so none is sent, as before. The auth type oauth2 can fetch one");
            return auth;
        }
        if (saved.get("addTokenTo").text().equals("queryParams")) {
            return auth.put("type", "apiKey")
                    .put("key", "access_token")
                    .put("value", token)
                    .put("location", "query");
        }
        prefix(saved, auth.put("type", "bearer").put("token", token));
        return auth;
    }

    private static void prefix(Node saved, ObjectNode auth) {
        Node prefix = saved.get("headerPrefix");
        if (prefix.isPresent() && !prefix.text().strip().equals("Bearer")) {
            auth.put("prefix", prefix.text().strip());
        }
    }

    static boolean isOn(Node flag) {
        return !flag.text().isEmpty()
                && (flag.type() == Node.Type.TEXT || !flag.text().matches("false|0"));
    }

    private static String text(Node value) {
        return switch (value.type()) {
            case MAP -> json(value).toString();
            case LIST -> value.items().stream().map(Node::text).collect(joining(","));
            default -> value.text();
        };
    }

    private static JsonNode json(Node node) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (node.type()) {
            case MAP -> {
                ObjectNode map = nodes.objectNode();
                node.entries().forEach((key, value) -> map.set(key, json(value)));
                yield map;
            }
            case LIST ->
                nodes.arrayNode()
                        .addAll(node.items().stream().map(CollectionAuth::json).toList());
            case TEXT -> nodes.stringNode(node.text());
            case NUMBER, BOOLEAN -> JsonTrees.parse(node.text().getBytes(UTF_8));
            case NULL, MISSING -> nodes.nullNode();
        };
    }
}
