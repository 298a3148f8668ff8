package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** JSON-RPC over a link: one request of ours at a time, and the server's own requests in between. */
final class Messages {
    private static final int METHOD_NOT_FOUND = -32601;

    private final Link link;
    private int id = -1;

    Messages(Link link) {
        this.link = link;
    }

    /** The reply, which has a {@code result} or an {@code error}. */
    JsonNode request(Call call, Deadline deadline) {
        id++;
        link.send(JsonRpc.message().put("id", id).put("method", call.method()).set("params", call.params()), deadline);
        while (!deadline.hasPassed()) {
            for (JsonNode message : JsonRpc.batch(link.receive(deadline))) {
                ObjectNode answer = answer(message);
                if (answer != null) {
                    link.send(answer, deadline);
                } else if (isReply(message)) {
                    return message;
                }
            }
        }
        throw deadline.failure(call.method());
    }

    /** An error without an id is about a message that the server could not read, and only ours is under way. */
    private boolean isReply(JsonNode message) {
        boolean ours =
                message.hasNonNull("id") && message.path("id").asString("").equals(Integer.toString(id));
        return message.hasNonNull("error")
                ? ours || (message.has("jsonrpc") && !message.hasNonNull("id"))
                : ours && message.has("result");
    }

    /** Tells the server that the last request has timed out. */
    void cancel() {
        ObjectNode notice = JsonRpc.message().put("method", "notifications/cancelled");
        notice.putObject("params").put("requestId", id).put("reason", "Timed out");
        try {
            link.cancel(notice, Deadline.after(Session.FAREWELL));
        } catch (Failure unheard) {
            // The timeout is the error to report.
        }
    }

    /** The answer to a request from the server; null for any other message. */
    static @Nullable ObjectNode answer(JsonNode message) {
        if (!message.has("method") || !message.hasNonNull("id")) {
            return null;
        }
        ObjectNode answer = JsonRpc.message().set("id", message.get("id"));
        ObjectNode result = result(message);
        return result != null
                ? answer.set("result", result)
                : answer.set(
                        "error",
                        JsonTrees.object().put("code", METHOD_NOT_FOUND).put("message", "Method not found"));
    }

    /** What errand has to give a server that asks; null for nothing. */
    static @Nullable ObjectNode result(JsonNode request) {
        return switch (request.path("method").asString("")) {
            case "ping" -> JsonTrees.object();
            case "roots/list" ->
                JsonTrees.object().set("roots", JsonTrees.object().arrayNode());
            default -> null;
        };
    }

    static String describe(JsonNode error) {
        return error.path("message").isString() ? error.path("message").asString() : error.toString();
    }
}
