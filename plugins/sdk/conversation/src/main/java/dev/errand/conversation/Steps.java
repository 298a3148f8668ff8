package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The {@code onConnect} steps of one send. Waits and failed sends become its tests. */
public final class Steps {
    /** The time that message scripts get before a step, and after the last. */
    public static final Duration SCRIPT_TIME = Duration.ofSeconds(5);

    /** Long enough to pick up a message that has already arrived. */
    private static final Duration GLANCE = Duration.ofMillis(1);

    /** Ends the picking up when a server never pauses. */
    private static final int MAX_GLANCES = 1_000;

    private final Addressing addressing;
    private final Send send;
    private final List<Fields> steps;
    private final SavedMessages messages;
    private boolean failed;
    private boolean justWaited;

    /** Reads the steps of a map such as {@code websocket}, and refuses one of an unknown type. */
    public Steps(Fields options, Addressing addressing, Send send) {
        this.addressing = addressing;
        this.send = send;
        steps = options.list("onConnect");
        messages = new SavedMessages(options.list("messages"));
        steps.forEach(Steps::type);
    }

    /** Notes the steps that would fail, whatever the server said. */
    static void inspect(Fields options, StepInspection.Findings findings) {
        SavedMessages messages = new SavedMessages(options.list("messages"));
        for (Fields step : options.list("onConnect")) {
            findings.attempt(step.node(), () -> {
                switch (type(step)) {
                    case "send" -> messages.verify(messageName(step));
                    case "wait" -> pattern(step).inspect(findings);
                    default -> {}
                }
            });
        }
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    /** Whether {@link #run} ended in a way that leaves no reply to expect. */
    public boolean settled() {
        return justWaited || failed;
    }

    public void run(Peer peer) {
        for (Fields step : steps) {
            peer.catchUp(send.startStage(SCRIPT_TIME));
            switch (type(step)) {
                case "send" -> send(step, peer);
                case "wait" -> await(step, peer);
                default -> warn(step, "The repeat step for '" + messageName(step) + "' is not executed in runs");
            }
        }
    }

    void runInstead(Opening opening, Peer peer) {
        if (opening.text() != null) {
            send.startStage(send.timeout());
            peer.send(Packet.ofText(opening.text()), SavedMessages.NO_ROW);
        }
        if (opening.awaitsMessage()) {
            await(send.fields(), "Wait for any message", () -> packet -> true, Patience.of(send), peer);
        }
    }

    /** Runs the waits alone, and warns that each other step is not executed, and why. */
    public void runWaits(Peer peer, String reason) {
        for (Fields step : steps) {
            if (type(step).equals("wait")) {
                await(step, peer);
            } else {
                warn(step, "The " + type(step) + " step for '" + messageName(step) + "' is not executed: " + reason);
            }
        }
    }

    private void send(Fields step, Peer peer) {
        String name = messageName(step);
        if (failed) {
            send.log(ConsoleLine.warn("'" + name + "' was not sent, because an earlier step failed"));
            return;
        }
        if (justWaited) {
            passOverArrived(peer);
        }
        justWaited = false;
        try {
            send.startStage(send.timeout());
            messages.send(name, peer);
        } catch (Failure e) {
            fail(step, "Send " + name, e.getMessage());
        }
    }

    /** What came before a send is no reply to it, so the next wait must not see it. */
    private void passOverArrived(Peer peer) {
        send.startStage(send.timeout());
        int glances = 0;
        while (glances < MAX_GLANCES && glance(peer)) {
            glances++;
        }
        peer.catchUp(send.startStage(SCRIPT_TIME));
    }

    private static boolean glance(Peer peer) {
        try {
            return peer.receive(Deadline.after(GLANCE)) != null;
        } catch (TimedOut nothingThere) {
            return false;
        }
    }

    private void await(Fields step, Peer peer) {
        MessagePattern pattern = pattern(step);
        await(
                step,
                "Wait for " + pattern.description() + addressing.description(step),
                () -> {
                    Predicate<String> content = pattern.compile();
                    return addressing.filter(step).and(packet -> content.test(packet.text()));
                },
                // A limit of zero would be none.
                Duration.ofMillis(step.number("timeoutMs", Patience.USUAL.toMillis()))
                        .plusNanos(1),
                peer);
    }

    private void await(Fields step, String name, Supplier<Predicate<Packet>> wanted, Duration limit, Peer peer) {
        if (failed) {
            send.test(TestResult.skip(name));
            return;
        }
        try {
            readUntil(wanted.get(), peer, send.startStage(limit));
            send.test(TestResult.pass(name));
            justWaited = true;
        } catch (TimedOut e) {
            fail(step, name, "Nothing matched within " + limit.toMillis() + " ms");
        } catch (Failure e) {
            fail(step, name, e.getMessage());
        }
    }

    /** Past the deadline it still looks at what has arrived, which slow scripts may have kept it from reading. */
    private static void readUntil(Predicate<Packet> wanted, Peer peer, Deadline deadline) {
        int glances = 0;
        while (glances < MAX_GLANCES) {
            if (deadline.hasPassed()) {
                glances++;
            } else {
                peer.catchUp(deadline);
            }
            Packet message = peer.receive(deadline.hasPassed() ? Deadline.after(GLANCE) : deadline);
            if (message == null) {
                throw new Failure(peer.ending() + " before anything matched");
            }
            if (wanted.test(message)) {
                return;
            }
        }
        throw deadline.failure("The wait");
    }

    private void fail(Fields step, String test, String error) {
        failed = true;
        send.test(
                TestResult.fail(test, error),
                Cause.builder().place(step.node().position()).build());
    }

    private void warn(Fields step, String message) {
        send.log(ConsoleLine.warn(message));
        send.host().warn(new Problem(step.node().position(), message));
    }

    private static String type(Fields step) {
        return Choice.of(step, "type", "", "send", "wait", "repeat");
    }

    private static MessagePattern pattern(Fields step) {
        return new MessagePattern(step, "contains");
    }

    private static String messageName(Fields step) {
        return step.literal("message", "").strip();
    }
}
