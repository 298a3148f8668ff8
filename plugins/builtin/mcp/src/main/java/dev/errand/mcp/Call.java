package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The one JSON-RPC request that an {@code mcp} map describes. */
record Call(String method, ObjectNode params) {
    /** A string, so that it is passed over, or a placeholder outside one. */
    private static final Pattern LEFTOVER = Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\"?)|\\{\\{[^{}]*+}}");

    private static final Pattern TEMPLATE_PART = Pattern.compile("\\{[+#/?&]?([^{}]*+)}");

    static Call of(Fields mcp) {
        return switch (mcp.literal("call", "tool")) {
            case "tool" ->
                new Call(
                        "tools/call",
                        Json.object().put("name", name(mcp, "tool")).set("arguments", arguments(mcp)));
            case "prompt" ->
                new Call(
                        "prompts/get",
                        Json.object().put("name", name(mcp, "prompt")).set("arguments", asTexts(arguments(mcp))));
            case "resource" ->
                new Call(
                        "resources/read",
                        Json.object().put("uri", fill(name(mcp, "resource URI"), asTexts(arguments(mcp)))));
            default ->
                throw new Failure(
                        new Problem(mcp.node().get("call").position(), "'call' must be tool, resource or prompt"));
        };
    }

    private static String name(Fields mcp, String what) {
        String name = mcp.text("name").strip();
        if (name.isEmpty()) {
            throw new Failure("Choose the " + what + " to call");
        }
        return name;
    }

    private static JsonNode arguments(Fields mcp) {
        String text = mcp.text("arguments");
        if (text.isBlank()) {
            return Json.object();
        }
        String filled = LEFTOVER.matcher(text).replaceAll(match -> match.group(1) == null ? "null" : "$1");
        JsonNode arguments = Json.parse(filled.getBytes(UTF_8), "The arguments are not valid JSON");
        if (!arguments.isObject()) {
            throw new Failure("The arguments must be a JSON object, like {\"city\": \"Lisbon\"}");
        }
        return arguments;
    }

    private static ObjectNode asTexts(JsonNode arguments) {
        ObjectNode texts = Json.object();
        arguments.forEachEntry(
                (name, value) -> texts.put(name, value.isString() ? value.asString() : value.toString()));
        return texts;
    }

    private static String fill(String template, ObjectNode texts) {
        return TEMPLATE_PART
                .matcher(template)
                .replaceAll(part -> Matcher.quoteReplacement(
                        texts.has(part.group(1)) ? texts.path(part.group(1)).asString() : part.group()));
    }
}
