package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.EventDecoder;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.report.ConsoleLine;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The Streamable HTTP transport: a POST for each message, answered with JSON or with a stream of its own. */
final class StreamableHttp implements Link {
    private static final String SESSION_ID = "Mcp-Session-Id";

    /** Keeps a server that asks for no delay from being called in a tight loop. */
    private static final Duration SHORTEST_DELAY = Duration.ofMillis(20);

    private final Endpoint endpoint;
    private final Background background;
    private Headers session = Headers.NONE;
    private Headers arguments = Headers.NONE;
    private boolean stateless;
    private Duration reconnectDelay = Duration.ofSeconds(1);
    private @Nullable JsonNode reply;
    private EventDecoder.@Nullable Reader stream;
    private @Nullable String lastEventId;
    private @Nullable String brokeAfter;
    private @Nullable Listener listener;

    StreamableHttp(Endpoint endpoint, Background background) {
        this.endpoint = endpoint;
        this.background = background;
    }

    @Override
    public void send(ObjectNode message, Deadline deadline) {
        HttpResponse response = post(message, deadline);
        String id = response.headers().first(SESSION_ID);
        if (id != null && !stateless) {
            session = session.withDefault(SESSION_ID, id);
        }
        if (!message.has("id") || !message.has("method")) {
            Endpoint.discard(response);
            return;
        }
        lastEventId = null;
        stream = Endpoint.isStream(response) ? endpoint.events(response) : null;
        if (stream == null) {
            byte[] body = Endpoint.read(response, JsonRpc.MAX_MESSAGE_BYTES + 1);
            reply = body.length == 0 || response.status() == 202 ? null : JsonRpc.fromServer(body);
        }
    }

    private HttpResponse post(ObjectNode message, Deadline deadline) {
        Headers headers = session;
        if (stateless) {
            for (Headers mirrored : List.of(MirroredHeaders.ofMessage(message), arguments)) {
                for (Header header : mirrored.all()) {
                    headers = headers.plus(header.name(), header.value());
                }
            }
        }
        try {
            return endpoint.open(endpoint.post(headers, deadline)
                    .body(JsonTrees.bytes(message))
                    .build());
        } catch (Undelivered e) {
            // Our answer to the server comes in the middle of a call, which must not be made twice.
            if (e.status != 404 || !session.has(SESSION_ID) || !message.has("method")) {
                throw e;
            }
            session = Headers.NONE;
            stopListening();
            throw new SessionLost(e);
        }
    }

    @Override
    public JsonNode receive(Deadline deadline) {
        JsonNode whole = reply;
        if (whole != null) {
            reply = null;
            return whole;
        }
        while (stream != null) {
            if (deadline.hasPassed()) {
                throw deadline.failure("The stream");
            }
            Event event = next(stream);
            reconnectDelay = requireNonNullElse(stream.retry(), reconnectDelay);
            if (event == null) {
                stream = resume(deadline);
                continue;
            }
            lastEventId = event.id() == null || stateless ? lastEventId : event.id();
            if (Endpoint.isMessage(event)) {
                return JsonRpc.fromServer(event.data().getBytes(UTF_8));
            }
        }
        throw Link.closed("its HTTP response ended without an answer");
    }

    /** A stream that breaks ends like any other, so as to be resumed, unless it broke after that event before. */
    private @Nullable Event next(EventDecoder.Reader events) {
        try {
            return Endpoint.next(events);
        } catch (Failure broken) {
            if (broken instanceof TimedOut || lastEventId == null || lastEventId.equals(brokeAfter)) {
                throw broken;
            }
            brokeAfter = lastEventId;
            endpoint.send().log(ConsoleLine.warn("Resuming the stream, which broke: " + broken.getMessage()));
            return null;
        }
    }

    /** A server that gives its events ids may end the stream during a long call, and expects the client back. */
    private EventDecoder.@Nullable Reader resume(Deadline deadline) {
        if (lastEventId == null) {
            return null;
        }
        Background.pause(Collections.max(List.of(reconnectDelay, SHORTEST_DELAY)), deadline);
        try {
            return endpoint.events(endpoint.open(endpoint.listen(session.plus("Last-Event-ID", lastEventId), deadline)
                    .build()));
        } catch (Undelivered e) {
            throw Link.closed("its stream ended without an answer and could not be resumed (" + e.getMessage() + ")");
        }
    }

    /** Without a session, closing the request's connection is what cancels it. */
    @Override
    public void cancel(ObjectNode notice, Deadline deadline) {
        if (!stateless) {
            send(notice, deadline);
        }
    }

    @Override
    public void mirror(Headers arguments) {
        this.arguments = arguments;
    }

    @Override
    public void negotiated(String protocolVersion) {
        stateless = protocolVersion.equals(Stateless.VERSION);
        session = session.without("MCP-Protocol-Version").plus("MCP-Protocol-Version", protocolVersion);
    }

    @Override
    public void ready() {
        listener = new Listener(endpoint, session);
        listener.start(background);
    }

    private void stopListening() {
        if (listener != null) {
            listener.stop();
        }
    }

    @Override
    public void close() {
        stopListening();
        if (session.has(SESSION_ID) && !endpoint.send().cancellation().isCancelled()) {
            try {
                Endpoint.discard(endpoint.open(endpoint.request("DELETE", session, Deadline.after(Session.FAREWELL))
                        .build()));
            } catch (Failure kept) {
                // A server need not let clients end sessions.
            }
        }
    }
}
