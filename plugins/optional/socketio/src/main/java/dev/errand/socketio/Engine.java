package dev.errand.socketio;

import dev.errand.conversation.Packet;
import dev.errand.model.Failure;
import dev.errand.support.Quote;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Engine.IO 4: opens the session and answers pings, so that only messages are left. */
final class Engine {
    static final Duration GOODBYE_TIME = Duration.ofSeconds(1);

    private static final int QUOTED_CHARACTERS = 100;

    private final Carrier carrier;
    private final Send send;
    private boolean closed;

    Engine(Carrier carrier, Send send) {
        this.carrier = carrier;
        this.send = send;
    }

    void open() {
        Packet first = carrier.receive(send.deadline());
        if (first == null) {
            throw new Failure("The server closed the connection before opening a session");
        }
        sessionId(first.text());
    }

    /** The id in the packet that opens a session. */
    static String sessionId(String packet) {
        if (packet.startsWith("0")
                && Arguments.fromServer(packet.substring(1), packet) instanceof Map<?, ?> open
                && open.get("sid") instanceof String sid) {
            return sid;
        }
        throw nonsense(packet);
    }

    static Failure nonsense(String packet) {
        return new Failure(
                "The server sent something that is not Socket.IO 3 or 4: " + Quote.of(packet, QUOTED_CHARACTERS));
    }

    void send(String message) {
        carrier.send(Packet.ofText("4" + message));
    }

    void send(byte[] attachment) {
        carrier.send(Packet.ofBinary(attachment));
    }

    /** The next message or attachment; null once the session is closed. */
    @Nullable
    Packet receive(Deadline deadline) {
        while (!closed) {
            Packet packet = carrier.receive(deadline);
            if (packet != null && packet.binary()) {
                return packet;
            }
            String text = packet == null ? "1" : packet.text();
            switch (text.isEmpty() ? ' ' : text.charAt(0)) {
                case '4' -> {
                    return Packet.ofText(text.substring(1));
                }
                case '1' -> closed = true;
                case '2' -> aside("3" + text.substring(1));
                case '3', '6' -> {}
                default -> throw nonsense(text);
            }
            if (!closed && deadline.hasPassed()) {
                throw deadline.failure("The wait");
            }
        }
        return null;
    }

    /** Sends a message that the protocol owes, even if a wait's time has just run out. */
    void sendAside(String message) {
        aside("4" + message);
    }

    private void aside(String packet) {
        send.offTheClock(() -> {
            send.startStage(send.timeout());
            carrier.send(Packet.ofText(packet));
            return packet;
        });
    }

    void close() {
        carrier.send(Packet.ofText("1"));
    }
}
