package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Revision 2026-07-28: no session, so each request says who asks, and a server asks back through its result. */
final class Stateless {
    static final String VERSION = "2026-07-28";
    static final String DISCOVER = "server/discover";
    static final int MAX_ROUNDS = 10;

    /** Before a server that only put the call off is asked again. */
    private static final Duration PAUSE = Duration.ofMillis(250);

    private static final int HEADER_MISMATCH = -32020;

    private final Link link;
    private final Messages messages;
    private final ObjectNode meta = JsonTrees.object();

    Stateless(Link link, Messages messages, ObjectNode client) {
        this.link = link;
        this.messages = messages;
        meta.put("io.modelcontextprotocol/protocolVersion", VERSION)
                .set("io.modelcontextprotocol/clientInfo", client)
                .putObject("io.modelcontextprotocol/clientCapabilities")
                .putObject("roots");
        link.negotiated(VERSION);
    }

    /** Fails unless the server speaks this revision. */
    void discover(Deadline deadline) {
        JsonNode reply = request(DISCOVER, JsonTrees.object(), deadline);
        List<String> versions = JsonRpc.texts(reply.path("result").path("supportedVersions"));
        if (!versions.contains(VERSION)) {
            throw new Failure("The server didn't agree to revision " + VERSION + ": "
                    + (reply.hasNonNull("error") ? Messages.describe(reply.path("error")) : "it names " + versions));
        }
    }

    JsonNode call(Call call, Deadline deadline) {
        JsonNode reply = request(call.method(), call.params(), deadline);
        if (reply.path("error").path("code").asInt(0) == HEADER_MISMATCH && mirrorArguments(call, deadline)) {
            reply = request(call.method(), call.params(), deadline);
        }
        for (int round = 0; !isComplete(reply.path("result")); round++) {
            if (round == MAX_ROUNDS) {
                throw new Failure("The server still wanted input after " + MAX_ROUNDS + " rounds of " + call.method());
            }
            reply = request(call.method(), withInput(call, reply.path("result"), deadline), deadline);
        }
        return reply;
    }

    private static boolean isComplete(JsonNode result) {
        String type =
                result.hasNonNull("resultType") ? result.path("resultType").asString("") : "complete";
        return switch (type) {
            case "complete" -> true;
            case "input_required" -> false;
            default -> throw new Failure("The server gave a result of the unknown type '" + type + "'");
        };
    }

    private static ObjectNode withInput(Call call, JsonNode wanted, Deadline deadline) {
        ObjectNode params = JsonTrees.object().setAll(call.params());
        if (wanted.hasNonNull("requestState")) {
            params.set("requestState", wanted.get("requestState"));
        }
        wanted.path("inputRequests").forEachEntry((key, request) -> {
            ObjectNode input = Messages.result(request);
            if (input == null) {
                throw new Failure("The server won't finish " + call.method() + " without an answer to "
                        + request.path("method").asString("a request") + ", which errand cannot give");
            }
            params.withObjectProperty("inputResponses").set(key, input);
        });
        if (!params.has("inputResponses")) {
            Background.pause(PAUSE, deadline);
        }
        return params;
    }

    /** Looks the tool up, and tells whether its schema wants any of the arguments repeated as headers. */
    private boolean mirrorArguments(Call call, Deadline deadline) {
        Set<JsonNode> cursors = new HashSet<>();
        ObjectNode page = JsonTrees.object();
        while (call.method().equals("tools/call")) {
            JsonNode listed = request("tools/list", page, deadline).path("result");
            for (JsonNode tool : listed.path("tools")) {
                if (tool.path("name").equals(call.params().path("name"))) {
                    Headers headers = MirroredHeaders.ofArguments(
                            tool.path("inputSchema"), call.params().path("arguments"));
                    link.mirror(headers);
                    return !headers.all().isEmpty();
                }
            }
            if (!listed.hasNonNull("nextCursor") || !cursors.add(listed.path("nextCursor"))) {
                break;
            }
            page.set("cursor", listed.path("nextCursor"));
        }
        return false;
    }

    /** In this revision a JSON-RPC error may come with an HTTP error status. */
    private JsonNode request(String method, ObjectNode params, Deadline deadline) {
        try {
            return messages.request(
                    new Call(method, JsonTrees.object().setAll(params).set("_meta", meta)), deadline);
        } catch (Link.Undelivered e) {
            if (!e.error.has("code")) {
                throw e;
            }
            return JsonRpc.message().set("error", e.error);
        }
    }
}
