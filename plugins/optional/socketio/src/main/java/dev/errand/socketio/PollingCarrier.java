package dev.errand.socketio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.errand.conversation.Packet;
import dev.errand.http.Hop;
import dev.errand.http.Http;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plugin.Canceller;
import dev.errand.support.DetachedHop;
import dev.errand.support.Percent;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * HTTP long-polling. A server ends the session when a poll is abandoned, so a poll outlives the wait that started it, on
 * a thread of its own. The next starts only when its packets are taken, which makes a flood wait at the server.
 */
final class PollingCarrier implements Carrier {
    static final int MAX_PAYLOAD_BYTES = 16 << 20;

    private static final char SEPARATOR = 0x1e;

    private record Payload(int status, Headers headers, String text) {}

    private final Http http;
    private final HttpEngine engine;
    private final ExecutorService pollers;
    private final Send send;
    private final Canceller closing = new Canceller();
    private final Headers headers;
    private final HttpRequest session;
    private @Nullable Future<Payload> poll;
    private boolean ended;

    /** The last poll's packets, and where the first that is not yet taken starts. */
    private String packets;

    private int position;

    PollingCarrier(Http http, HttpEngine engine, ExecutorService pollers, HttpRequest handshake, Send send) {
        this.http = http;
        this.engine = engine;
        this.pollers = pollers;
        this.send = send;
        HttpResponse answer = http.open(handshake, send);
        if (answer.status() != 200) {
            throw Carrier.refusal(answer);
        }
        headers = answer.headers();
        packets = read(answer).text();
        int end = packets.indexOf(SEPARATOR);
        String sid = Engine.sessionId(end < 0 ? packets : packets.substring(0, end));
        session = handshake.toBuilder().shownUrl(null).build().withQuery("sid=" + Percent.form(sid));
    }

    @Override
    public Headers headers() {
        return headers;
    }

    @Override
    public void send(Packet packet) {
        String text = packet.binary() ? "b" + Base64.getEncoder().encodeToString(packet.bytes()) : packet.text();
        HttpResponse answer = http.open(
                session.toBuilder()
                        .method("POST")
                        .headers(session.headers()
                                .without("Content-Type")
                                .plus("Content-Type", "text/plain;charset=UTF-8"))
                        .body(text.getBytes(UTF_8))
                        .deadline(send.deadline())
                        .build(),
                send);
        if (read(answer).status() != 200) {
            throw new Failure(
                    ("The server refused the message (" + answer.status() + " " + answer.reason()).strip() + ")");
        }
    }

    @Override
    public @Nullable Packet receive(Deadline deadline) {
        while (position >= packets.length()) {
            if (ended) {
                return null;
            }
            Payload payload = awaitPoll(deadline);
            payload.headers()
                    .values("Set-Cookie")
                    .forEach(cookie -> http.cookies(send).store(session.url(), cookie));
            ended = payload.status() != 200;
            packets = ended ? "" : payload.text();
            position = 0;
        }
        int separator = packets.indexOf(SEPARATOR, position);
        int end = separator < 0 ? packets.length() : separator;
        String packet = packets.substring(position, end);
        position = end + 1;
        try {
            return packet.startsWith("b")
                    ? Packet.ofBinary(Base64.getDecoder().decode(packet.substring(1)))
                    : Packet.ofText(packet);
        } catch (IllegalArgumentException e) {
            throw Engine.nonsense(packet);
        }
    }

    private Payload awaitPoll(Deadline deadline) {
        if (poll == null) {
            Hop hop =
                    DetachedHop.of(session.toBuilder().deadline(send.deadline()).build(), send, closing);
            poll = pollers.submit(() -> read(engine.send(hop)));
        }
        try {
            Payload payload = poll.get(deadline.remainingNanos(), NANOSECONDS);
            poll = null;
            return payload;
        } catch (TimeoutException e) {
            throw deadline.failure("The wait");
        } catch (ExecutionException e) {
            ended = true;
            if (e.getCause() instanceof Error own) {
                throw own;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("The request was cancelled", e);
        }
    }

    private static Payload read(HttpResponse response) {
        try (InputStream body = response.body()) {
            byte[] bytes = body.readNBytes(MAX_PAYLOAD_BYTES + 1);
            if (bytes.length > MAX_PAYLOAD_BYTES) {
                throw new Failure(
                        "The server sent more than " + (MAX_PAYLOAD_BYTES >> 20) + " MB in answer to one poll");
            }
            return new Payload(response.status(), response.headers(), new String(bytes, UTF_8));
        } catch (IOException e) {
            throw Failure.of("Could not read the server's answer", e);
        }
    }

    @Override
    public void close() {
        closing.cancel();
    }
}
