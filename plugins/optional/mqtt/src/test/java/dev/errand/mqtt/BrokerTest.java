package dev.errand.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Peer;
import dev.errand.fixtures.ScriptedServer;
import dev.errand.fixtures.Trial;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.TransportContract;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrokerTest extends TransportContract {
    @AutoClose
    private static final Peer SERVER = Peer.start("broker.mjs");

    @Override
    protected List<Adapter> adapters() {
        return Adapters.onClassPath();
    }

    @Override
    protected String serverAddress() {
        return SERVER.address("aedes");
    }

    @Override
    protected Request request(String address) {
        return Trial.request(
                "mqtt", "{url: '" + address + "', body: {text: hi}, mqtt: {topic: t, subscriptions: [{topic: t}]}}");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void withoutStepsItPublishesTheBodyAndAwaitsOneMessage(int qos) {
        Trial trial = mqtt(
                "aedes",
                "body: {text: hé}, mqtt: {topic: a/b, qos: " + qos
                        + ", subscriptions: [{topic: a/+, qos: 2}, {topic: forbidden, enabled: false}]}");
        assertThat(trial.said("direction", "topic", "qos", "retain", "text"))
                .containsExactly("sent a/b " + qos + " false hé", "received a/b " + qos + " false hé");
        assertThat(trial.result().method()).isEqualTo("MQTT");
    }

    @Test
    void waitsAndScriptsPickMessagesByTopic() {
        Trial trial = Trial.of("mqtt", """
                url: mqtt://%s
                mqtt:
                  topic: s/reply
                  subscriptions: [{topic: "s/#"}]
                  messages: [{name: m, topic: s/ask, qos: 1, format: binary, text: ff}]
                  onConnect: [{type: send, message: m}, {type: wait, match: any, topic: +/reply}]
                  onMessage:
                    - topic: s/ask
                      script: |
                        pm.test([pm.message.topic, pm.message.size, pm.message.isBinary].join(), () => {});
                        pm.connection.send("yes");
                """.formatted(SERVER.address("aedes")));
        assertThat(trial.said("topic", "text", "base64"))
                .containsExactly("s/ask /w==", "s/ask /w==", "s/reply yes", "s/reply yes");
        assertThat(trial.testNames()).containsExactly("Script 1: s/ask,1,true", "Wait for any message (topic +/reply)");
    }

    @Test
    void aRetainedMessageReachesALaterSubscriberOverTls() {
        assertThat(mqtt("aedes", "body: {text: kept}, mqtt: {topic: r, retain: true, qos: 1}")
                        .said("text"))
                .containsExactly("kept");
        Trial later = Trial.of(
                "mqtt",
                "{url: 'mqtts://" + SERVER.address("tls") + "', mqtt: {subscriptions: [{topic: r}]}}",
                "--insecure",
                "");
        assertThat(later.said("text", "retain")).containsExactly("kept true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            aedes | auth: {type: basic, username: u, password: wrong} | The broker refused the connection: not authorized (code 5)
            aedes | auth: {type: basic, username: u, password: right}, mqtt: {subscriptions: [{topic: forbidden}]} | The broker refused the subscription to 'forbidden': unspecified error (code 128)
            aedes | mqtt: {topic: forbidden, qos: 1} | The server closed the connection before accepting the message
            aedes | mqtt: {topic: a/+} | Can't publish to 'a/+': + and # are for subscriptions
            aedes | mqtt: {keepAliveSecs: 65536} | 'keepAliveSecs' must be at most 65535
            five  | mqtt: {version: v5, clientId: banned} | The broker refused the connection: banned (code 138) · Go away
            five  | mqtt: {version: v5, subscriptions: [{topic: forbidden}]} | The broker refused the subscription to 'forbidden': not authorized (code 135)
            five  | mqtt: {version: v5, topic: forbidden, qos: 1} | The broker refused the message: not authorized (code 135)
            five  | mqtt: {version: v5, topic: evict, qos: 1} | The broker disconnected: server shutting down (code 139) before accepting the message
            """)
    void aRefusalFailsWithItsReason(String server, String keys, String reason) {
        assertThat(mqtt(server, keys).failure()).endsWith(reason);
    }

    @Test
    void versionFiveKeepsAliveAsTheBrokerAsks() {
        Trial trial = mqtt(
                "five",
                "mqtt: {version: v5, keepAliveSecs: 65535, messages: [{name: m, topic: t, qos: 1, text: hi}], onConnect: [{type: send, message: m}, {type: wait, pattern: alive}]}");
        assertThat(trial.said("topic", "text")).containsExactly("t hi", "t hi", "ping alive");
    }

    @ParameterizedTest
    @CsvSource({"485454502f312e31203430300d0a0d0a, not MQTT", "20020000 30ffffff7f 000161, more than 16 MB"})
    void nonsenseFailsClearly(String hex, String reason) throws IOException {
        try (ScriptedServer server = ScriptedServer.saying(hex)) {
            assertThat(Trial.of("mqtt", "{url: '" + server.address() + "', mqtt: {subscriptions: [{topic: a}]}}")
                            .failure())
                    .contains(reason);
        }
    }

    @Test
    void aFloodInPlaceOfAGrantIsCutOff() throws IOException {
        byte[] published = Arrays.copyOf(HexFormat.of().parseHex("30808040000161"), 4 + (1 << 20));
        try (ScriptedServer server = new ScriptedServer((in, out) -> {
            out.write(HexFormat.of().parseHex("20020000"));
            while (true) {
                out.write(published);
            }
        })) {
            assertThat(Trial.of("mqtt", "{url: '" + server.address() + "', mqtt: {subscriptions: [{topic: a}]}}")
                            .failure())
                    .contains("more than 64 MB were waiting");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a/#, a, true",
        "a/+, a, false",
        "a/+, a/, true",
        "+, /a, false",
        "+/+, /a, true",
        "'#', $SYS/a, false",
        "$SYS/#, $SYS/a, true",
        "a, A, false"
    })
    void filtersMatchAsTheStandardSays(String filter, String topic, boolean matches) {
        assertThat(Topics.matches(filter, topic)).isEqualTo(matches);
    }

    private static Trial mqtt(String server, String keys) {
        return Trial.of("mqtt", "{url: '" + SERVER.address(server) + "', " + keys + "}");
    }
}
