package dev.errand.conversation;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;

/** A message, who sent it and when. */
record Said(boolean sent, Packet packet, long epochMs) {
    /** Its entry in the response's body. */
    Map<String, Object> entry() {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("direction", sent ? "sent" : "received");
        entry.putAll(packet.facts());
        if (packet.binary()) {
            entry.put("base64", Base64.getEncoder().encodeToString(packet.bytes()));
        } else {
            entry.put("text", packet.text());
        }
        entry.put("size", packet.bytes().length);
        entry.put("timestamp", epochMs);
        return entry;
    }
}
