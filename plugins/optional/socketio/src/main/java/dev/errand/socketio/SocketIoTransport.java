package dev.errand.socketio;

import dev.errand.conversation.Addressing;
import dev.errand.conversation.Choice;
import dev.errand.conversation.Conversation;
import dev.errand.conversation.Opening;
import dev.errand.http.Http;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.plugin.Host;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import dev.errand.transport.Transport;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Opens an Engine.IO session, joins the namespace, holds the conversation, and leaves. */
final class SocketIoTransport implements Transport, AutoCloseable {
    /** A script's every message reaches {@link Namespace#reply} as an array of the event and its arguments. */
    private static final Addressing BY_EVENT = new Addressing(
            "event",
            String::equals,
            "pm.message.args = pm.message.json(); ((connection, send) => { connection.emit = (event, ...args) =>"
                    + " send([String(event), ...args]); connection.send = (x) => send(['message', x]); })"
                    + "(pm.connection, pm.connection.send);");

    private final Host host;
    private final Http http;
    private final ExecutorService pollers = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "errand-socketio");
        thread.setDaemon(true);
        return thread;
    });

    SocketIoTransport(Host host) {
        this.host = host;
        http = host.get(Http.class);
    }

    @Override
    public void prepare() {
        http.prepare();
    }

    @Override
    public Response send(Send send) {
        Fields options = send.fields().get("socketio");
        Conversation conversation = new Conversation(options, BY_EVENT, send);
        String transport = Choice.of(options, "transport", "auto", "auto", "websocket", "polling");
        Object auth = Arguments.option(options, "auth");
        if (auth != null && !(auth instanceof Map)) {
            throw new Failure("socketio.auth must be a JSON object, like {\"token\": \"abc\"}");
        }
        Object autoAck = Arguments.option(options, "autoAck");
        String url = send.fields().text("url").strip();
        HttpRequest described = http.describe(send, url.replaceFirst("(?i)^ws(s?)://", "http$1://"));
        try (Carrier carrier = open(transport, described, options.text("path").strip(), send)) {
            Namespace namespace = new Namespace(new Engine(carrier, send), namespace(described.url()), autoAck, send);
            namespace.join(auth);
            Response response = conversation.hold(
                    namespace,
                    Opening.NONE,
                    Response.builder(101).reason("Switching Protocols").headers(carrier.headers()));
            namespace.leave();
            return response;
        }
    }

    private Carrier open(String transport, HttpRequest described, String path, Send send) {
        if (!transport.equals("polling")) {
            try {
                return WebSocketCarrier.open(http, handshake(described, path, "websocket", send), send);
            } catch (Failure e) {
                if (transport.equals("websocket")
                        || e instanceof TimedOut
                        || send.cancellation().isCancelled()) {
                    throw e;
                }
            }
        }
        return new PollingCarrier(
                http, host.get(HttpEngine.class), pollers, handshake(described, path, "polling", send), send);
    }

    private static HttpRequest handshake(HttpRequest described, String path, String transport, Send send) {
        HttpUrl typed = described.url();
        String folder = path.isEmpty() ? "socket.io" : path.replaceAll("^/|/$", "");
        String encoded = send.host()
                .get(Http.class)
                .parse(typed.origin() + "/" + folder + (folder.isEmpty() ? "" : "/"))
                .path();
        String query = (typed.query() == null || typed.query().isEmpty() ? "" : typed.query() + "&")
                + "EIO=4&transport=" + transport;
        return described.toBuilder()
                .method("GET")
                .url(new HttpUrl(typed.scheme(), typed.host(), typed.port(), encoded, query))
                .deadline(send.deadline())
                .build();
    }

    private static String namespace(HttpUrl url) {
        String path = url.path();
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    @Override
    public void close() {
        pollers.shutdownNow();
    }
}
