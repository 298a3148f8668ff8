package dev.errand.subscriptions;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.EventDecoder;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.support.Quote;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.Send;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** GraphQL over Server-Sent Events, in the mode with one connection for each operation. */
final class StreamSubscription implements Subscription {
    static final int MAX_EVENT_BYTES = 16 << 20;

    private final HttpResponse response;
    private final EventDecoder.Reader events;
    private final Deadline deadline;

    private StreamSubscription(HttpResponse response, EventDecoder decoder, Deadline deadline) {
        this.response = response;
        this.events = decoder.open(response.body(), MAX_EVENT_BYTES);
        this.deadline = deadline;
    }

    static Subscription open(HttpRequest operation, Send send) {
        // An inherited Accept is meant for the queries, and would ask this server for something else.
        Headers headers = operation.headers().without("Accept").plus("Accept", EventDecoder.EVENT_STREAM);
        HttpRequest request =
                operation.toBuilder().method("POST").headers(headers).build();
        HttpResponse response = send.host().get(Http.class).open(request, send);
        String type = requireNonNullElse(response.headers().first("Content-Type"), "");
        if (!type.toLowerCase(Locale.ROOT).contains(EventDecoder.EVENT_STREAM)) {
            throw new Failure("The server didn't start an event stream " + Quote.of(response, QUOTED_CHARACTERS));
        }
        if (response.status() / 100 != 2) {
            throw new Failure("The server answered " + Quote.of(response, QUOTED_CHARACTERS));
        }
        return new StreamSubscription(
                response, send.host().get(EventDecoder.class, EventDecoder.EVENT_STREAM), operation.deadline());
    }

    @Override
    public HttpResponse handshake() {
        return response;
    }

    @Override
    public @Nullable String next() {
        try {
            while (!deadline.hasPassed()) {
                Event event = events.next();
                if (event == null || event.name().equals("complete")) {
                    return null;
                }
                if (event.name().equals("error")) {
                    throw new Rejected(event.data());
                }
                if (event.name().equals("next") || event.name().equals("message")) {
                    return event.data();
                }
            }
            throw deadline.failure("The stream");
        } catch (IOException e) {
            throw Failure.of("The stream broke off", e);
        }
    }

    @Override
    public void close() {
        try {
            response.body().close();
        } catch (IOException alreadyGone) {
            // Closing is how this protocol stops, and the connection is closed either way.
        }
    }
}
