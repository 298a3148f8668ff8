package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.EventDecoder;
import dev.errand.http.Hop;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Host;
import dev.errand.support.DetachedHop;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Streamable HTTP's optional GET stream, on which a server may ask something before it will finish the call. The lane is
 * waiting for that call, so this works on another thread.
 */
final class Listener {
    /** Servers drop what they ask while no stream is open, but some send no head until they have something to say. */
    private static final Duration HEAD_START = Duration.ofMillis(250);

    private final CountDownLatch connected = new CountDownLatch(1);
    private final Canceller stop = new Canceller();
    private final HttpEngine engine;
    private final EventDecoder decoder;
    private final Hop get;
    private final Hop post;

    Listener(Endpoint endpoint, Headers session) {
        Host host = endpoint.send().host();
        engine = host.get(HttpEngine.class);
        decoder = host.get(EventDecoder.class, EventDecoder.EVENT_STREAM);
        get = DetachedHop.of(endpoint.listen(session, Deadline.NONE).build(), endpoint.send(), stop);
        post = DetachedHop.of(endpoint.post(session, Deadline.NONE).build(), endpoint.send(), stop);
    }

    @SuppressWarnings({"FutureReturnValueIgnored", "ReturnValueIgnored"})
    void start(Background background) {
        background.run(this::listen);
        try {
            connected.await(HEAD_START.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw Background.stopped(e);
        }
    }

    void stop() {
        stop.cancel();
    }

    private void listen() {
        try {
            HttpResponse response = engine.send(get);
            connected.countDown();
            try (InputStream body = response.body()) {
                if (response.status() / 100 == 2 && Endpoint.isStream(response)) {
                    answerAll(decoder.open(body, JsonRpc.MAX_MESSAGE_BYTES));
                }
            }
        } catch (IOException | Failure optional) {
            // A server that needed this stream will say so in its answer to the call.
        } finally {
            connected.countDown();
        }
    }

    private void answerAll(EventDecoder.Reader events) throws IOException {
        for (Event event = events.next(); event != null && !stop.isCancelled(); event = events.next()) {
            if (Endpoint.isMessage(event)) {
                JsonRpc.batch(JsonRpc.fromServer(event.data().getBytes(UTF_8))).forEach(this::answer);
            }
        }
    }

    private void answer(JsonNode message) {
        ObjectNode answer = Messages.answer(message);
        if (answer != null) {
            byte[] body = JsonTrees.bytes(answer);
            Headers headers = post.headers().plus("Content-Length", Integer.toString(body.length));
            Endpoint.discard(
                    engine.send(post.toBuilder().headers(headers).body(body).build()));
        }
    }
}
