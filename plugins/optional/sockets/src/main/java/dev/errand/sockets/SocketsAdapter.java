package dev.errand.sockets;

import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.NUMBER;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.conversation.ConversationKeys;
import dev.errand.conversation.StepInspection;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;
import java.util.List;

/** Sends requests of kinds {@code tcp} and {@code udp}. */
public final class SocketsAdapter implements Adapter {
    @Override
    public String id() {
        return "sockets";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("tcp", "TCP")
                .method("TCP")
                .skipReason("TCP connections are live sessions")
                .build());
        registry.kind(Kind.builder("udp", "UDP")
                .method("UDP")
                .skipReason("UDP sockets are live sessions")
                .build());
        for (String kind : List.of("tcp", "udp")) {
            registry.offer(Transport.class, kind, host -> new SocketTransport(host, kind.equals("udp")));
            registry.offer(Inspection.class, kind, host -> new StepInspection(kind, "socket"));
        }
        new ConversationKeys(registry, "socket", "Options of TCP and UDP requests, which --plugin sockets sends.")
                .add("framing", TEXT, "Where a TCP message ends. Default: raw.", "raw", "line", "lengthPrefixed")
                .add("lengthBytes", NUMBER, "The size of the big-endian length prefix: 1, 2 or 4. Default: 2.")
                .add("lineEnding", TEXT, "What is added to text that is sent. Default: none.", "none", "lf", "crLf")
                .add("broadcast", FLAG, "Allows a UDP broadcast address, and replies from anyone.")
                .steps()
                .scripts();
    }
}
