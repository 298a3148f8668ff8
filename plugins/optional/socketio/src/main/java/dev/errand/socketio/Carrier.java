package dev.errand.socketio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.conversation.Packet;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Carries Engine.IO packets: text with its type first, or bytes. Used on the lane's thread. */
interface Carrier extends AutoCloseable {
    int REFUSAL_BYTES = 300;

    /** Those of the handshake. */
    Headers headers();

    void send(Packet packet);

    /**
     * The next packet, or null when no more can come.
     *
     * @throws TimedOut when the deadline passes first
     */
    @Nullable
    Packet receive(Deadline deadline);

    @Override
    void close();

    static Failure refusal(HttpResponse answer) {
        String what = "The server didn't accept the Socket.IO connection ("
                + (answer.status() + " " + answer.reason()).strip() + ")";
        try (InputStream body = answer.body()) {
            String start = new String(body.readNBytes(REFUSAL_BYTES), UTF_8).strip();
            return new Failure(start.isEmpty() ? what : what + ": " + start);
        } catch (IOException | Failure e) {
            return new Failure(what, e);
        }
    }
}
