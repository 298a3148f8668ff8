package dev.errand.workspace;

import static dev.errand.plugin.FileKey.Type.ANY;
import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.NUMBER;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import java.util.List;

/** Describes the kinds that are skipped until a plugin sends them, so that their files are understood without it. */
public final class SkippedKindsAdapter implements Adapter {
    private static final String[] MATCHES = {"any", "contains", "exact", "regex", "json"};

    @Override
    public String id() {
        return "skipped-kinds";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(skipped("websocket", "WS", "WebSocket connections are live sessions")
                .method("WS")
                .listedAs(List.of("WebSocket"))
                .rank(30)
                .build());
        registry.kind(skipped("socketio", "Socket.IO", "Socket.IO clients are live sessions")
                .method("IO")
                .listedAs(List.of("Socket.IO"))
                .rank(40)
                .build());
        registry.kind(skipped("grpc", "gRPC", "gRPC calls don't run in the collection runner")
                .method("gRPC")
                .rank(50)
                .build());
        registry.kind(skipped("tcp", "TCP", "TCP connections are live sessions")
                .method("TCP")
                .build());
        registry.kind(skipped("udp", "UDP", "UDP sockets are live sessions")
                .method("UDP")
                .build());
        registry.kind(skipped("mqtt", "MQTT", "MQTT clients are live sessions")
                .method("MQTT")
                .build());
        registry.kind(skipped("dns", "DNS", "DNS queries don't run in the collection runner")
                .method("DNS")
                .build());

        Keys keys = new Keys(registry, FileKey.Place.REQUEST)
                .add("socket", ANY, "Options of TCP and UDP requests.")
                .add("dns", ANY, "Options of DNS requests.")
                .add("mqtt", ANY, "Options of MQTT requests.")
                .add("socketio", ANY, "Options of Socket.IO requests.");
        declareWebSocket(keys);
        declareGrpc(keys);
    }

    private static Kind.Builder skipped(String name, String label, String reason) {
        return Kind.builder(name, label).skipReason(reason);
    }

    private static void declareWebSocket(Keys keys) {
        keys.add("websocket", GROUP, "Options of WebSocket requests, which --plugin websocket sends.")
                .add("websocket.subprotocols", GROUP, "The subprotocols to offer, preferred first.")
                .add("websocket.subprotocols[]", TEXT, "A subprotocol's name.")
                .add("websocket.replyKey", ANY, "A run ignores it.")
                .add("websocket.onMessage", GROUP, "Scripts that run for matching messages.")
                .add("websocket.onMessage[].name", TEXT, "The prefix of its tests' names.")
                .add("websocket.onMessage[].direction", TEXT, "Default: received.", "received", "sent", "both")
                .add("websocket.onMessage[].match", TEXT, "How the pattern is compared. Default: any.", MATCHES)
                .add("websocket.onMessage[].pattern", TEXT, "What a message must match.")
                .add("websocket.onMessage[].script", TEXT, "JavaScript with pm.message and pm.connection.")
                .add("websocket.onMessage[].enabled", FLAG, "False switches the script off. Default: true.");
        declareSteps(keys, "websocket");
    }

    private static void declareGrpc(Keys keys) {
        keys.add("grpc", GROUP, "Options of gRPC requests, which --plugin grpc sends.")
                .add("grpc.protoFiles", GROUP, "The service's .proto files. With none, the server is asked.")
                .add("grpc.protoFiles[]", TEXT, "A path from the workspace's folder.")
                .add("grpc.importPaths", GROUP, "Where imported .proto files are found.")
                .add("grpc.importPaths[]", TEXT, "A path from the workspace's folder.")
                .add("grpc.endAfterSteps", ANY, "A run ignores it.")
                .add("grpc.chunkField", ANY, "A run ignores it.");
        declareSteps(keys, "grpc");
    }

    private static void declareSteps(Keys keys, String kind) {
        String message = kind + ".messages";
        String step = kind + ".onConnect";
        keys.add(message, GROUP, "Messages that steps send by name.")
                .add(message + "[].name", TEXT, "What steps call it.")
                .add(message + "[].format", TEXT, "Binary is written in hex. Default: text.", "text", "json", "binary")
                .add(message + "[].text", TEXT, "The message.")
                .add(step, GROUP, "What to do once connected, in order.")
                .add(step + "[].type", TEXT, "A run leaves out repeat steps.", "send", "wait", "repeat")
                .add(step + "[].message", TEXT, "The name of the message to send.")
                .add(step + "[].match", TEXT, "How a wait compares its pattern. Default: contains.", MATCHES)
                .add(step + "[].pattern", TEXT, "What the awaited message must match.")
                .add(step + "[].timeoutMs", NUMBER, "Milliseconds until a wait fails. Default: 5000.")
                .add(step + "[].everyMs", NUMBER, "Milliseconds between the sends of a repeat step.");
    }
}
