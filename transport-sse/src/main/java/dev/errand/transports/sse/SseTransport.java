package dev.errand.transports.sse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.EventDecoder;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plugin.Host;
import dev.errand.report.ConsoleLine;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.EventLog;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import dev.errand.transport.Transport;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Sends one request and reads events from its answer until the stream settings say stop. */
final class SseTransport implements Transport {
    static final int MAX_EVENT_BYTES = 16 << 20;
    static final int KEPT_ANSWER_BYTES = 4096;

    private final Http http;
    private final EventDecoder decoder;

    SseTransport(Host host) {
        http = host.get(Http.class);
        decoder = host.get(EventDecoder.class, EventDecoder.EVENT_STREAM);
    }

    @Override
    public void prepare() {
        http.prepare();
    }

    @Override
    public Response send(Send send) {
        HttpRequest request = http.describe(send, send.fields().text("url"));
        EventLog log = send.startStream();
        HttpResponse answer = open(request, log.deadline(), send);
        Response.Builder response = Response.builder(answer.status());
        if (isStream(answer)) {
            readEvents(answer.body(), log, response, send);
            response.body(wireFormat(log.events()));
        } else {
            readStart(answer.body(), response, send);
            log.end(EventLog.End.NOT_A_STREAM);
        }
        return response.reason(answer.reason())
                .headers(answer.headers())
                .events(log.events())
                .build();
    }

    private HttpResponse open(HttpRequest request, Deadline deadline, Send send) {
        Headers headers = request.headers()
                .withDefault("Accept", EventDecoder.EVENT_STREAM)
                .withDefault("Cache-Control", "no-cache");
        try {
            return http.open(
                    request.toBuilder().headers(headers).deadline(deadline).build(), send);
        } catch (TimedOut e) {
            throw deadline.hasPassed()
                    ? new Failure("No answer within " + deadline.limit().toMillis() + " ms", e)
                    : e;
        }
    }

    private static boolean isStream(HttpResponse answer) {
        String type = requireNonNullElse(answer.headers().first("Content-Type"), "");
        return answer.status() / 100 == 2 && type.toLowerCase(Locale.ROOT).contains(EventDecoder.EVENT_STREAM);
    }

    private void readEvents(InputStream body, EventLog log, Response.Builder response, Send send) {
        try (body) {
            EventDecoder.Reader reader = decoder.open(body, MAX_EVENT_BYTES);
            for (Event event = reader.next(); event != null; event = reader.next()) {
                if (!log.add(event)) {
                    return;
                }
            }
            log.end(EventLog.End.SERVER_ENDED);
        } catch (TimedOut e) {
            log.end(EventLog.End.TIME_LIMIT);
        } catch (Failure | IOException e) {
            brokeOff(response, send, "stream", e);
            log.end(EventLog.End.SERVER_ENDED);
        }
    }

    private static void readStart(InputStream body, Response.Builder response, Send send) {
        byte[] start = new byte[KEPT_ANSWER_BYTES + 1];
        int length = 0;
        try (body) {
            int count = 0;
            while (count >= 0 && length < start.length) {
                count = body.read(start, length, start.length - length);
                length += Math.max(count, 0);
            }
        } catch (Failure | IOException e) {
            brokeOff(response, send, "answer", e);
        }
        if (length > KEPT_ANSWER_BYTES) {
            response.incomplete("only 4 KB is kept of an answer that is not an event stream");
        }
        response.body(Arrays.copyOf(start, Math.min(length, KEPT_ANSWER_BYTES)));
    }

    private static void brokeOff(Response.Builder response, Send send, String what, Exception cause) {
        String why = "the " + what + " failed: " + cause.getMessage();
        send.log(ConsoleLine.warn("Reading " + why));
        response.incomplete("reading " + why);
    }

    private static byte[] wireFormat(List<Event> events) {
        StringBuilder text = new StringBuilder();
        for (Event event : events) {
            if (!event.name().equals("message")) {
                text.append("event: ").append(event.name()).append('\n');
            }
            if (event.id() != null) {
                text.append("id: ").append(event.id()).append('\n');
            }
            text.append("data: ").append(event.data().replace("\n", "\ndata: ")).append("\n\n");
        }
        return text.toString().getBytes(UTF_8);
    }
}
