package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** JSON-RPC's messages and batches. */
final class JsonRpc {
    static final int MAX_MESSAGE_BYTES = 32 << 20;

    private JsonRpc() {}

    static ObjectNode message() {
        return JsonTrees.object().put("jsonrpc", "2.0");
    }

    static JsonNode fromServer(byte[] text) {
        if (text.length > MAX_MESSAGE_BYTES) {
            throw tooLarge();
        }
        return JsonTrees.parse(text, "The server sent a message that is not JSON");
    }

    static Failure tooLarge() {
        return new Failure("The server sent a message larger than " + (MAX_MESSAGE_BYTES >> 20) + " MB");
    }

    /** The messages of a batch; any other message is a batch of one. */
    static Iterable<JsonNode> batch(JsonNode message) {
        return message.isArray() ? message : List.of(message);
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonTrees::text).toList();
    }
}
