package dev.errand.websocket;

import static dev.errand.plugin.FileKey.Type.ANY;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.conversation.ConversationKeys;
import dev.errand.conversation.StepInspection;
import dev.errand.http.Http;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;
import java.util.List;

/** Sends requests of kind {@code websocket}. */
public final class WebSocketAdapter implements Adapter {
    @Override
    public String id() {
        return "websocket";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("websocket", "WS")
                .method("WS")
                .listedAs(List.of("WebSocket"))
                .rank(30)
                .skipReason("WebSocket connections are live sessions")
                .build());
        new ConversationKeys(registry, "websocket", "Options of WebSocket requests, which --plugin websocket sends.")
                .add("subprotocols", GROUP, "The subprotocols to offer, preferred first.")
                .add("subprotocols[]", TEXT, "A subprotocol's name.")
                .add("replyKey", ANY, "A run ignores it.")
                .scripts()
                .steps();
        registry.provide(Transport.class, "websocket", host -> new WebSocketTransport(host.get(Http.class)));
        registry.provide(Inspection.class, "websocket", host -> new StepInspection("websocket", "websocket"));
    }
}
