package dev.errand.socketio;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.conversation.Ending;
import dev.errand.conversation.Packet;
import dev.errand.conversation.Wire;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.report.ConsoleLine;
import dev.errand.support.Json;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Socket.IO's own protocol, revision 5, in one namespace. A message's text is the array of its arguments. */
final class Namespace implements Wire {
    static final int MAX_ATTACHMENTS = 1_000;
    static final long MAX_ATTACHED_BYTES = 16L << 20;

    /** The type, the number of attachments, the namespace and the id of an acknowledgement. JSON follows. */
    private static final Pattern HEAD = Pattern.compile("([0-6])(?:(\\d{1,9})-)?(?:(/[^,]*+),?)?(\\d{1,15})?");

    private static final Map<String, Object> PLACEHOLDER = Map.of("_placeholder", true, "num", 0);

    /** A packet, which is whole once it has all its attachments. */
    private record Frame(
            char type, @Nullable String id, Object data, String text, int expected, List<byte[]> attachments) {}

    private final Engine engine;
    private final String name;
    private final @Nullable Object autoAck;
    private final Send send;

    /** The events that await an acknowledgement, by its id. */
    private final Map<String, String> unacknowledged = new LinkedHashMap<>();

    private long nextId;
    private @Nullable Frame partial;
    private @Nullable Ending ending;

    Namespace(Engine engine, String name, @Nullable Object autoAck, Send send) {
        this.engine = engine;
        this.name = name;
        this.autoAck = autoAck;
        this.send = send;
    }

    void join(@Nullable Object auth) {
        Frame answer;
        try {
            engine.open();
            engine.send("0" + prefix() + (auth == null ? "" : Json.write(auth)));
            answer = next(send.deadline());
        } catch (TimedOut e) {
            throw send.deadline().failure("Joining " + name);
        }
        if (answer == null) {
            throw new Failure(requireNonNull(ending).text() + " before errand had joined " + name);
        }
        if (answer.type() == '4') {
            throw new Failure("The server refused to let errand join " + name + ": " + reason(answer.data()));
        }
        if (answer.type() != '0') {
            throw Engine.nonsense(answer.text());
        }
    }

    private static String reason(Object refusal) {
        if (refusal instanceof Map<?, ?> error && error.get("message") instanceof String message) {
            Object data = error.get("data");
            return data == null ? message : message + " " + Json.write(data);
        }
        return Json.write(refusal);
    }

    @Override
    public Packet send(Packet content, Fields saved) {
        String typed = saved.text("event").strip();
        String event = typed.isEmpty() ? "message" : typed;
        String id = saved.flag("ack", false) ? Long.toString(nextId++) : "";
        List<?> arguments;
        if (content.binary()) {
            engine.send("51-" + prefix() + id + Json.write(List.of(event, PLACEHOLDER)));
            engine.send(content.bytes());
            arguments = List.of(Arguments.buffer(content.bytes()));
        } else {
            arguments = !saved.literal("format", "").equals("json")
                    ? List.of(content.text())
                    : content.text().isBlank()
                            ? List.of()
                            : Arguments.spread(Arguments.parse(content.text(), "The message"));
            engine.send("2" + prefix() + id
                    + Json.write(
                            Stream.concat(Stream.of(event), arguments.stream()).toList()));
        }
        if (!id.isEmpty()) {
            unacknowledged.put(id, event);
        }
        return message(event, arguments);
    }

    @Override
    public Packet reply(String text) {
        List<?> emitted = Arguments.spread(Arguments.parse(text, "The message"));
        engine.send("2" + prefix() + text);
        return event(emitted);
    }

    @Override
    public @Nullable Packet receive(Deadline deadline) {
        for (Frame frame = next(deadline); frame != null; frame = next(deadline)) {
            Packet message = understand(frame);
            if (message != null) {
                return message;
            }
            if (ending == null && deadline.hasPassed()) {
                throw deadline.failure("The wait");
            }
        }
        return null;
    }

    private @Nullable Packet understand(Frame frame) {
        if (frame.type() == '1') {
            ending = new Ending("The server disconnected errand from " + name, true);
            return null;
        }
        Object data = frame.expected() == 0
                ? frame.data()
                : Arguments.fill(frame.data(), frame.attachments(), new HashSet<>());
        if (data instanceof List<?> items && (frame.type() == '3' || frame.type() == '6')) {
            String event = unacknowledged.remove(frame.id());
            return event == null ? null : message(event, items).with("ack", true);
        }
        if (data instanceof List<?> items && !items.isEmpty() && (frame.type() == '2' || frame.type() == '5')) {
            if (frame.id() != null && autoAck != null) {
                engine.sendAside("3" + prefix() + frame.id() + Json.write(Arguments.spread(autoAck)));
            }
            return event(items);
        }
        throw Engine.nonsense(frame.text());
    }

    /** The next whole packet of this namespace, or null at the end. A deadline may fall between its attachments. */
    private @Nullable Frame next(Deadline deadline) {
        while (ending == null) {
            Packet packet = engine.receive(deadline);
            if (packet == null) {
                ending = new Ending("The server closed the connection", false);
                return null;
            }
            Frame frame = packet.binary() ? attach(packet.bytes()) : parse(packet.text());
            partial = frame != null && frame.attachments().size() < frame.expected() ? frame : null;
            if (frame != null && partial == null) {
                return frame;
            }
            if (deadline.hasPassed()) {
                throw deadline.failure("The wait");
            }
        }
        return null;
    }

    private Frame attach(byte[] bytes) {
        if (partial == null) {
            throw Engine.nonsense("bytes that belong to no event");
        }
        partial.attachments().add(bytes);
        if (partial.attachments().stream()
                        .mapToLong(attachment -> attachment.length)
                        .sum()
                > MAX_ATTACHED_BYTES) {
            partial = null;
            throw new Failure(
                    "The server sent an event with more than " + (MAX_ATTACHED_BYTES >> 20) + " MB of buffers");
        }
        return partial;
    }

    /** Null for a packet of another namespace. */
    private @Nullable Frame parse(String text) {
        Matcher head = HEAD.matcher(text);
        if (partial != null || !head.lookingAt()) {
            throw Engine.nonsense(text);
        }
        int expected = Integer.parseInt(requireNonNullElse(head.group(2), "0"));
        if (expected > MAX_ATTACHMENTS) {
            throw new Failure("The server sent an event with more than " + MAX_ATTACHMENTS + " buffers");
        }
        if (!requireNonNullElse(head.group(3), "/").equals(name)) {
            return null;
        }
        Object data = head.end() == text.length() ? Json.NULL : Arguments.fromServer(text.substring(head.end()), text);
        return new Frame(text.charAt(0), head.group(4), data, text, expected, new ArrayList<>());
    }

    @Override
    public @Nullable Ending ending() {
        return ending;
    }

    void leave() {
        unacknowledged
                .values()
                .forEach(event ->
                        send.log(ConsoleLine.warn("No acknowledgement of '" + event + "' had come by the end")));
        try {
            if (ending == null) {
                send.startStage(Engine.GOODBYE_TIME);
                engine.send("1" + prefix());
                engine.close();
            }
        } catch (Failure gone) {
            // The conversation is over, and a server that has left first needs no goodbye.
        }
    }

    private String prefix() {
        return name.equals("/") ? "" : name + ",";
    }

    private static Packet event(List<?> items) {
        return message(String.valueOf(items.get(0)), items.subList(1, items.size()));
    }

    private static Packet message(String event, List<?> arguments) {
        return Packet.ofText(Json.write(arguments)).with("event", event);
    }
}
