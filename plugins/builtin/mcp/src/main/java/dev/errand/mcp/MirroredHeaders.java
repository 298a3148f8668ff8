package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Headers;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The parts of a request that revision 2026-07-28 repeats in HTTP headers, for gateways to route by. */
final class MirroredHeaders {
    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");

    private MirroredHeaders() {}

    static Headers ofMessage(JsonNode message) {
        if (!message.has("method")) {
            return Headers.NONE;
        }
        Headers headers = Headers.NONE.plus("Mcp-Method", message.path("method").asString());
        JsonNode params = message.path("params");
        JsonNode name = params.has("uri") ? params.path("uri") : params.path("name");
        return name.isString() ? headers.plus("Mcp-Name", encode(name.asString())) : headers;
    }

    /** The arguments that the tool's schema marks with {@code x-mcp-header}. */
    static Headers ofArguments(JsonNode schema, JsonNode arguments) {
        return collect(schema, arguments, Headers.NONE);
    }

    private static Headers collect(JsonNode schema, JsonNode value, Headers found) {
        Headers headers = found;
        if (schema.has("x-mcp-header") && value.isValueNode() && !value.isNull()) {
            String name = schema.path("x-mcp-header").asString("");
            if (!TOKEN.matcher(name).matches() || headers.has("Mcp-Param-" + name)) {
                throw new Failure("The tool's schema has an invalid or repeated x-mcp-header: '" + name + "'");
            }
            String text = value.canConvertToLong() ? Long.toString(value.longValue()) : value.asString();
            headers = headers.plus("Mcp-Param-" + name, encode(text));
        }
        for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
            headers = collect(property.getValue(), value.path(property.getKey()), headers);
        }
        return headers;
    }

    private static String encode(String value) {
        boolean plain = value.chars().allMatch(c -> c >= ' ' && c <= '~')
                && value.equals(value.strip())
                && !(value.startsWith("=?base64?") && value.endsWith("?="));
        return plain ? value : "=?base64?" + Base64.getEncoder().encodeToString(value.getBytes(UTF_8)) + "?=";
    }
}
