package dev.errand.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Position;
import dev.errand.model.Script;
import dev.errand.support.Json;
import dev.errand.transport.Message;
import dev.errand.transport.Send;
import java.util.HashMap;
import java.util.Map;

/** Shows a script a message's facts. They travel in an envelope, which a line put before the script opens. */
final class ScriptView {
    private static final String OPEN = "((message) => { const { text, ...facts } = message.json();"
            + " Object.assign(message, facts, { text: () => text, json: () => JSON.parse(text) }); })(pm.message);";

    private record Key(Position place, String source) {}

    /** The engine compiles each {@link Script} object once, so a lane keeps them. */
    private final Map<Key, Script> extended = new HashMap<>();

    private ScriptView() {}

    static Script of(Script script, Addressing addressing, Send send) {
        if (addressing.equals(Addressing.NONE)) {
            return script;
        }
        return send.lane()
                .get(ScriptView.class, ScriptView::new)
                .extended
                .computeIfAbsent(
                        new Key(script.locate(1, 1), OPEN + addressing.prelude() + "\n" + script.source()),
                        key -> new Script(
                                key.source(), (line, column) -> script.locate(Math.max(1, line - 1), column)));
    }

    static Message of(Said said, Addressing addressing) {
        Packet packet = said.packet();
        if (addressing.equals(Addressing.NONE)) {
            return new Message(said.sent(), packet.binary(), packet.bytes(), said.epochMs());
        }
        Map<String, Object> envelope = new HashMap<>(packet.facts());
        envelope.put("text", packet.text());
        envelope.put("isBinary", packet.binary());
        envelope.put("size", packet.bytes().length);
        return new Message(said.sent(), false, Json.write(envelope).getBytes(UTF_8), said.epochMs());
    }
}
