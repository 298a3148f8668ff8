package dev.errand.websocket;

import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Trial;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.TransportContract;
import java.util.List;
import org.junit.jupiter.api.AutoClose;

class WebSocketContractTest extends TransportContract {
    @AutoClose
    private static final Peer SERVER = Peer.start("server.mjs");

    @Override
    protected List<Adapter> adapters() {
        return Adapters.onClassPath();
    }

    @Override
    protected String serverAddress() {
        return SERVER.address("ws");
    }

    @Override
    protected Request request(String address) {
        return Trial.request(
                "websocket", "{url: '" + address + "/greet', websocket: {onConnect: [{type: wait, pattern: hello}]}}");
    }
}
