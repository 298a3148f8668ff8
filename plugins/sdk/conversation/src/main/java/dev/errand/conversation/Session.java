package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One open connection: it records every message and hands each to the scripts. */
final class Session implements Peer {
    /** How long the connection stays open for a reply that no step waits for. */
    private static final Duration QUIET = Duration.ofMillis(250);

    private final Wire wire;
    private final MessageScripts scripts;
    private final Send send;
    private final KeptMessages kept = new KeptMessages();
    private final Backlog<Said> unhandled = new Backlog<>(said -> said.packet().weight());
    private long handled;

    /** Set when the scripts' time ended the reading. */
    private @Nullable String cutShort;

    Session(Wire wire, MessageScripts scripts, Send send) {
        this.wire = wire;
        this.scripts = scripts;
        this.send = send;
    }

    @Override
    public void send(Packet content, Fields saved) {
        requireOpen();
        note(true, wire.send(content, saved));
    }

    @Override
    public @Nullable Packet receive(Deadline deadline) {
        Packet packet = wire.receive(deadline);
        if (packet != null) {
            note(false, packet);
        }
        return packet;
    }

    @Override
    public String ending() {
        Ending ending = wire.ending();
        return ending == null ? "The connection ended" : ending.text();
    }

    @Override
    public void catchUp(Deadline deadline) {
        for (Said next = unhandled.poll(); next != null; next = unhandled.poll()) {
            if (scripts.run(next, this::reply)) {
                handled++;
            }
            if (deadline.hasPassed() || send.cancellation().isCancelled()) {
                return;
            }
        }
    }

    /** Reads on while messages keep the scripts busy, and reports what the scripts never saw. */
    void finish(boolean expectsReply) {
        Deadline limit = send.startStage(Steps.SCRIPT_TIME);
        catchUp(limit);
        if (expectsReply || !scripts.isEmpty()) {
            readUntilQuiet(limit);
        }
        if (unhandled.size() > 0) {
            send.test(TestResult.fail(
                    "Message scripts", unhandled.size() + " messages were still waiting for them after " + limit));
        }
        scripts.reportUnused();
        Ending ending = wire.ending();
        if (ending != null) {
            send.log(ending.orderly() ? ConsoleLine.info(ending.text()) : ConsoleLine.warn(ending.text()));
        }
    }

    byte[] transcript() {
        return kept.body(send::log);
    }

    /** What the transcript lacks because of a limit, or null. */
    @Nullable
    String shortfall() {
        String dropped = kept.shortfall();
        return dropped != null ? dropped : cutShort;
    }

    private void readUntilQuiet(Deadline limit) {
        Deadline quiet = Deadline.after(QUIET);
        while (!limit.hasPassed() && !quiet.hasPassed() && readOne(quiet)) {
            long before = handled;
            catchUp(limit);
            if (handled > before) {
                quiet = Deadline.after(QUIET);
            }
        }
        if (limit.hasPassed()) {
            cutShort = "Closed after " + limit + " of message scripts; later messages were not read";
            send.log(ConsoleLine.warn(cutShort));
        }
    }

    private boolean readOne(Deadline deadline) {
        try {
            return receive(deadline) != null;
        } catch (TimedOut quiet) {
            return false;
        }
    }

    /** A script's own messages start no script, or one on sent messages would answer itself for ever. */
    private void reply(String label, String text) {
        try {
            requireOpen();
            keep(true, send.offTheClock(() -> {
                send.startStage(send.timeout());
                return wire.reply(text);
            }));
        } catch (Failure e) {
            send.test(TestResult.fail(label + ": pm.connection.send", e.getMessage()));
        }
    }

    private void requireOpen() {
        if (wire.ending() != null) {
            throw new Failure(ending());
        }
    }

    private void note(boolean sent, Packet packet) {
        Said said = keep(sent, packet);
        if (!scripts.isEmpty()) {
            unhandled.add(said);
        }
    }

    private Said keep(boolean sent, Packet packet) {
        Said said = new Said(sent, packet, send.host().clock().millis());
        kept.add(packet.weight(), said::entry);
        return said;
    }
}
