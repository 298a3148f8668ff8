package dev.errand.websocket;

import dev.errand.conversation.Ending;
import dev.errand.conversation.Packet;
import dev.errand.conversation.Wire;
import dev.errand.http.MessageChannel;
import dev.errand.model.Fields;
import dev.errand.transport.Deadline;
import dev.errand.transport.Message;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A WebSocket as the wire of a conversation. */
record Frames(MessageChannel channel) implements Wire {
    /** The close codes of a server that has no complaint. */
    private static final Set<Integer> ORDERLY = Set.of(1000, 1001, 1005);

    @Override
    public Packet send(Packet content, Fields saved) {
        if (content.binary()) {
            channel.send(content.bytes());
        } else {
            channel.send(content.text());
        }
        return content;
    }

    @Override
    public @Nullable Packet receive(Deadline deadline) {
        Message message = channel.receive(deadline);
        return message == null ? null : new Packet(message.binary(), message.bytes(), Map.of());
    }

    @Override
    public @Nullable Ending ending() {
        MessageChannel.Closure closure = channel.closure();
        if (closure == null) {
            return null;
        }
        String reason = closure.reason().isEmpty() ? "" : " · " + closure.reason();
        return new Ending(
                "The server closed the connection (code " + closure.code() + reason + ")",
                ORDERLY.contains(closure.code()));
    }
}
