package dev.errand.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.conversation.KeptMessages;
import dev.errand.conversation.Peer;
import dev.errand.conversation.Steps;
import dev.errand.http.MessageChannel;
import dev.errand.model.Failure;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.transport.Deadline;
import dev.errand.transport.Message;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One open connection: it records every message and hands each to the scripts. */
final class Session implements Peer {
    /** How long the connection stays open for a reply that no step waits for. */
    private static final Duration QUIET = Duration.ofMillis(250);

    /** The close codes of a server that has no complaint. */
    private static final Set<Integer> ORDERLY = Set.of(1000, 1001, 1005);

    private final MessageChannel channel;
    private final MessageScripts scripts;
    private final Send send;
    private final KeptMessages kept = new KeptMessages();
    private final Queue<Message> unhandled = new ArrayDeque<>();
    private long handled;

    /** Set when the scripts' time ended the reading. */
    private @Nullable String cutShort;

    Session(MessageChannel channel, MessageScripts scripts, Send send) {
        this.channel = channel;
        this.scripts = scripts;
        this.send = send;
    }

    @Override
    public void send(String text) {
        requireOpen();
        channel.send(text);
        note(sent(false, text.getBytes(UTF_8)));
    }

    @Override
    public void send(byte[] bytes) {
        requireOpen();
        channel.send(bytes);
        note(sent(true, bytes));
    }

    @Override
    public @Nullable String receive(Deadline deadline) {
        Message message = channel.receive(deadline);
        if (message == null) {
            return null;
        }
        note(message);
        return message.text();
    }

    @Override
    public String ending() {
        MessageChannel.Closure closure = channel.closure();
        if (closure == null) {
            return "The connection ended";
        }
        String reason = closure.reason().isEmpty() ? "" : " · " + closure.reason();
        return "The server closed the connection (code " + closure.code() + reason + ")";
    }

    @Override
    public void catchUp(Deadline deadline) {
        while (!unhandled.isEmpty()) {
            if (scripts.run(unhandled.remove(), this::reply)) {
                handled++;
            }
            if (deadline.hasPassed() || send.cancellation().isCancelled()) {
                return;
            }
        }
    }

    /** Reads on while messages keep the scripts busy, and reports what the scripts never saw. */
    void finish(boolean expectsReply) {
        Deadline limit = Deadline.after(Steps.SCRIPT_TIME);
        catchUp(limit);
        if (expectsReply || !scripts.isEmpty()) {
            readUntilQuiet(limit);
        }
        if (!unhandled.isEmpty()) {
            send.test(TestResult.fail(
                    "Message scripts", unhandled.size() + " messages were still waiting for them after " + limit));
        }
        scripts.reportUnused();
        MessageChannel.Closure closure = channel.closure();
        if (closure != null) {
            send.log(ORDERLY.contains(closure.code()) ? ConsoleLine.info(ending()) : ConsoleLine.warn(ending()));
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
            channel.send(text);
            keep(sent(false, text.getBytes(UTF_8)));
        } catch (Failure e) {
            send.test(TestResult.fail(label + ": pm.connection.send", e.getMessage()));
        }
    }

    private void requireOpen() {
        if (channel.closure() != null) {
            throw new Failure(ending());
        }
    }

    private Message sent(boolean binary, byte[] bytes) {
        return new Message(true, binary, bytes, send.host().clock().millis());
    }

    private void note(Message message) {
        keep(message);
        if (!scripts.isEmpty()) {
            unhandled.add(message);
        }
    }

    private void keep(Message message) {
        kept.add(message.bytes().length, () -> {
            Map<String, Object> entry = new LinkedHashMap<>();
            entry.put("direction", message.sent() ? "sent" : "received");
            if (message.binary()) {
                entry.put("base64", Base64.getEncoder().encodeToString(message.bytes()));
            } else {
                entry.put("text", message.text());
            }
            entry.put("size", message.bytes().length);
            entry.put("timestamp", message.epochMs());
            return entry;
        });
    }
}
