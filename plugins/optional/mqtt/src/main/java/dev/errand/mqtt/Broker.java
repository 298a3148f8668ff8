package dev.errand.mqtt;

import static java.util.Objects.requireNonNull;

import dev.errand.conversation.Backlog;
import dev.errand.conversation.Choice;
import dev.errand.conversation.Ending;
import dev.errand.conversation.Packet;
import dev.errand.conversation.Wire;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.network.Faults;
import dev.errand.network.Link;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.mqtt.MqttConnAckMessage;
import io.netty.handler.codec.mqtt.MqttConnAckVariableHeader;
import io.netty.handler.codec.mqtt.MqttConnectMessage;
import io.netty.handler.codec.mqtt.MqttConnectReturnCode;
import io.netty.handler.codec.mqtt.MqttFixedHeader;
import io.netty.handler.codec.mqtt.MqttMessage;
import io.netty.handler.codec.mqtt.MqttMessageBuilders;
import io.netty.handler.codec.mqtt.MqttMessageIdVariableHeader;
import io.netty.handler.codec.mqtt.MqttMessageType;
import io.netty.handler.codec.mqtt.MqttProperties;
import io.netty.handler.codec.mqtt.MqttPubReplyMessageVariableHeader;
import io.netty.handler.codec.mqtt.MqttPublishMessage;
import io.netty.handler.codec.mqtt.MqttQoS;
import io.netty.handler.codec.mqtt.MqttReasonCodeAndPropertiesVariableHeader;
import io.netty.handler.codec.mqtt.MqttReasonCodes;
import io.netty.handler.codec.mqtt.MqttSubAckMessage;
import io.netty.handler.codec.mqtt.MqttTopicSubscription;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The client's side of one MQTT connection. */
final class Broker implements Wire {
    private static final int MAX_PACKET_ID = 65_535;

    private final Link link;
    private final Fields options;
    private final Send send;

    /** What was published to us while an acknowledgement was awaited. */
    private final Backlog<Packet> early = new Backlog<>(Packet::weight);

    /** Messages of QoS 2 that were taken but not released, and that the broker may therefore repeat. */
    private final Set<Integer> unreleased = new HashSet<>();

    private int lastId;
    private @Nullable Ending dismissal;

    Broker(Link link, Fields options, Send send) {
        this.link = link;
        this.options = options;
        this.send = send;
    }

    static MqttQoS qos(Fields row, String absent) {
        return MqttQoS.valueOf(Integer.parseInt(Choice.of(row, "qos", absent, "0", "1", "2")));
    }

    void connect(MqttConnectMessage hello) {
        link.write(hello, send.deadline());
        MqttConnAckVariableHeader answer =
                ((MqttConnAckMessage) await(MqttMessageType.CONNACK, 0, "connection")).variableHeader();
        int code = Byte.toUnsignedInt(answer.connectReturnCode().byteValue());
        if (code != 0) {
            throw new Failure("The broker refused the connection: "
                    + Reasons.of(
                            code,
                            MqttConnectReturnCode.values(),
                            MqttConnectReturnCode::byteValue,
                            answer.properties()));
        }
        MqttProperties.MqttProperty<?> imposed = answer.properties().getProperty(MqttProperties.SERVER_KEEP_ALIVE);
        int seconds = imposed == null ? hello.variableHeader().keepAliveTimeSeconds() : (Integer) imposed.value();
        if (seconds > 0) {
            link.writeEvery(Duration.ofSeconds(seconds), MqttMessage.PINGREQ);
        }
    }

    void subscribe(List<MqttTopicSubscription> wanted) {
        if (wanted.isEmpty()) {
            return;
        }
        int id = nextId();
        MqttMessageBuilders.SubscribeBuilder request =
                MqttMessageBuilders.subscribe().messageId(id);
        wanted.forEach(one -> request.addSubscription(one.qualityOfService(), one.topicFilter()));
        link.write(request.build(), send.deadline());
        MqttSubAckMessage answer = (MqttSubAckMessage) await(MqttMessageType.SUBACK, id, "subscription");
        List<Integer> codes = answer.payload().reasonCodes();
        if (codes.size() != wanted.size()) {
            throw new Failure("The broker answered " + codes.size() + " of " + wanted.size() + " subscriptions");
        }
        for (int i = 0; i < codes.size(); i++) {
            int code = codes.get(i) & 0xFF;
            if (code >= Reasons.FIRST_REFUSAL) {
                throw new Failure("The broker refused the subscription to '"
                        + wanted.get(i).topicFilter() + "': "
                        + Reasons.of(
                                code,
                                MqttReasonCodes.SubAck.values(),
                                MqttReasonCodes.SubAck::byteValue,
                                answer.idAndPropertiesVariableHeader().properties()));
            }
        }
    }

    /** Publishes, and awaits the acknowledgements that the QoS calls for. */
    @Override
    public Packet send(Packet content, Fields saved) {
        String own = saved.text("topic");
        String topic = Topics.name(own.isBlank() ? options.text("topic") : own);
        MqttQoS qos = qos(saved.has("qos") ? saved : options, "0");
        boolean retain = saved.flag("retain", options.flag("retain", false));
        int id = nextId();
        link.write(
                MqttMessageBuilders.publish()
                        .topicName(topic)
                        .qos(qos)
                        .retained(retain)
                        .messageId(id)
                        .payload(Unpooled.wrappedBuffer(content.bytes()))
                        .build(),
                send.deadline());
        if (qos == MqttQoS.AT_LEAST_ONCE) {
            requireAccepted(await(MqttMessageType.PUBACK, id, "message"));
        } else if (qos == MqttQoS.EXACTLY_ONCE) {
            requireAccepted(await(MqttMessageType.PUBREC, id, "message"));
            acknowledge(MqttMessageType.PUBREL, id);
            requireAccepted(await(MqttMessageType.PUBCOMP, id, "message"));
        }
        return labelled(content, topic, qos, retain);
    }

