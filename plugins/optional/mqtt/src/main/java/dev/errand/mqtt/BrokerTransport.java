package dev.errand.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.conversation.Addressing;
import dev.errand.conversation.Choice;
import dev.errand.conversation.Conversation;
import dev.errand.conversation.Opening;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import dev.errand.network.Dialer;
import dev.errand.network.Endpoint;
import dev.errand.network.Endpoint.Scheme;
import dev.errand.network.Link;
import dev.errand.plugin.Host;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.Transport;
import io.netty.handler.codec.mqtt.MqttConnectMessage;
import io.netty.handler.codec.mqtt.MqttDecoder;
import io.netty.handler.codec.mqtt.MqttEncoder;
import io.netty.handler.codec.mqtt.MqttMessageBuilders;
import io.netty.handler.codec.mqtt.MqttTopicSubscription;
import io.netty.handler.codec.mqtt.MqttVersion;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;

/** Connects, subscribes, holds the conversation, and disconnects. */
final class BrokerTransport implements Transport, AutoCloseable {
    static final int MAX_KEEP_ALIVE_SECS = 65_535;

    /** A string has two bytes for its length. */
    static final int MAX_STRING_BYTES = 65_535;

    private static final List<Scheme> SCHEMES =
            List.of(new Scheme("mqtt", false, 1883), new Scheme("mqtts", true, 8883));
    private static final Addressing BY_TOPIC = new Addressing("topic", Topics::matches, "");

    private final Dialer dialer;

    BrokerTransport(Host host) {
        dialer = new Dialer(host);
    }

    @Override
    public Response send(Send send) {
        Fields options = send.fields().get("mqtt");
        Conversation conversation = new Conversation(options, BY_TOPIC, send);
        List<MqttTopicSubscription> subscriptions = subscriptions(options);
        Opening opening = conversation.opening(false, !subscriptions.isEmpty());
        if (!conversation.hasSteps() && !options.text("topic").isBlank()) {
            // An empty message counts too: it is how a retained one is removed.
            opening = new Opening(send.fields().get("body").text("text"), opening.awaitsMessage());
        }
        String url = Endpoint.complete(send.fields().text("url"), SCHEMES);
        send.attempting(opening.shown("MQTT", url));
        HttpRequest described = Endpoint.describe(url, SCHEMES, send);
        MqttConnectMessage hello = hello(options, described, send);
        try (Link link = dialer.connect(
                Endpoint.of(described),
                send.deadline(),
                () -> List.of(new MqttDecoder(Link.MAX_MESSAGE_BYTES), MqttEncoder.INSTANCE))) {
            Broker broker = new Broker(link, options, send);
            broker.connect(hello);
            broker.subscribe(subscriptions);
            Response response =
                    conversation.hold(broker, opening, Response.builder(200).reason("OK"));
            broker.disconnect();
            return response;
        }
    }

    private static List<MqttTopicSubscription> subscriptions(Fields options) {
        return options.list("subscriptions").stream()
                .filter(row ->
                        row.flag("enabled", true) && !row.literal("topic", "").isBlank())
                .map(row -> new MqttTopicSubscription(Topics.filter(row.text("topic")), Broker.qos(row, "0")))
                .toList();
    }

    private static MqttConnectMessage hello(Fields options, HttpRequest described, Send send) {
        long keepAlive = options.number("keepAliveSecs", 30);
        if (keepAlive > MAX_KEEP_ALIVE_SECS) {
            throw new Failure(new Problem(
                    options.node().get("keepAliveSecs").position(),
                    "'keepAliveSecs' must be at most " + MAX_KEEP_ALIVE_SECS));
        }
        String id = options.text("clientId").strip();
        MqttMessageBuilders.ConnectBuilder hello = MqttMessageBuilders.connect()
                .protocolVersion(
                        Choice.of(options, "version", "v311", "v311", "v5").equals("v5")
                                ? MqttVersion.MQTT_5
                                : MqttVersion.MQTT_3_1_1)
                // Every broker must accept 23 letters and digits.
                .clientId(
                        id.isEmpty()
                                ? "errand"
                                        + HexFormat.of()
                                                .toHexDigits(UUID.randomUUID().getLeastSignificantBits())
                                : fitting("client id", id))
                .cleanSession(options.flag("cleanSession", true))
                .keepAlive((int) keepAlive);
        List<String> login = login(described);
        if (!login.isEmpty()) {
            hello.username(fitting("user name", login.get(0)));
        }
        if (login.size() > 1 && !login.get(1).isEmpty()) {
            send.conceal(login.get(1));
            hello.password(fitting("password", login.get(1)).getBytes(UTF_8));
        }
        return hello.build();
    }

    /** Basic auth, else the URL's user info. Other auth is inherited from folders of HTTP requests, and is not for a broker. */
    private static List<String> login(HttpRequest described) {
        Fields auth = described.auth();
        if (auth != null && auth.literal("type", "").equals("basic")) {
            return List.of(auth.text("username"), auth.text("password"));
        }
        String userInfo = described.userInfo();
        return userInfo == null ? List.of() : List.of(userInfo.split(":", 2));
    }

    static String fitting(String what, String text) {
        if (text.getBytes(UTF_8).length > MAX_STRING_BYTES) {
            throw new Failure("The " + what + " has more than " + MAX_STRING_BYTES + " bytes");
        }
        return text;
    }

    @Override
    public void close() {
        dialer.close();
    }
}
