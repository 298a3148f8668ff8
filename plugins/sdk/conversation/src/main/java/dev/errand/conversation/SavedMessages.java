package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Spelling;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** A request's {@code messages}, by name. */
final class SavedMessages {
    static final Fields NO_ROW = Fields.verbatim(Node.of(Map.of()));

    private final Map<String, Fields> byName = new HashMap<>();

    SavedMessages(List<Fields> messages) {
        for (Fields message : messages) {
            byName.putIfAbsent(message.literal("name", "").strip(), message);
        }
    }

    void send(String name, Peer peer) {
        Fields message = named(name);
        peer.send(
                isBinary(message)
                        ? Packet.ofBinary(hex(message.literal("text", "")))
                        : Packet.ofText(message.text("text")),
                message);
    }

    /** Throws the failure that sending would, as far as that is known without a peer. */
    void verify(String name) {
        Fields message = named(name);
        if (isBinary(message)) {
            hex(message.literal("text", ""));
        }
    }

    private Fields named(String name) {
        Fields message = byName.get(name);
        if (message == null) {
            String hint = Spelling.hint(name, byName.keySet());
            throw new Failure("There is no message named '" + name + "'" + (hint.isEmpty() ? "" : " (" + hint + ")"));
        }
        return message;
    }

    private static boolean isBinary(Fields message) {
        return Choice.of(message, "format", "text", "text", "json", "binary").equals("binary");
    }

    private static byte[] hex(String text) {
        try {
            return HexFormat.of().parseHex(text.replaceAll("\\b0[xX]|[\\s,:]", ""));
        } catch (IllegalArgumentException e) {
            throw new Failure("A binary message is pairs of hex digits, such as 48 65 6c", e);
        }
    }
}
