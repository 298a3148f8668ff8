package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.EventDecoder;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Sends a session's HTTP requests, each with the headers, auth and cookies of the request file. */
final class Endpoint {
    private static final int QUOTED_BYTES = 2048;

    private final HttpRequest base;
    private final Send send;
    private final Http http;

    Endpoint(HttpRequest described, Send send) {
        this.base = described.toBuilder().shownUrl(null).role("session").build();
        this.send = send;
        this.http = send.host().get(Http.class);
    }

    Send send() {
        return send;
    }

    Http http() {
        return http;
    }

    HttpUrl url() {
        return base.url();
    }

    /** The protocol's headers replace any of the same name, such as an {@code Accept} that every request inherits. */
    HttpRequest.Builder request(String method, Headers own, Deadline deadline) {
        Headers headers = base.headers().without("Content-Type");
        for (Header header : own.all()) {
            headers = headers.without(header.name()).plus(header.name(), header.value());
        }
        return base.toBuilder().method(method).headers(headers).deadline(deadline);
    }

    HttpRequest.Builder post(Headers own, Deadline deadline) {
        Headers json = own.plus("Content-Type", "application/json")
                .plus("Accept", "application/json, " + EventDecoder.EVENT_STREAM);
        return request("POST", json, deadline);
    }

    HttpRequest.Builder listen(Headers own, Deadline deadline) {
        return request("GET", own.plus("Accept", EventDecoder.EVENT_STREAM), deadline);
    }

    /** A response with a 2xx status. */
    HttpResponse open(HttpRequest request) {
        HttpResponse response;
        try {
            response = http.open(request, send);
        } catch (TimedOut e) {
            throw e;
        } catch (Failure e) {
            throw new Link.Undelivered(0, e.getMessage(), MissingNode.getInstance());
        }
        if (response.status() / 100 != 2) {
            throw refusal(response);
        }
        return response;
    }

    EventDecoder.Reader events(HttpResponse response) {
        if (!isStream(response)) {
            throw new Failure("The server didn't start an event stream: "
                    + refusal(response).getMessage());
        }
        return send.host()
                .get(EventDecoder.class, EventDecoder.EVENT_STREAM)
                .open(response.body(), JsonRpc.MAX_MESSAGE_BYTES);
    }

    static boolean isStream(HttpResponse response) {
        return hasType(response, EventDecoder.EVENT_STREAM);
    }

    private static boolean hasType(HttpResponse response, String part) {
        String type = requireNonNullElse(response.headers().first("Content-Type"), "");
        return type.toLowerCase(Locale.ROOT).contains(part);
    }

    /** Null at the end of the stream. */
    static @Nullable Event next(EventDecoder.Reader events) {
        try {
            return events.next();
        } catch (IOException e) {
            throw Failure.of("The server closed the connection", e);
        }
    }

    /** Servers also send events with no data, to hand out an id. */
    static boolean isMessage(Event event) {
        return event.name().equals("message") && !event.data().isBlank();
    }

    /** Up to {@code limit} bytes; the response is then closed. */
    static byte[] read(HttpResponse response, int limit) {
        try (InputStream body = response.body()) {
            return body.readNBytes(limit);
        } catch (IOException e) {
            throw Failure.of("The server closed the connection", e);
        }
    }

    /** Closes a response whose body says nothing. A short one is read first, which keeps its connection for reuse. */
    static void discard(HttpResponse response) {
        read(response, isStream(response) ? 0 : QUOTED_BYTES);
    }

    private static Link.Undelivered refusal(HttpResponse response) {
        String status = ("HTTP " + response.status() + " " + response.reason()).strip();
        String text = "";
        JsonNode error = MissingNode.getInstance();
        try {
            byte[] body = read(response, hasType(response, "json") ? JsonRpc.MAX_MESSAGE_BYTES : QUOTED_BYTES);
            text = new String(body, 0, Math.min(body.length, QUOTED_BYTES), UTF_8).strip();
            error = JsonRpc.fromServer(body).path("error");
        } catch (Failure cutOrNotJson) {
            // What was read so far describes it.
        }
        return new Link.Undelivered(response.status(), text.isEmpty() ? status : status + ": " + text, error);
    }
}
