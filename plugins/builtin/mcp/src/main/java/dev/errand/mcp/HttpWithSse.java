package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.http.EventDecoder;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The HTTP+SSE transport of protocol version 2024-11-05: one stream for all that the server says, POSTs for the rest. */
final class HttpWithSse implements Link {

    private final Endpoint endpoint;
    private final Background background;
    private Canceller stop = new Canceller();
    private Cancellation.Watch runStopped;
    private EventDecoder.@Nullable Reader stream;
    private @Nullable HttpUrl postUrl;

    HttpWithSse(Endpoint endpoint, Background background) {
        this.endpoint = endpoint;
        this.background = background;
        this.runStopped = endpoint.send().cancellation().onCancel(stop::cancel);
    }

    @Override
    public void send(ObjectNode message, Deadline deadline) {
        if (postUrl == null) {
            postUrl = within(deadline, this::connect);
        }
        try {
            Endpoint.discard(endpoint.open(endpoint.post(Headers.NONE, deadline)
                    .url(postUrl)
                    .body(JsonTrees.bytes(message))
                    .build()));
        } catch (Undelivered e) {
            if (e.status != 404 || !message.has("method")) {
                throw e;
            }
            // The URL stands for the session, and a new stream brings a new one.
            close();
            postUrl = null;
            stop = new Canceller();
            runStopped = endpoint.send().cancellation().onCancel(stop::cancel);
            throw new SessionLost(e);
        }
    }

    @Override
    public JsonNode receive(Deadline deadline) {
        return JsonRpc.fromServer(
                within(deadline, () -> await(Endpoint::isMessage)).getBytes(UTF_8));
    }

    private HttpUrl connect() {
        stream = endpoint.events(endpoint.open(
                endpoint.listen(Headers.NONE, Deadline.NONE).cancellation(stop).build()));
        HttpUrl base = endpoint.url();
        HttpUrl url = endpoint.http()
                .parse(absolute(await(event -> event.name().equals("endpoint")).strip(), base));
        if (!url.origin().equals(base.origin())) {
            throw new Failure("The server wants messages sent to another origin (" + url.origin()
                    + "), which would give it the request's credentials");
        }
        return url;
    }

    private static String absolute(String reference, HttpUrl base) {
        if (reference.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:.*")) {
            return reference;
        }
        if (reference.startsWith("/")) {
            return (reference.startsWith("//") ? base.scheme() + ":" : base.origin()) + reference;
        }
        int kept =
                reference.startsWith("?") ? base.path().length() : base.path().lastIndexOf('/') + 1;
        return base.origin() + base.path().substring(0, kept) + reference;
    }

    private String await(Predicate<Event> wanted) {
        EventDecoder.Reader events = requireNonNull(stream);
        for (Event event = Endpoint.next(events); event != null && !stop.isCancelled(); event = Endpoint.next(events)) {
            if (wanted.test(event)) {
                return event.data();
            }
        }
        throw Link.closed("the event stream ended");
    }

    /** One stream serves steps that each have their own time limit, so a timer ends it in place of a deadline. */
    private <T> T within(Deadline deadline, Supplier<T> reading) {
        Canceller current = stop;
        Future<?> timer = background.run(() -> {
            try {
                while (!deadline.hasPassed()) {
                    TimeUnit.NANOSECONDS.sleep(deadline.remainingNanos());
                }
                current.cancel();
            } catch (InterruptedException inTime) {
                Thread.currentThread().interrupt();
            }
        });
        try {
            return reading.get();
        } catch (Failure e) {
            throw deadline.hasPassed() ? deadline.failure("The stream") : e;
        } finally {
            timer.cancel(true);
        }
    }

    @Override
    public void close() {
        runStopped.close();
        stop.cancel();
    }
}
