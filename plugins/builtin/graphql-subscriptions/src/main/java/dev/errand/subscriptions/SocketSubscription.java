package dev.errand.subscriptions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.http.MessageChannel;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.support.JsonTrees;
import dev.errand.support.Quote;
import dev.errand.transport.Deadline;
import dev.errand.transport.Message;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One subscription on a WebSocket of its own, in either protocol. */
final class SocketSubscription implements Subscription {
    /** The wait for {@code connection_ack} when the request has no time limit. */
    private static final Duration ACK_TIMEOUT = Duration.ofSeconds(10);

    private static final String ID = "1";
    private static final int NORMAL_CLOSURE = 1000;

    /** Close codes by which a server leaves, or is lost, without saying no. */
    private static final Set<Integer> NOT_REFUSALS = Set.of(NORMAL_CLOSURE, 1001, 1005, 1006);

    private static final Pattern CREDENTIAL_NAME = Pattern.compile("(?i)auth|token|secret|key|pass|jwt|cookie|session");

    private final SocketProtocol protocol;
    private final HttpResponse handshake;
    private final MessageChannel channel;
    private final Deadline deadline;
    private boolean active;
    private boolean answered;

    private SocketSubscription(
            SocketProtocol protocol, HttpResponse handshake, MessageChannel channel, Deadline deadline) {
        this.protocol = protocol;
        this.handshake = handshake;
        this.channel = channel;
        this.deadline = deadline;
    }

    static Subscription open(SocketProtocol protocol, HttpRequest operation, Fields graphql, Send send) {
        ObjectNode init = JsonTrees.object().put("type", "connection_init");
        String params = graphql.text("connectionParams");
        if (!params.isBlank()) {
            init.set("payload", JsonTrees.parse(params.getBytes(UTF_8), "Connection params are not valid JSON"));
            conceal("", init, send);
        }
        Headers headers =
                operation.headers().without("Content-Type").withDefault("Sec-WebSocket-Protocol", protocol.subprotocol);
        HttpRequest request = operation.toBuilder()
                .method("GET")
                .headers(headers)
                .body(new byte[0])
                .redirectRule(params.isBlank() ? null : SocketSubscription::keepParamsAtOrigin)
                .build();
        HttpResponse handshake = send.host().get(Http.class).upgrade(request, send);
        MessageChannel channel = handshake.channel();
        if (channel == null) {
            throw new Failure(
                    "The server didn't accept the WebSocket connection " + Quote.of(handshake, QUOTED_CHARACTERS));
        }
        send.lifetime().onEnd(() -> channel.close(NORMAL_CLOSURE));
        SocketSubscription subscription = new SocketSubscription(protocol, handshake, channel, operation.deadline());
        subscription.tell(init.toString());
        subscription.awaitAck(send.startStage(send.timeout().isZero() ? ACK_TIMEOUT : send.timeout()));
        subscription.start(new String(operation.body(), UTF_8));
        return subscription;
    }

    /** Connection params are where a subscription carries its credentials. */
    private static HttpRequest keepParamsAtOrigin(HttpRequest from, int status, HttpRequest next) {
        String origin = next.url().origin();
        if (!origin.equals(from.url().origin())) {
            throw new Failure("The server redirects (" + status + ") to another origin, which would get the"
                    + " connectionParams. If you trust " + origin + ", put it in subscriptionUrl.");
        }
        return next;
    }

    private static void conceal(String name, JsonNode value, Send send) {
        if (value.isString() && CREDENTIAL_NAME.matcher(name).find()) {
            send.conceal(value.asString().replaceFirst("(?i)^(Bearer|Basic) ", ""));
        }
        value.forEachEntry((key, inner) -> conceal(key, inner, send));
    }

    private void awaitAck(Deadline ack) {
        try {
            for (JsonNode message = receive(ack.earlier(deadline));
                    message != null;
                    message = receive(ack.earlier(deadline))) {
                String type = type(message);
                if (type.equals("connection_ack")) {
                    return;
                }
                if (type.equals("connection_error") || type.equals("error")) {
                    throw new Failure(
                            "The server refused the connection: " + Quote.of(payload(message), QUOTED_CHARACTERS));
                }
            }
        } catch (TimedOut e) {
            long waited = ack.earlier(deadline).limit().toMillis();
            throw new Failure("No answer within " + waited + " ms: the server didn't send connection_ack", e);
        }
        throw new Failure(
                "The server closed the connection before accepting it (" + protocol.describe(closure()) + ")");
    }

    /** The operation goes in as text, which keeps its numbers as they were typed. */
    private void start(String operation) {
        tell("{\"id\":\"" + ID + "\",\"type\":\"" + protocol.start + "\",\"payload\":" + operation + "}");
        active = true;
    }

    @Override
    public HttpResponse handshake() {
        return handshake;
    }

    @Override
    public @Nullable String next() {
        for (JsonNode message = receive(deadline); message != null; message = receive(deadline)) {
            if (!message.path("id").asString(ID).equals(ID) && message.hasNonNull("id")) {
                continue;
            }
            switch (type(message)) {
                case "next", "data" -> {
                    answered = true;
                    return payload(message);
                }
                case "error", "connection_error" -> {
                    active = false;
                    throw new Rejected(payload(message));
                }
                case "complete" -> {
                    active = false;
                    return null;
                }
                default -> {}
            }
        }
        MessageChannel.Closure closure = closure();
        if (closure.code() == NORMAL_CLOSURE) {
            return null;
        }
        String closed = "closed the connection (" + protocol.describe(closure) + ")";
        throw answered || NOT_REFUSALS.contains(closure.code())
                ? new Failure("The server " + closed)
                : new Rejected("it " + closed);
    }

    /** The next message, with pings answered on the way; null once the connection is closed. */
    private @Nullable JsonNode receive(Deadline limit) {
        if (limit.hasPassed()) {
            // A server that never pauses would otherwise never let the limit be noticed.
            throw limit.failure("The stream");
        }
        Message received = channel.receive(limit);
        if (received == null) {
            return null;
        }
        JsonNode message = JsonTrees.parse(received.bytes(), "The server sent a message that is not JSON");
        if (type(message).equals("ping")) {
            ObjectNode pong = JsonTrees.object().put("type", "pong");
            tell((message.has("payload") ? pong.set("payload", message.get("payload")) : pong).toString());
        }
        return message;
    }

    private void tell(String message) {
        try {
            channel.send(message);
        } catch (Failure closed) {
            // The next receive finds the connection closed, and knows why.
        }
    }

    private MessageChannel.Closure closure() {
        return requireNonNullElse(channel.closure(), new MessageChannel.Closure(1006, ""));
    }

    private static String type(JsonNode message) {
        return message.path("type").asString("");
    }

    private static String payload(JsonNode message) {
        return message.has("payload") ? message.get("payload").toString() : "null";
    }

    @Override
    public void close() {
        if (active) {
            tell(JsonTrees.object().put("type", protocol.stop).put("id", ID).toString());
        }
        if (protocol == SocketProtocol.LEGACY) {
            tell(JsonTrees.object().put("type", "connection_terminate").toString());
        }
        channel.close(NORMAL_CLOSURE);
    }
}
