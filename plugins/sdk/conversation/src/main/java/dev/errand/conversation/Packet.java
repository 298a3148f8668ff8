package dev.errand.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The content of one message. The bytes are not copied; do not change them.
 *
 * @param binary false when the bytes are UTF-8 text
 * @param facts what its protocol knows besides, such as a topic; the body and scripts show them
 */
@SuppressWarnings("ArrayRecordComponent")
public record Packet(boolean binary, byte[] bytes, Map<String, Object> facts) {
    public static Packet ofText(String text) {
        return new Packet(false, text.getBytes(UTF_8), Map.of());
    }

    public static Packet ofBinary(byte[] bytes) {
        return new Packet(true, bytes, Map.of());
    }

    /** For a protocol that does not tell the two apart: text if the bytes are UTF-8. */
    public static Packet of(byte[] bytes) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return new Packet(false, bytes, Map.of());
        } catch (CharacterCodingException notText) {
            return ofBinary(bytes);
        }
    }

    public Packet with(String key, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(facts);
        more.put(key, value);
        return new Packet(binary, bytes, more);
    }

    public String text() {
        return new String(bytes, UTF_8);
    }

    /** What it counts for against a limit on memory. */
    public long weight() {
        long weight = bytes.length;
        for (Object fact : facts.values()) {
            weight += fact instanceof String text ? text.length() : 0;
        }
        return weight;
    }
}
