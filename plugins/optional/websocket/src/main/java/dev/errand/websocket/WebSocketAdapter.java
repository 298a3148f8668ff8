package dev.errand.websocket;

import dev.errand.conversation.StepInspection;
import dev.errand.http.Http;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Sends requests of kind {@code websocket}. */
public final class WebSocketAdapter implements Adapter {
    @Override
    public String id() {
        return "websocket";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(Transport.class, "websocket", host -> new WebSocketTransport(host.get(Http.class)));
        registry.provide(Inspection.class, "websocket", host -> new StepInspection("websocket", "websocket"));
    }
}
