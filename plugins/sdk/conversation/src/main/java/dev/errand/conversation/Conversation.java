package dev.errand.conversation;

import dev.errand.model.Fields;
import dev.errand.transport.Response;
import dev.errand.transport.Send;

/** The steps and message scripts of one send. Make it before connecting, so that a mistake in them is found first. */
public final class Conversation {
    private final Steps steps;
    private final MessageScripts scripts;
    private final Send send;

    /** Reads the map that holds {@code messages}, {@code onConnect} and {@code onMessage}. */
    public Conversation(Fields options, Addressing addressing, Send send) {
        this.send = send;
        steps = new Steps(options, addressing, send);
        scripts = new MessageScripts(options, addressing, send);
    }

    public boolean hasSteps() {
        return !steps.isEmpty();
    }

    /**
     * What is done when there are no steps.
     *
     * @param sendsBody whether {@code body.text} is sent, if there is any
     */
    public Opening opening(boolean sendsBody, boolean awaitsMessage) {
        String body = sendsBody && steps.isEmpty() ? send.fields().get("body").text("text") : "";
        return new Opening(body.isEmpty() ? null : body, awaitsMessage);
    }

    /** Runs the steps, lets the scripts finish, and gives the response all that was said as its body. */
    public Response hold(Wire wire, Opening opening, Response.Builder response) {
        Session session = new Session(wire, scripts, send);
        if (steps.isEmpty()) {
            steps.runInstead(opening, session);
        } else {
            steps.run(session);
        }
        session.finish(!steps.settled());
        return response.body(session.transcript())
                .incomplete(session.shortfall())
                .build();
    }
}
