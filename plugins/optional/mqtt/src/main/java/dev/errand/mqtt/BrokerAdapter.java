package dev.errand.mqtt;

import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.NUMBER;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.conversation.ConversationKeys;
import dev.errand.conversation.StepInspection;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Sends requests of kind {@code mqtt}. */
public final class BrokerAdapter implements Adapter {
    @Override
    public String id() {
        return "mqtt";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("mqtt", "MQTT")
                .method("MQTT")
                .skipReason("MQTT clients are live sessions")
                .build());
        registry.offer(Transport.class, "mqtt", host -> new BrokerTransport(host));
        registry.offer(Inspection.class, "mqtt", host -> new StepInspection("mqtt", "mqtt"));
        new ConversationKeys(registry, "mqtt", "Options of MQTT requests, which --plugin mqtt sends.")
                .add("clientId", TEXT, "Default: a random one.")
                .add("version", TEXT, "MQTT 3.1.1, the default, or 5.", "v311", "v5")
                .add("cleanSession", FLAG, "False resumes the client's session. Default: true.")
                .add("keepAliveSecs", NUMBER, "Seconds between signs of life; 0 for none. Default: 30.")
                .add("subscriptions", GROUP, "What to subscribe to before the steps.")
                .add("subscriptions[].topic", TEXT, "A topic filter, which may have + and #.")
                .add("subscriptions[].qos", NUMBER, "0, 1 or 2. Default: 0.")
                .add("subscriptions[].enabled", FLAG, "False leaves it out. Default: true.")
                .add("topic", TEXT, "Where messages are published.")
                .add("qos", NUMBER, "How messages are published: 0, 1 or 2. Default: 0.")
                .add("retain", FLAG, "Whether the broker keeps them for later subscribers.")
                .steps()
                .add("messages[].topic", TEXT, "Default: mqtt.topic.")
                .add("messages[].qos", NUMBER, "Default: mqtt.qos.")
                .add("messages[].retain", FLAG, "Default: mqtt.retain.")
                .add("onConnect[].topic", TEXT, "A filter that the awaited message's topic must match.")
                .scripts()
                .add("onMessage[].topic", TEXT, "A filter that a message's topic must match.");
    }
}
