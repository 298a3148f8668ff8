package dev.errand.grpc;

import com.google.protobuf.ByteString;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.TimedOut;
import io.grpc.Channel;
import io.grpc.Status;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks a server for one service's definition. The two versions of reflection differ in their name alone. */
final class Reflection {
    private static final Duration LONGEST = Duration.ofMinutes(2);
    private static final String ADVICE = "list the service's .proto files under grpc.protoFiles";

    // Field numbers of ServerReflectionRequest and ServerReflectionResponse.
    private static final int FILE_BY_FILENAME = 3;
    private static final int FILE_CONTAINING_SYMBOL = 4;
    private static final int LIST_SERVICES = 7;
    private static final int FILE_DESCRIPTOR_RESPONSE = 4;
    private static final int LIST_SERVICES_RESPONSE = 6;

    private final Target target;
    private final Channel channel;
    private final Deadline deadline;
    private final Map<String, FileDescriptorProto> files = new LinkedHashMap<>();
    private final Queue<String> imports = new ArrayDeque<>();
    private long bytes;

    Reflection(Target target, Channel channel, Send send) {
        this.target = target;
        this.channel = channel;
        this.deadline = send.startStage(send.timeout().isZero() ? LONGEST : send.timeout());
    }

    Definitions definitions(String service) {
        for (String version : List.of("v1", "v1alpha")) {
            String method = "grpc.reflection." + version + ".ServerReflection/ServerReflectionInfo";
            try (Call call = new Call(channel, target, method, deadline)) {
                ByteString first = ask(call, FILE_CONTAINING_SYMBOL, service);
                if (first != null) {
                    return complete(call, first, service);
                }
            } catch (InvalidProtocolBufferException e) {
                throw new Failure("The server's reflection answer can't be read: " + e.getMessage(), e);
            } catch (TimedOut e) {
                throw deadline.failure("Server reflection");
            }
        }
        throw new Failure("The server offers no reflection: " + ADVICE);
    }

    private Definitions complete(Call call, ByteString first, String service) throws InvalidProtocolBufferException {
        keep(first);
        if (files.isEmpty()) {
            throw Definitions.unknown("The server has no service '" + service + "'", service, services(call));
        }
        Set<String> asked = new HashSet<>();
        while (!imports.isEmpty()) {
            String name = imports.remove();
            if (!files.containsKey(name) && asked.add(name)) {
                ByteString answer = ask(call, FILE_BY_FILENAME, name);
                if (answer == null) {
                    throw new Failure("The server ended reflection early: " + ADVICE);
                }
                keep(answer);
            }
        }
        return new Definitions(files.values());
    }

    private void keep(ByteString answer) throws InvalidProtocolBufferException {
        bytes += answer.size();
        for (ByteString encoded : values(answer, FILE_DESCRIPTOR_RESPONSE, 1)) {
            FileDescriptorProto file = FileDescriptorProto.parseFrom(encoded);
            if (files.putIfAbsent(file.getName(), file) == null) {
                imports.addAll(file.getDependencyList());
            }
        }
        if (bytes > Connector.MAX_MESSAGE_BYTES) {
            throw new Failure("The server describes the service in more than " + (Connector.MAX_MESSAGE_BYTES >> 20)
                    + " MB: " + ADVICE);
        }
    }

    private List<String> services(Call call) throws InvalidProtocolBufferException {
        ByteString answer = ask(call, LIST_SERVICES, "*");
        return answer == null
                ? List.of()
                : values(answer, LIST_SERVICES_RESPONSE, 1, 1).stream()
                        .map(ByteString::toStringUtf8)
                        .filter(name -> !name.startsWith("grpc.reflection."))
                        .sorted()
                        .toList();
    }

    /** The answer, or null when the server does not have this version of reflection. */
    private @Nullable ByteString ask(Call call, int field, String text) {
        call.send(UnknownFieldSet.newBuilder()
                .addField(
                        field,
                        UnknownFieldSet.Field.newBuilder()
                                .addLengthDelimited(ByteString.copyFromUtf8(text))
                                .build())
                .build()
                .toByteArray());
        byte[] answer = call.receive(deadline);
        if (answer != null) {
            return ByteString.copyFrom(answer);
        }
        Call.End end = call.end();
        // This covers a gateway's 404 too.
        if (end != null && end.status().getCode() == Status.Code.UNIMPLEMENTED) {
            return null;
        }
        Status status = call.verdict().status();
        if (status.isOk() || status.getCode() == Status.Code.NOT_FOUND) {
            return null;
        }
        throw new Failure("The server refused reflection (" + Statuses.describe(status)
                + "): check the request's auth, or " + ADVICE);
    }

    /** The values at the end of a path of field numbers through nested messages. */
    private static List<ByteString> values(ByteString message, int... path) throws InvalidProtocolBufferException {
        List<ByteString> level = List.of(message);
        for (int field : path) {
            List<ByteString> next = new ArrayList<>();
            for (ByteString encoded : level) {
                next.addAll(UnknownFieldSet.parseFrom(encoded).getField(field).getLengthDelimitedList());
            }
            level = next;
        }
        return level;
    }
}
