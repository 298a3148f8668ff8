package dev.errand.authoring;

import dev.errand.contract.MediaType;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** What matters of one entry of a HAR file. */
record HarEntry(
        Instant started, String resourceType, JsonNode request, int status, String mediaType, List<String> cookiesSet) {
    private static final Set<String> SCRIPTED = Set.of("xhr", "fetch", "eventsource");
    private static final Set<String> UNTOLD = Set.of("", "other", "document");
    private static final Pattern STATIC_TYPE =
            Pattern.compile("(image|font|audio|video)/.*|text/css|.*script|.*(wasm|font|manifest).*");
    private static final Pattern STATIC_PATH = Pattern.compile(
            "(?i).*\\.(m?js|css|map|wasm|png|jpe?g|gif|svg|ico|webp|avif|woff2?|ttf|otf|eot|mp[34]|webm|webmanifest|html?)");

    /** Reads the entry that the parser is at. It passes over the response's body, which is most of a file. */
    static HarEntry read(JsonParser json) {
        JsonNode entry = kept(
                json,
                Map.of(
                        "startedDateTime",
                        true,
                        "_resourceType",
                        true,
                        "request",
                        true,
                        "response",
                        Map.of("status", true, "headers", true, "content", Map.of("mimeType", true))));
        JsonNode response = entry.path("response");
        List<String> cookies = values(response, "Set-Cookie")
                .flatMap(String::lines)
                .map(HarEntry::cookieName)
                .toList();
        return new HarEntry(
                instant(entry.path("startedDateTime").asString("")),
                entry.path("_resourceType").asString("").toLowerCase(Locale.ROOT),
                entry.path("request"),
                response.path("status").asInt(0),
                MediaType.parse(response.path("content").path("mimeType").asString(""))
                        .essence(),
                cookies);
    }

    private static JsonNode kept(JsonParser json, Object wanted) {
        if (!(wanted instanceof Map<?, ?> keys) || !json.isExpectedStartObjectToken()) {
            JsonNode whole = json.readValueAsTree();
            return whole == null ? MissingNode.getInstance() : whole;
        }
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            Object inner = keys.get(key);
            if (inner == null) {
                json.skipChildren();
            } else {
                tree.set(key, kept(json, inner));
            }
        }
        return tree;
    }

    private static Instant instant(String text) {
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException untold) {
            return Instant.EPOCH;
        }
    }

    static String cookieName(String cookie) {
        return cookie.split("=", 2)[0].strip();
    }

    static Stream<String> values(JsonNode message, String header) {
        return message.path("headers")
                .valueStream()
                .filter(row -> row.path("name").asString("").equalsIgnoreCase(header))
                .map(row -> row.path("value").asString(""));
    }

    String method() {
        return request.path("method").asString("GET");
    }

    String url() {
        return request.path("url").asString("").split("#", 2)[0];
    }

    /** What it is if it is no API call, in the singular; else null. */
    @Nullable
    String whyNoCall() {
        if (resourceType.equals("websocket") || status == 101 || url().matches("(?s)wss?:.*")) {
            return "WebSocket connection";
        }
        if (resourceType.equals("preflight")
                || (method().equals("OPTIONS")
                        && values(request, "Access-Control-Request-Method")
                                .findAny()
                                .isPresent())) {
            return "preflight";
        }
        if (resourceType.equals("ping") || resourceType.startsWith("csp")) {
            return "beacon";
        }
        boolean scripted = SCRIPTED.contains(resourceType);
        boolean isStatic = STATIC_TYPE.matcher(mediaType).matches()
                || STATIC_PATH.matcher(Urls.path(url())).matches()
                || (!scripted && (mediaType.equals("text/html") || !UNTOLD.contains(resourceType)));
        return !url().matches("(?is)https?://.*") || (method().equals("GET") && isStatic) ? "static file" : null;
    }
}
