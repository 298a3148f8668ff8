package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import dev.errand.report.ConsoleLine;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Send;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The one JSON-RPC request that an {@code mcp} map describes. */
record Call(String method, ObjectNode params) {
    /** A string, so that it is passed over, or a placeholder outside one. */
    private static final Pattern LEFTOVER = Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\"?)|\\{\\{[^{}]*+}}");

    static Call of(Send send) {
        Fields mcp = send.fields().get("mcp");
        return switch (mcp.literal("call", "tool")) {
            case "tool" ->
                new Call(
                        "tools/call",
                        JsonTrees.object().put("name", name(mcp, "tool")).set("arguments", arguments(mcp)));
            case "prompt" ->
                new Call(
                        "prompts/get",
                        JsonTrees.object().put("name", name(mcp, "prompt")).set("arguments", asTexts(arguments(mcp))));
            case "resource" -> new Call("resources/read", JsonTrees.object().put("uri", uri(mcp, send)));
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
            return JsonTrees.object();
        }
        String filled = LEFTOVER.matcher(text).replaceAll(match -> match.group(1) == null ? "null" : "$1");
        JsonNode arguments = JsonTrees.parse(filled.getBytes(UTF_8), "The arguments are not valid JSON");
        if (!arguments.isObject()) {
            throw new Failure("The arguments must be a JSON object, like {\"city\": \"Lisbon\"}");
        }
        return arguments;
    }

    private static ObjectNode asTexts(JsonNode arguments) {
        ObjectNode texts = JsonTrees.object();
        arguments.forEachEntry((name, value) -> texts.put(name, JsonTrees.text(value)));
        return texts;
    }

    private static String uri(Fields mcp, Send send) {
        return UriTemplate.expand(
                name(mcp, "resource URI"),
                arguments(mcp),
                name -> send.log(ConsoleLine.warn("No argument fills {" + name + "} in the resource URI")));
    }
}
