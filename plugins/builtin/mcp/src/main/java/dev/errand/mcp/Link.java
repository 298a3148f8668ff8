package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Carries one session's messages. Used on the lane's thread. A deadline that passes is a {@link TimedOut}. */
interface Link extends AutoCloseable {
    /** An HTTP request that did not get its message to the server. */
    @SuppressWarnings("serial")
    final class Undelivered extends Failure {
        /** 0 when there was no answer. */
        final int status;

        Undelivered(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    void send(ObjectNode message, Deadline deadline);

    /** The next message or batch; a {@link Failure} once no more can come. */
    JsonNode receive(Deadline deadline);

    /** The server has answered {@code initialize}. */
    default void negotiated(String protocolVersion) {}

    /** The server has been told that the session has begun. */
    default void ready() {}

    /** What to add to an error during initialization. */
    default String diagnosis() {
        return "";
    }

    @Override
    void close();

    static Failure closed(String how) {
        return new Failure("The server closed the connection: " + how);
    }
}
