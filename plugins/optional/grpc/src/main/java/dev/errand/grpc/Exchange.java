package dev.errand.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.conversation.KeptMessages;
import dev.errand.conversation.Packet;
import dev.errand.conversation.Peer;
import dev.errand.conversation.Steps;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.report.ConsoleLine;
import dev.errand.support.Json;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.EventLog;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import io.grpc.Channel;
import io.grpc.Metadata;
import io.grpc.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call of a method, from its first message to the response that scripts see. */
final class Exchange implements Peer {
    private final Method method;
    private final Send send;
    private final long startNanos;

    /** Null for a method that has one reply. */
    private final @Nullable EventLog log;

    private final Deadline deadline;
    private final Call call;
    private final KeptMessages replies = new KeptMessages();
    private @Nullable Object reply;
    private boolean enough;

    /** Whether all that the server sent has been read, so that its status counts whatever the stream settings say. */
    private boolean drained;

    /** The replies that waits read after the stream settings had closed the event log. */
    private long unlogged;

    /** A reply that a wait could not read fails the request too. */
    private @Nullable Failure unreadable;

    private Exchange(Method method, Call call, Deadline timeout, long startNanos, Send send) {
        this.method = method;
        this.call = call;
        this.startNanos = startNanos;
        this.send = send;
        log = method.descriptor().isServerStreaming() ? send.startStream() : null;
        deadline = log == null ? timeout : log.deadline();
    }

    /** A method that takes a stream gets the body only if there is one, and there are no steps. */
    static Response run(Method method, Steps steps, String body, Target target, Channel channel, Send send) {
        boolean takesStream = method.descriptor().isClientStreaming();
        byte[] only = takesStream && (!steps.isEmpty() || body.isBlank()) ? null : method.encode(body);
        long startNanos = System.nanoTime();
        Deadline timeout = send.startStage(send.timeout());
        // The request's time limit covers a stream only until it is connected; the stream settings then take over.
        Deadline wholeCall = method.descriptor().isServerStreaming() ? Deadline.NONE : timeout;
        try (Call call = new Call(channel, target, method.name(), wholeCall)) {
            call.connect(timeout);
            Exchange exchange = new Exchange(method, call, timeout, startNanos, send);
            if (only != null) {
                call.send(only);
            }
            exchange.converse(steps);
            exchange.resumeClock();
            return exchange.log == null ? exchange.readReply() : exchange.readStream(exchange.log);
        }
    }

    private void converse(Steps steps) {
        if (method.descriptor().isClientStreaming()) {
            steps.run(this);
            call.halfClose();
            return;
        }
        call.halfClose();
        if (log == null) {
            steps.runWaits(this, oneMessage());
        } else {
            steps.run(this);
        }
    }

    /** The steps had stages of their own. What is left of the call's limit covers the reading. */
    private void resumeClock() {
        send.startStage(
                deadline.limit().isZero()
                        ? Duration.ZERO
                        : Duration.ofNanos(deadline.remainingNanos()).plusMillis(1));
    }

    private String oneMessage() {
        return method.name() + " takes one message, the body";
    }

    @Override
    public void send(Packet content, Fields saved) {
        if (content.binary()) {
            throw new Failure("A gRPC message is JSON: set its format to json");
        }
        if (!method.descriptor().isClientStreaming()) {
            throw new Failure(oneMessage());
        }
        byte[] message = method.encode(content.text());
        if (call.end() != null) {
            throw new Failure(ending());
        }
        call.send(message);
    }

    @Override
    public @Nullable Packet receive(Deadline limit) {
        byte[] bytes = call.receive(limit);
        if (bytes == null) {
            drained = true;
            return null;
        }
        Object message = decode(bytes);
        String text = Json.write(message);
        if (log == null) {
            reply = message;
        } else {
            replies.add(text.length(), () -> message);
            unlogged += enough ? 1 : 0;
            enough |= !log.add(new Event("message", text, null));
        }
        return Packet.ofText(text);
    }

    @Override
    public String ending() {
        Call.End end = call.end();
        return "The call ended" + (end == null ? "" : " (" + end.status().getCode() + ")");
    }

    private Object decode(byte[] bytes) {
        try {
            if (reply != null) {
                throw new Failure("The server sent several replies, but " + method.name() + " is defined to have one");
            }
            return method.decode(bytes);
        } catch (Failure e) {
            unreadable = e;
            throw e;
        }
    }

    private Response readReply() {
        while (receive(deadline) != null) {
            // The status follows the reply.
        }
        Call.End end = call.verdict();
        if (end.status().isOk() && reply == null) {
            throw unreadable != null ? unreadable : new Failure("The server ended the call with OK, but sent no reply");
        }
        return response(end)
                .body(Json.pretty(reply != null ? reply : error(end.status())).getBytes(UTF_8))
                .build();
    }

    private Response readStream(EventLog events) {
        try {
            while (!enough && !drained) {
                if (deadline.hasPassed() && call.end() == null) {
                    throw deadline.failure("The stream");
                }
                receive(deadline);
            }
        } catch (TimedOut e) {
            // Headers are no answer: many servers send them before their handler has done anything.
            if (events.events().isEmpty() && unreadable == null) {
                throw new Failure("No answer within " + deadline.limit().toMillis() + " ms", e);
            }
            events.end(EventLog.End.TIME_LIMIT);
        }
        Call.End end = drained ? call.verdict() : null;
        if (drained) {
            events.end(EventLog.End.SERVER_ENDED);
        }
        return response(end)
                .body(replies.body(send::log))
                .incomplete(shortfall())
                .events(events.events())
                .build();
    }

    private @Nullable String shortfall() {
        String dropped = replies.shortfall();
        return dropped != null || unlogged == 0
                ? dropped
                : "the events lack the last " + unlogged
                        + " of the replies, which came past the limit in settings.stream";
    }

    /** Without an end, errand stopped reading first: there are no trailers, and nothing has gone wrong. */
    private Response.Builder response(Call.@Nullable End end) {
        if (unreadable != null) {
            throw unreadable;
        }
        Status status = end == null ? Status.OK : end.status();
        List<Header> headers = new ArrayList<>(
                MetadataHeaders.toHeaders(Objects.requireNonNullElseGet(call.headers(), Metadata::new)));
        if (end != null) {
            headers.addAll(MetadataHeaders.toHeaders(end.trailers()));
            headers.add(
                    new Header("grpc-status", Integer.toString(status.getCode().value())));
            if (status.getDescription() != null) {
                headers.add(new Header("grpc-message", status.getDescription()));
            }
        }
        if (!status.isOk()) {
            send.log(ConsoleLine.info("The call ended with " + Statuses.describe(status)));
        }
        return Response.builder(Statuses.http(status.getCode()))
                .reason(status.getCode().name())
                .headers(new Headers(headers))
                .duration(Duration.ofNanos(System.nanoTime() - startNanos));
    }

    private static Object error(Status status) {
        Map<String, Object> error = new LinkedHashMap<>();
        error.put("code", status.getCode().value());
        error.put("message", Objects.requireNonNullElse(status.getDescription(), ""));
        return error;
    }
}
