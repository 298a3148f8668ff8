package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.report.ConsoleLine;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Agrees on a revision and makes one call. It opens with {@code initialize}, which servers of the older revisions need
 * first, and goes on without a session when a server turns that down and speaks {@link Stateless}.
 */
final class Session {
    /** The revisions that have {@code initialize}, newest first. */
    private static final List<String> VERSIONS = List.of("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

    /** For what is sent after the outcome is known. */
    static final Duration FAREWELL = Duration.ofSeconds(2);

    private static final Duration INITIALIZE_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration SHORTEST_CALL_TIMEOUT = Duration.ofSeconds(5);
    private static final int TRANSPORT_ERROR = -32000;

    /** The server turned {@code initialize} down. */
    @SuppressWarnings("serial")
    static final class Unwelcome extends Failure {
        /** The HTTP error; 0 for an answer in JSON-RPC's own terms. */
        final int status;

        /** Whether it took {@code initialize} for a bad request or an unknown method, as a newer server may. */
        final boolean puzzled;

        /** The revisions that the server named instead. */
        final transient List<String> supported;

        Unwelcome(int status, boolean puzzled, String message, String code, List<String> supported) {
            super("The server refused to initialize: " + message + " (" + code + ")"
                    + (supported.isEmpty() ? "" : ". It speaks " + String.join(", ", supported)));
            this.status = status;
            this.puzzled = puzzled;
            this.supported = supported;
        }

        static Unwelcome of(JsonNode error) {
            return new Unwelcome(
                    0, true, Messages.describe(error), error.path("code").asString("no code"), supported(error));
        }

        static Unwelcome of(Link.Undelivered e) {
            return supported(e.error).isEmpty()
                    ? new Unwelcome(
                            e.status,
                            e.status == 400 || (e.status == 404 && e.error.has("code")),
                            e.getMessage(),
                            Integer.toString(TRANSPORT_ERROR),
                            List.of())
                    : of(e.error);
        }

        private static List<String> supported(JsonNode error) {
            return JsonRpc.texts(error.path("data").path("supported"));
        }
    }

    private final Link link;
    private final Send send;
    private final ObjectNode client;
    private Messages messages;
    private @Nullable Stateless stateless;
    private boolean renewed;

    private Session(Link link, Send send) {
        this.link = link;
        this.send = send;
        this.client = JsonTrees.object()
                .put("name", "errand")
                .put("version", send.host().version());
        this.messages = new Messages(link);
    }

    /** The link is closed when the send ends. */
    static Session open(Link link, Send send) {
        send.lifetime().onEnd(link);
        Session session = new Session(link, send);
        session.begin();
        return session;
    }

    private void begin() {
        Deadline deadline = send.startStage(send.timeout().isZero() ? INITIALIZE_TIMEOUT : send.timeout());
        boolean insists = send.fields().get("mcp").flag("stateless", false);
        try {
            if (insists) {
                stateless = insist(deadline);
            } else {
                negotiate(deadline);
            }
        } catch (Failure e) {
            if (e instanceof Unwelcome refusal && refusal.status != 0) {
                throw e;
            }
            boolean late = e instanceof TimedOut && deadline.hasPassed();
            throw new Failure(
                    (late ? silence(insists ? Stateless.DISCOVER : "initialize", deadline) : e.getMessage())
                            + link.diagnosis(),
                    e);
        }
    }

    /** Asks first, since an older server might serve the call in its own revision. */
    private Stateless insist(Deadline deadline) {
        Stateless newer = new Stateless(link, messages, client);
        newer.discover(deadline);
        return newer;
    }

    private void negotiate(Deadline deadline) {
        try {
            initialize(VERSIONS.get(0), deadline);
        } catch (Unwelcome refusal) {
            if (refusal.supported.contains(Stateless.VERSION)) {
                stateless = new Stateless(link, messages, client);
            } else if (!refusal.supported.isEmpty()) {
                initialize(
                        VERSIONS.stream()
                                .skip(1)
                                .filter(refusal.supported::contains)
                                .findFirst()
                                .orElseThrow(() -> refusal),
                        deadline);
            } else {
                stateless = discover(refusal, deadline);
            }
        }
    }

    private Stateless discover(Unwelcome refusal, Deadline deadline) {
        if (refusal.puzzled) {
            try {
                return insist(deadline);
            } catch (Failure neither) {
                refusal.addSuppressed(neither);
            }
        }
        throw refusal;
    }

    private void initialize(String version, Deadline deadline) {
        ObjectNode params = JsonTrees.object().put("protocolVersion", version);
        params.putObject("capabilities").putObject("roots").put("listChanged", false);
        params.set("clientInfo", client);
        try {
            JsonNode reply = messages.request(new Call("initialize", params), deadline);
            if (reply.hasNonNull("error")) {
                throw Unwelcome.of(reply.path("error"));
            }
            // The three calls are the same in all revisions with sessions, so whichever the server chooses will do.
            String chosen = reply.path("result").path("protocolVersion").asString(version);
            if (chosen.equals(Stateless.VERSION)) {
                stateless = new Stateless(link, messages, client);
                return;
            }
            link.negotiated(chosen);
            link.send(JsonRpc.message().put("method", "notifications/initialized"), deadline);
            link.ready();
        } catch (Link.Undelivered e) {
            if (!renews(e)) {
                throw e.status == 0 ? e : Unwelcome.of(e);
            }
            initialize(version, deadline);
        }
    }

    /** The reply, which has a {@code result} or an {@code error}. */
    JsonNode call(Call call) {
        Deadline deadline = send.startStage(callTimeout(send.timeout()));
        try {
            return stateless != null ? stateless.call(call, deadline) : messages.request(call, deadline);
        } catch (Link.Undelivered e) {
            if (renews(e)) {
                begin();
                return call(call);
            }
            return JsonRpc.message()
                    .set(
                            "error",
                            JsonTrees.object().put("code", TRANSPORT_ERROR).put("message", e.getMessage()));
        } catch (TimedOut e) {
            messages.cancel();
            throw deadline.hasPassed() ? new Failure(silence(call.method(), deadline), e) : e;
        }
    }

    /** Once for a send: a server that loses a second session will lose them all. */
    private boolean renews(Link.Undelivered e) {
        if (renewed || !(e instanceof Link.SessionLost)) {
            return false;
        }
        renewed = true;
        messages = new Messages(link);
        send.log(ConsoleLine.warn("Starting a new session, since the server has lost the first: " + e.getMessage()));
        return true;
    }

    static Duration callTimeout(Duration timeout) {
        return timeout.isZero() ? CALL_TIMEOUT : Collections.max(List.of(timeout, SHORTEST_CALL_TIMEOUT));
    }

    private static String silence(String method, Deadline deadline) {
        return "The server didn't answer " + method + " within " + deadline;
    }
}