    private static void requireAccepted(MqttMessage answer) {
        if (answer.variableHeader() instanceof MqttPubReplyMessageVariableHeader reply
                && Byte.toUnsignedInt(reply.reasonCode()) >= Reasons.FIRST_REFUSAL) {
            throw new Failure("The broker refused the message: "
                    + Reasons.of(
                            Byte.toUnsignedInt(reply.reasonCode()),
                            MqttReasonCodes.PubAck.values(),
                            MqttReasonCodes.PubAck::byteValue,
                            reply.properties()));
        }
    }

    @Override
    public @Nullable Packet receive(Deadline deadline) {
        Packet packet = early.poll();
        while (packet == null && next(deadline, "The wait") != null) {
            packet = early.poll();
            if (packet == null && deadline.hasPassed()) {
                throw deadline.failure("The wait");
            }
        }
        return packet;
    }

    @Override
    public @Nullable Ending ending() {
        return dismissal != null ? dismissal : link.ending();
    }

    /** Hanging up is the only way in which a broker of MQTT 3.1.1 can refuse a message, so it fails the request. */
    void disconnect() {
        Ending ending = ending();
        if (ending != null) {
            throw new Failure(ending.text());
        }
        link.write(MqttMessage.DISCONNECT, send.startStage(send.timeout()));
    }

    private MqttMessage await(MqttMessageType type, int id, String what) {
        Deadline deadline = send.deadline();
        String waiting = "Waiting for the broker to accept the " + what;
        do {
            MqttMessage message = next(deadline, waiting);
            if (message == null) {
                throw new Failure(requireNonNull(ending()).text() + " before accepting the " + what);
            }
            if (message.fixedHeader().messageType() == type && idOf(message) == id) {
                return message;
            }
        } while (!deadline.hasPassed());
        throw deadline.failure(waiting);
    }

    /** The next packet, once the protocol's own answer to it is sent. Null at the end. */
    private @Nullable MqttMessage next(Deadline deadline, String what) {
        if (dismissal != null || !(link.read(deadline, what) instanceof MqttMessage message)) {
            return null;
        }
        if (message.decoderResult().isFailure()) {
            Throwable cause = message.decoderResult().cause();
            dismissal = new Ending(
                    cause instanceof TooLongFrameException
                            ? Link.TOO_LONG
                            : "The server sent something that is not MQTT (" + Faults.detail(cause) + ")",
                    false);
            throw new Failure(dismissal.text(), cause);
        }
        if (message instanceof MqttPublishMessage published) {
            take(published);
        } else if (message.fixedHeader().messageType() == MqttMessageType.PUBREL) {
            unreleased.remove(idOf(message));
            acknowledge(MqttMessageType.PUBCOMP, idOf(message));
        } else if (message.fixedHeader().messageType() == MqttMessageType.DISCONNECT) {
            dismissal = new Ending(
                    "The broker disconnected"
                            + (message.variableHeader() instanceof MqttReasonCodeAndPropertiesVariableHeader why
                                    ? ": "
                                            + Reasons.of(
                                                    Byte.toUnsignedInt(why.reasonCode()),
                                                    MqttReasonCodes.Disconnect.values(),
                                                    MqttReasonCodes.Disconnect::byteValue,
                                                    why.properties())
                                    : ""),
                    false);
            return null;
        }
        return message;
    }

    private void take(MqttPublishMessage published) {
        MqttQoS qos = published.fixedHeader().qosLevel();
        int id = published.variableHeader().packetId();
        if (qos != MqttQoS.EXACTLY_ONCE || unreleased.add(id)) {
            early.add(labelled(
                    Packet.of(ByteBufUtil.getBytes(published.payload())),
                    published.variableHeader().topicName(),
                    qos,
                    published.fixedHeader().isRetain()));
        }
        if (qos != MqttQoS.AT_MOST_ONCE) {
            acknowledge(qos == MqttQoS.AT_LEAST_ONCE ? MqttMessageType.PUBACK : MqttMessageType.PUBREC, id);
        }
    }

    private void acknowledge(MqttMessageType type, int id) {
        MqttQoS flags = type == MqttMessageType.PUBREL ? MqttQoS.AT_LEAST_ONCE : MqttQoS.AT_MOST_ONCE;
        link.post(new MqttMessage(
                new MqttFixedHeader(type, false, flags, false, 0), MqttMessageIdVariableHeader.from(id)));
    }

    private static int idOf(MqttMessage message) {
        return message.variableHeader() instanceof MqttMessageIdVariableHeader header ? header.messageId() : 0;
    }

    private int nextId() {
        lastId = lastId % MAX_PACKET_ID + 1;
        return lastId;
    }

    private static Packet labelled(Packet content, String topic, MqttQoS qos, boolean retain) {
        return content.with("topic", topic).with("qos", qos.value()).with("retain", retain);
    }
}
