package dev.errand.websocket;

import dev.errand.conversation.Addressing;
import dev.errand.conversation.Conversation;
import dev.errand.conversation.Opening;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.http.MessageChannel;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.support.Quote;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.Transport;
import java.util.List;

/** Connects, runs the steps, lets the message scripts finish, and closes. */
final class WebSocketTransport implements Transport {
    private static final int NORMAL_CLOSURE = 1000;
    private static final int QUOTED_CHARACTERS = 300;

    private final Http http;

    WebSocketTransport(Http http) {
        this.http = http;
    }

    @Override
    public void prepare() {
        http.prepare();
    }

    @Override
    public Response send(Send send) {
        Fields options = send.fields().get("websocket");
        Conversation conversation = new Conversation(options, Addressing.NONE, send);
        HttpResponse handshake = http.upgrade(request(options, send), send);
        MessageChannel channel = handshake.channel();
        if (channel == null) {
            throw new Failure(
                    "The server didn't accept the WebSocket connection " + Quote.of(handshake, QUOTED_CHARACTERS));
        }
        try {
            return conversation.hold(
                    new Frames(channel),
                    Opening.NONE,
                    Response.builder(handshake.status())
                            .reason(handshake.reason())
                            .headers(handshake.headers()));
        } finally {
            channel.close(NORMAL_CLOSURE);
        }
    }

    private HttpRequest request(Fields options, Send send) {
        String url = send.fields().text("url").strip();
        HttpRequest request = http.describe(send, url.isEmpty() || url.contains("://") ? url : "ws://" + url);
        List<String> subprotocols = options.list("subprotocols").stream()
                .map(item -> item.text().strip())
                .filter(name -> !name.isEmpty())
                .toList();
        Headers headers = subprotocols.isEmpty()
                ? request.headers()
                : request.headers().withDefault("Sec-WebSocket-Protocol", String.join(", ", subprotocols));
        return request.toBuilder().method("GET").headers(headers).build();
    }
}
