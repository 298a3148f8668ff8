package dev.errand.socketio;

import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.conversation.ConversationKeys;
import dev.errand.conversation.StepInspection;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Sends requests of kind {@code socketio}. */
public final class SocketIoAdapter implements Adapter {
    @Override
    public String id() {
        return "socketio";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("socketio", "Socket.IO")
                .method("IO")
                .rank(40)
                .skipReason("Socket.IO clients are live sessions")
                .build());
        registry.offer(Transport.class, "socketio", host -> new SocketIoTransport(host));
        registry.offer(Inspection.class, "socketio", host -> new StepInspection("socketio", "socketio"));
        new ConversationKeys(registry, "socketio", "Options of Socket.IO requests, which --plugin socketio sends.")
                .add("path", TEXT, "Where the server answers. Default: /socket.io/.")
                .add("transport", TEXT, "Auto tries WebSocket, then long-polling.", "auto", "websocket", "polling")
                .add("auth", TEXT, "A JSON object that is sent on joining the namespace.")
                .add("autoAck", TEXT, "The JSON arguments that acknowledge the server's events.")
                .add("event", FileKey.Type.ANY, "A run ignores it.")
                .add("ack", FileKey.Type.ANY, "A run ignores it.")
                .steps()
                .add("messages[].event", TEXT, "The event to emit. Default: message.")
                .add("messages[].ack", FLAG, "Whether the server is asked to acknowledge it.")
                .add("onConnect[].event", TEXT, "The event that a wait is for. Default: any.")
                .scripts()
                .add("onMessage[].event", TEXT, "The event that the script is for. Default: any.");
    }
}
