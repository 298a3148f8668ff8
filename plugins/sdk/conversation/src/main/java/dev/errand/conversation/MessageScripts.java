package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Script;
import dev.errand.report.TestResult;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** The {@code onMessage} scripts of one send. */
final class MessageScripts {
    private record Entry(String label, String direction, MessagePattern pattern, Fields row, Script script) {}

    private final Addressing addressing;
    private final Send send;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<Entry> ran = new HashSet<>();

    MessageScripts(Fields options, Addressing addressing, Send send) {
        this.addressing = addressing;
        this.send = send;
        List<Fields> rows = options.list("onMessage");
        for (int i = 0; i < rows.size(); i++) {
            Fields row = rows.get(i);
            if (isActive(row)) {
                String name = row.literal("name", "").strip();
                entries.add(new Entry(
                        name.isEmpty() ? "Script " + (i + 1) : name,
                        Choice.of(row, "direction", "received", "received", "sent", "both"),
                        new MessagePattern(row, "any"),
                        row,
                        ScriptView.of(script(row), addressing, send)));
            }
        }
    }

    /** Notes the patterns that no variable could mend. */
    static void inspect(Fields options, StepInspection.Findings findings) {
        for (Fields row : options.list("onMessage")) {
            if (isActive(row)) {
                new MessagePattern(row, "any").inspect(findings);
            }
        }
    }

    private static boolean isActive(Fields row) {
        return row.flag("enabled", true) && !row.literal("script", "").isBlank();
    }

    /** The loader's own object, where there is one, is compiled once per run and knows its lines in the file. */
    private Script script(Fields row) {
        String source = row.literal("script", "");
        return send.request().otherScripts().stream()
                .filter(script -> script.source().equals(source))
                .findFirst()
                .orElseGet(() -> Script.at(source, row.node().get("script").position()));
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /**
     * Runs the scripts that match, in order, and tells whether any did.
     *
     * @param reply takes a script's label and what it asked to send
     */
    boolean run(Said message, BiConsumer<String, String> reply) {
        boolean any = false;
        for (Entry entry : entries) {
            if (matches(entry, message)) {
                any = true;
                ran.add(entry);
                send.runScript(entry.script(), entry.label(), ScriptView.of(message, addressing))
                        .forEach(text -> reply.accept(entry.label(), text));
            }
        }
        return any;
    }

    private boolean matches(Entry entry, Said message) {
        try {
            return !entry.direction().equals(message.sent() ? "received" : "sent")
                    && addressing.filter(entry.row()).test(message.packet())
                    && entry.pattern().compile().test(message.packet().text());
        } catch (Failure e) {
            throw new Failure(entry.label() + ": " + e.getMessage(), e);
        }
    }

    void reportUnused() {
        for (Entry entry : entries) {
            if (!ran.contains(entry)) {
                send.test(TestResult.skip(entry.label() + ": no message matched, so the script did not run"));
            }
        }
    }
}
