package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import org.jspecify.annotations.Nullable;

/** An open connection in one protocol's terms, over which a {@link Conversation} is held. Used on the lane's thread. */
public interface Wire {
    /**
     * Sends, or throws a {@link Failure} that says why not.
     *
     * @param saved the message's row, for the keys that the protocol adds; empty for a message that has none
     * @return the message as the body shows it
     */
    Packet send(Packet content, Fields saved);

    /** Sends what a script gave to {@code pm.connection.send}. */
    default Packet reply(String text) {
        return send(Packet.ofText(text), SavedMessages.NO_ROW);
    }

    /**
     * The next message, or null when no more can come.
     *
     * @throws TimedOut when the deadline passes first
     */
    @Nullable
    Packet receive(Deadline deadline);

    /** Null while the other side has not ended the connection. */
    @Nullable
    Ending ending();
}
