package dev.errand.subscriptions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.BodyEncoder;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.report.ConsoleLine;
import dev.errand.support.Json;
import dev.errand.transport.Event;
import dev.errand.transport.EventLog;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import dev.errand.transport.Transport;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Subscribes, reads results until the stream settings say stop, and answers with the list of them. */
final class SubscriptionTransport implements Transport {
    private final Host host;

    SubscriptionTransport(Host host) {
        this.host = host;
    }

    @Override
    public void prepare() {
        host.get(Http.class).prepare();
    }

    @Override
    public Response send(Send send) {
        Fields body = send.fields().get("body");
        Fields graphql = body.get("graphql");
        String url = graphql.text("subscriptionUrl");
        HttpRequest described = host.get(Http.class)
                .describe(send, url.isBlank() ? send.fields().text("url") : url);
        HttpRequest operation = host.get(BodyEncoder.class, "graphql").encode(described, body, send);
        EventLog log = send.startStream();
        try (Subscription subscription =
                subscribe(operation.toBuilder().deadline(log.deadline()).build(), graphql, send)) {
            String shortfall = read(subscription, log, send);
            HttpResponse handshake = subscription.handshake();
            return Response.builder(handshake.status())
                    .reason(handshake.reason())
                    .headers(handshake.headers())
                    .body(prettyList(log.events().stream().map(Event::data).toList()))
                    .events(log.events())
                    .incomplete(shortfall)
                    .build();
        }
    }

    private static Subscription subscribe(HttpRequest operation, Fields graphql, Send send) {
        try {
            return switch (graphql.literal("transport", "websocket")) {
                case "websocket" -> SocketSubscription.open(SocketProtocol.CURRENT, operation, graphql, send);
                case "websocketLegacy" -> SocketSubscription.open(SocketProtocol.LEGACY, operation, graphql, send);
                case "sse" -> StreamSubscription.open(operation, send);
                default ->
                    throw new Failure(new Problem(
                            graphql.node().get("transport").position(),
                            "'transport' must be websocket, websocketLegacy or sse"));
            };
        } catch (TimedOut e) {
            // Connecting has a limit of its own, whose message says more.
            throw operation.deadline().hasPassed()
                    ? new Failure(
                            "No answer within " + operation.deadline().limit().toMillis() + " ms", e)
                    : e;
        }
    }

    /** Returns what the results lack because reading failed, or null. */
    private static @Nullable String read(Subscription subscription, EventLog log, Send send) {
        try {
            for (String result = subscription.next(); result != null; result = subscription.next()) {
                if (!log.add(new Event("next", result, null))) {
                    return null;
                }
            }
            log.end(EventLog.End.SERVER_ENDED);
        } catch (TimedOut e) {
            log.end(EventLog.End.TIME_LIMIT);
        } catch (Subscription.Rejected e) {
            throw e;
        } catch (Failure e) {
            send.log(ConsoleLine.warn("Reading the subscription failed: " + e.getMessage()));
            log.end(EventLog.End.SERVER_ENDED);
            return "reading the subscription failed: " + e.getMessage();
        }
        return null;
    }

    /** The texts as an array, in which one that does not parse is a string. One tree is held at a time. */
    private static byte[] prettyList(List<String> texts) {
        StringJoiner list = new StringJoiner(",\n  ", "[\n  ", "\n]").setEmptyValue("[]");
        for (String text : texts) {
            try {
                list.add(Json.pretty(Json.parse(text)).replace("\n", "\n  "));
            } catch (Failure notJson) {
                list.add(Json.write(text));
            }
        }
        return list.toString().getBytes(UTF_8);
    }
}
