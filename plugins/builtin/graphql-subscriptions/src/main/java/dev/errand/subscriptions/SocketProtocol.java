package dev.errand.subscriptions;

import dev.errand.http.MessageChannel;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words in which the two WebSocket protocols differ. The legacy one is, confusingly, named {@code graphql-ws}. */
enum SocketProtocol {
    CURRENT("graphql-transport-ws", "subscribe", "complete"),
    LEGACY("graphql-ws", "start", "stop");

    final String subprotocol;
    final String start;
    final String stop;

    SocketProtocol(String subprotocol, String start, String stop) {
        this.subprotocol = subprotocol;
        this.start = start;
        this.stop = stop;
    }

    /** {@code code 4403 · Forbidden · what that means}. */
    String describe(MessageChannel.Closure closure) {
        return Stream.of("code " + closure.code(), closure.reason(), explain(closure.code()))
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" · "));
    }

    private String explain(int code) {
        return switch (code) {
            case 1002, 4406 ->
                "the server may speak the other protocol: try transport: "
                        + (this == CURRENT ? "websocketLegacy" : "websocket");
            case 1006 -> "the connection was cut";
            case 4400 -> "the server found a message invalid";
            case 4401, 4403 -> "check the auth and connectionParams";
            case 4408 -> "the server waited too long for connection_init";
            case 1011, 4500 -> "the server had an internal error";
            default -> "";
        };
    }
}
