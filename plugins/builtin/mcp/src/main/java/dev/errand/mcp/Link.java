package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Carries one session's messages. Used on the lane's thread. A deadline that passes is a {@link TimedOut}. */
interface Link extends AutoCloseable {
    /** An HTTP request that did not get its message to the server. */
    @SuppressWarnings("serial")
    class Undelivered extends Failure {
        /** 0 when there was no answer. */
        final int status;

        /** The JSON-RPC error in the answer; a missing node for none. */
        final transient JsonNode error;

        Undelivered(int status, String message, JsonNode error) {
            super(message);
            this.status = status;
            this.error = error;
        }
    }

    /** The server no longer knows the session, and did not act on the message. The link is ready for a new one. */
    @SuppressWarnings("serial")
    final class SessionLost extends Undelivered {
        SessionLost(Undelivered cause) {
            super(cause.status, cause.getMessage(), cause.error);
        }
    }

    void send(ObjectNode message, Deadline deadline);

    /** The next message or batch; a {@link Failure} once no more can come. */
    JsonNode receive(Deadline deadline);

    /** Gives up on the request that is under way. */
    default void cancel(ObjectNode notice, Deadline deadline) {
        send(notice, deadline);
    }

    /** The call's arguments that must also go as headers, where the link has any. */
    default void mirror(Headers arguments) {}

    /** What follows is in this revision. */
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
