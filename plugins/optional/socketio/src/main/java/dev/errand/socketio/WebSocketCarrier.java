package dev.errand.socketio;

import dev.errand.conversation.Packet;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.http.MessageChannel;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import dev.errand.transport.Message;
import dev.errand.transport.Send;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One packet in each WebSocket message. */
record WebSocketCarrier(MessageChannel channel, Headers headers) implements Carrier {
    private static final int NORMAL_CLOSURE = 1000;

    static Carrier open(Http http, HttpRequest handshake, Send send) {
        HttpResponse answer = http.upgrade(handshake, send);
        MessageChannel channel = answer.channel();
        if (channel == null) {
            throw Carrier.refusal(answer);
        }
        return new WebSocketCarrier(channel, answer.headers());
    }

    @Override
    public void send(Packet packet) {
        if (packet.binary()) {
            channel.send(packet.bytes());
        } else {
            channel.send(packet.text());
        }
    }

    @Override
    public @Nullable Packet receive(Deadline deadline) {
        Message message = channel.receive(deadline);
        return message == null ? null : new Packet(message.binary(), message.bytes(), Map.of());
    }

    @Override
    public void close() {
        channel.close(NORMAL_CLOSURE);
    }
}
