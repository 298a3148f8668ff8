package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import org.jspecify.annotations.Nullable;

/** The other end of a conversation, as {@link Steps} sees it. Used on the lane's thread. */
public interface Peer {
    /** Sends a message that has the row {@code saved}, or throws a {@link Failure} that says why not. */
    void send(Packet content, Fields saved);

    /**
     * The next message, or null when no more can come.
     *
     * @throws TimedOut when the deadline passes first
     */
    @Nullable
    Packet receive(Deadline deadline);

    /** Why no more messages can come, as the start of a sentence. */
    String ending();

    /** Does the work that earlier messages have caused, or as much as there is time for. */
    default void catchUp(Deadline deadline) {}
}
