package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The protocol itself: initialize, one call, and the server's own requests in between. */
final class Session {
    static final String PROTOCOL_VERSION = "2025-11-25";

    /** For what is sent after the outcome is known. */
    static final Duration FAREWELL = Duration.ofSeconds(2);

    private static final Duration INITIALIZE_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration SHORTEST_CALL_TIMEOUT = Duration.ofSeconds(5);
    private static final int CALL_ID = 1;
    private static final int TRANSPORT_ERROR = -32000;
    private static final int METHOD_NOT_FOUND = -32601;

    /** The server answered {@code initialize} with an HTTP error. */
    @SuppressWarnings("serial")
    static final class Unwelcome extends Failure {
        final int status;

        Unwelcome(Link.Undelivered cause) {
            super(refusal(cause.getMessage(), Integer.toString(TRANSPORT_ERROR)), cause);
            status = cause.status;
        }
    }

    private final Link link;
    private final Duration timeout;

    private Session(Link link, Duration timeout) {
        this.link = link;
        this.timeout = timeout;
    }

    /** Initializes. The link is closed when the send ends. */
    static Session open(Link link, Send send) {
        send.lifetime().onEnd(link);
        Session session = new Session(link, send.timeout());
        Deadline deadline = Deadline.after(send.timeout().isZero() ? INITIALIZE_TIMEOUT : send.timeout());
        try {
            session.initialize(send.host().version(), deadline);
            return session;
        } catch (Link.Undelivered e) {
            throw e.status == 0 ? e : new Unwelcome(e);
        } catch (Failure e) {
            boolean late = e instanceof TimedOut && deadline.hasPassed();
            throw new Failure((late ? silence("initialize", deadline) : e.getMessage()) + link.diagnosis(), e);
        }
    }

    private void initialize(String version, Deadline deadline) {
        ObjectNode params = Json.object().put("protocolVersion", PROTOCOL_VERSION);
        params.putObject("capabilities").putObject("roots").put("listChanged", false);
        params.putObject("clientInfo").put("name", "errand").put("version", version);
        JsonNode reply = request(0, new Call("initialize", params), deadline);
        if (reply.hasNonNull("error")) {
            throw new Failure(refusal(
                    message(reply.path("error")),
                    reply.path("error").path("code").asString("no code")));
        }
        // The three calls are the same in every version so far, so whichever the server chooses will do.
        link.negotiated(reply.path("result").path("protocolVersion").asString(PROTOCOL_VERSION));
        link.send(Json.message().put("method", "notifications/initialized"), deadline);
        link.ready();
    }

    /** The reply, which has a {@code result} or an {@code error}. */
    JsonNode call(Call call) {
        Deadline deadline = Deadline.after(callTimeout(timeout));
        try {
            return request(CALL_ID, call, deadline);
        } catch (Link.Undelivered e) {
            return Json.message()
                    .set("error", Json.object().put("code", TRANSPORT_ERROR).put("message", e.getMessage()));
        } catch (TimedOut e) {
            cancel();
            throw deadline.hasPassed() ? new Failure(silence(call.method(), deadline), e) : e;
        }
    }

    static Duration callTimeout(Duration timeout) {
        return timeout.isZero() ? CALL_TIMEOUT : Collections.max(List.of(timeout, SHORTEST_CALL_TIMEOUT));
    }

    private JsonNode request(int id, Call call, Deadline deadline) {
        link.send(Json.message().put("id", id).put("method", call.method()).set("params", call.params()), deadline);
        while (!deadline.hasPassed()) {
            for (JsonNode message : Json.batch(link.receive(deadline))) {
                ObjectNode answer = answer(message);
                if (answer != null) {
                    link.send(answer, deadline);
                } else if (isReply(message, id)) {
                    return message;
                }
            }
        }
        throw deadline.failure(call.method());
    }

    /** An error without an id is about a message that the server could not read, and only ours is under way. */
    private static boolean isReply(JsonNode message, int id) {
        boolean ours =
                message.hasNonNull("id") && message.path("id").asString("").equals(Integer.toString(id));
        return message.hasNonNull("error")
                ? ours || (message.has("jsonrpc") && !message.hasNonNull("id"))
                : ours && message.has("result");
    }

    /** The answer to a request from the server; null for any other message. */
    static @Nullable ObjectNode answer(JsonNode message) {
        if (!message.has("method") || !message.hasNonNull("id")) {
            return null;
        }
        ObjectNode answer = Json.message().set("id", message.get("id"));
        switch (message.path("method").asString("")) {
            case "ping" -> answer.putObject("result");
            case "roots/list" -> answer.putObject("result").putArray("roots");
            default -> answer.putObject("error").put("code", METHOD_NOT_FOUND).put("message", "Method not found");
        }
        return answer;
    }

    private void cancel() {
        ObjectNode notice = Json.message().put("method", "notifications/cancelled");
        notice.putObject("params").put("requestId", CALL_ID).put("reason", "Timed out");
        try {
            link.send(notice, Deadline.after(FAREWELL));
        } catch (Failure unheard) {
            // The timeout is the error to report.
        }
    }

    static String message(JsonNode error) {
        return error.path("message").isString() ? error.path("message").asString() : error.toString();
    }

    private static String refusal(String message, String code) {
        return "The server refused to initialize: " + message + " (" + code + ")";
    }

    private static String silence(String method, Deadline deadline) {
        return "The server didn't answer " + method + " within " + deadline;
    }
}
