package dev.errand.mqtt;

import io.netty.handler.codec.mqtt.MqttProperties;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** A broker's reason codes in words. */
final class Reasons {
    /** Codes from here on are refusals. */
    static final int FIRST_REFUSAL = 0x80;

    private Reasons() {}

    /** The code's name among those that Netty knows, its number, and the reason string of MQTT 5. */
    static <E extends Enum<E>> String of(int code, E[] known, Function<E, Byte> codeOf, MqttProperties properties) {
        String name = Stream.of(known)
                .filter(reason -> Byte.toUnsignedInt(codeOf.apply(reason)) == code)
                .map(reason -> reason.name()
                        .replaceAll("^CONNECTION_REFUSED_|_5$", "")
                        .replace('_', ' ')
                        .toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse("an unknown reason");
        MqttProperties.MqttProperty<?> text = properties.getProperty(MqttProperties.REASON_STRING);
        return name + " (code " + code + ")" + (text == null ? "" : " · " + text.value());
    }
}
