package dev.errand.grpc;

import dev.errand.conversation.Addressing;
import dev.errand.conversation.Steps;
import dev.errand.http.Http;
import dev.errand.http.Network;
import dev.errand.model.Fields;
import dev.errand.plugin.Host;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.Transport;
import io.grpc.Channel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Finds a method's definition and calls it. */
final class GrpcTransport implements Transport, AutoCloseable {
    /** Held, because a logger that nobody refers to forgets its level. */
    private static final Logger[] LIBRARY_LOGS = {Logger.getLogger("io.grpc"), Logger.getLogger("com.google.protobuf")};

    static {
        // Loggers belong to the whole JVM, so only its owner may ask for this.
        if (Boolean.getBoolean("errand.quietLibraries")) {
            for (Logger log : LIBRARY_LOGS) {
                log.setLevel(Level.OFF);
            }
        }
    }

    private final Http http;
    private final Connector connector;
    private final ProtoFiles protoFiles = new ProtoFiles();
    private final Map<String, Definitions> reflected = new ConcurrentHashMap<>();

    GrpcTransport(Host host) {
        http = host.get(Http.class);
        connector = new Connector(host.get(Network.class), "errand/" + host.version());
    }

    @Override
    public void prepare() {
        http.prepare();
    }

    @Override
    public Response send(Send send) {
        Fields options = send.fields().get("grpc");
        MethodName name = MethodName.parse(send.fields().text("method"));
        Steps steps = new Steps(options, Addressing.NONE, send);
        Definitions compiled = send.offTheClock(() -> protoFiles.definitions(options, send));
        Target target = Target.describe(http, send);
        String body = send.fields().get("body").text("text");
        send.attempting(target.sent(name, body));
        Channel channel = connector.channel(target, send.lane());
        Definitions definitions = compiled != null ? compiled : reflect(name, target, channel, send);
        return Exchange.run(definitions.method(name), steps, body, target, channel, send);
    }

    /** Asks once per run for each service, and again only for a method that a deployment may have added since. */
    private Definitions reflect(MethodName name, Target target, Channel channel, Send send) {
        String key = target.authority() + " " + target.url() + " " + name.service();
        Definitions known = reflected.get(key);
        if (known == null || !known.has(name)) {
            known = new Reflection(target, channel, send).definitions(name.service());
            reflected.put(key, known);
        }
        return known;
    }

    @Override
    public void close() {
        try {
            connector.close();
        } finally {
            protoFiles.close();
        }
    }
}
