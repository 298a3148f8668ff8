package dev.errand.socketio;

import dev.errand.conversation.Packet;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.support.Quote;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import org.jspecify.annotations.Nullable;

/** Carries Engine.IO packets: text with its type first, or bytes. Used on the lane's thread. */
interface Carrier extends AutoCloseable {
    int QUOTED_CHARACTERS = 300;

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
        return new Failure("The server didn't accept the Socket.IO connection " + Quote.of(answer, QUOTED_CHARACTERS));
    }
}
