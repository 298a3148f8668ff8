package dev.errand.grpc;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.TextFormat;
import com.google.protobuf.Timestamp;
import io.grpc.BindableService;
import io.grpc.Context;
import io.grpc.Grpc;
import io.grpc.InsecureServerCredentials;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerCredentials;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.protobuf.ProtoFileDescriptorSupplier;
import io.grpc.protobuf.ProtoUtils;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A grpc-java server with a method of each type. An item's name chooses what it does. */
public final class Shop implements AutoCloseable {
    static final String MONEY_PROTO = """
            syntax = "proto3";
            package shop;
            message Money { int32 cents = 1; }
            """;
    static final String SHOP_PROTO = """
            syntax = "proto3";
            package shop;
            // import "not/needed.proto";
            import "common/money.proto";
            import "google/protobuf/timestamp.proto";
            message Item { string name = 1; int64 unit_count = 2; google.protobuf.Timestamp at = 3; Money price = 4; }
            service Shop {
              rpc Get(Item) returns (Item);
              rpc List(Item) returns (stream Item);
              rpc Sum(stream Item) returns (Item);
              rpc Chat(stream Item) returns (stream Item);
            }
            """;

    private static final Descriptors.FileDescriptor MONEY = file("""
            name: "common/money.proto" package: "shop" syntax: "proto3"
            message_type { name: "Money" field { name: "cents" number: 1 type: TYPE_INT32 } }
            """);
    private static final Descriptors.FileDescriptor FILE =
            file("""
            name: "shop.proto" package: "shop" syntax: "proto3"
            dependency: ["common/money.proto", "google/protobuf/timestamp.proto"]
            message_type {
              name: "Item"
              field { name: "name" number: 1 type: TYPE_STRING }
              field { name: "unit_count" number: 2 type: TYPE_INT64 }
              field { name: "at" number: 3 type: TYPE_MESSAGE type_name: ".google.protobuf.Timestamp" }
              field { name: "price" number: 4 type: TYPE_MESSAGE type_name: ".shop.Money" }
            }
            service {
              name: "Shop"
              method { name: "Get" input_type: ".shop.Item" output_type: ".shop.Item" }
              method { name: "List" input_type: ".shop.Item" output_type: ".shop.Item" server_streaming: true }
              method { name: "Sum" input_type: ".shop.Item" output_type: ".shop.Item" client_streaming: true }
              method {
                name: "Chat" input_type: ".shop.Item" output_type: ".shop.Item"
                client_streaming: true server_streaming: true
              }
            }
            """, MONEY, Timestamp.getDescriptor().getFile());
    private static final Descriptors.Descriptor ITEM = FILE.findMessageTypeByName("Item");
    private static final int MAX_MESSAGE_BYTES = 64 << 20;

    /** What the server knew of a call when it started. */
    record Seen(Metadata metadata, boolean hasDeadline, String authority, Object client) {}

    final List<Seen> seen = new CopyOnWriteArrayList<>();
    private final Server server;

    /** Without TLS, with reflection. */
    public Shop() throws Exception {
        this(InsecureServerCredentials.create(), ProtoReflectionServiceV1.newInstance());
    }

    Shop(ServerCredentials credentials, BindableService... others) throws Exception {
        NettyServerBuilder builder = NettyServerBuilder.forAddress(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), credentials)
                .addService(service());
        List.of(others).forEach(builder::addService);
        server = builder.build().start();
    }

    public String address() {
        return "127.0.0.1:" + port();
    }

    int port() {
        return server.getPort();
    }

    @Override
    public void close() throws InterruptedException {
        server.shutdownNow().awaitTermination(5, SECONDS);
    }

    private ServerServiceDefinition service() {
        var marshaller = ProtoUtils.marshaller(DynamicMessage.getDefaultInstance(ITEM));
        var descriptor =
                ServiceDescriptor.newBuilder("shop.Shop").setSchemaDescriptor((ProtoFileDescriptorSupplier) () -> FILE);
        List<MethodDescriptor<DynamicMessage, DynamicMessage>> methods = new ArrayList<>();
        for (var method : FILE.getServices().get(0).getMethods()) {
            methods.add(MethodDescriptor.newBuilder(marshaller, marshaller)
                    .setType(MethodDescriptor.MethodType.UNKNOWN)
                    .setFullMethodName("shop.Shop/" + method.getName())
                    .build());
        }
        methods.forEach(descriptor::addMethod);
        var service = ServerServiceDefinition.builder(descriptor.build());
        ServerCallHandler<DynamicMessage, DynamicMessage> handler = (call, metadata) -> {
            seen.add(new Seen(
                    metadata,
                    Context.current().getDeadline() != null,
                    call.getAuthority(),
                    call.getAttributes().get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR)));
            call.request(Integer.MAX_VALUE);
            return new Handler(call);
        };
        methods.forEach(method -> service.addMethod(method, handler));
        return service.build();
    }

    private static final class Handler extends ServerCall.Listener<DynamicMessage> {
        private final ServerCall<DynamicMessage, DynamicMessage> call;
        private final String method;
        private final Metadata trailers = new Metadata();
        private boolean started;
        private boolean done;
        private long sum;
        private int messages;

        Handler(ServerCall<DynamicMessage, DynamicMessage> call) {
            this.call = call;
            this.method = call.getMethodDescriptor().getBareMethodName();
        }

        @Override
        public void onMessage(DynamicMessage item) {
            String name = (String) item.getField(ITEM.findFieldByName("name"));
            long count = (Long) item.getField(ITEM.findFieldByName("unit_count"));
            sum += count;
            messages++;
            for (long i = 1; method.equals("List") && i <= count; i++) {
                reply(item(name, i));
            }
            switch (name) {
                case "fail" -> end(Status.fromCodeValue((int) count).withDescription("no such thïng"));
                case "hang" -> done = true;
                case "mute" -> {
                    call.sendHeaders(new Metadata());
                    done = true;
                }
                case "nothing" -> end(Status.OK);
                // The tag and the length take five bytes.
                case "huge" -> reply(item("x".repeat(MAX_MESSAGE_BYTES - 4), 0));
                case "wordy" -> {
                    reply(item);
                    trailers.put(Metadata.Key.of("x-note", Metadata.ASCII_STRING_MARSHALLER), "x".repeat((int) count));
                }
                case "twice" -> List.of(item, item).forEach(this::reply);
                default -> {
                    if (method.equals("Get") || method.equals("Chat")) {
                        reply(item);
                    }
                }
            }
        }

        @Override
        public void onHalfClose() {
            if (!done) {
                if (method.equals("Sum") || method.equals("Chat")) {
                    reply(item("total of " + messages, sum));
                }
                end(Status.OK);
            }
        }

        private void reply(DynamicMessage item) {
            if (!started) {
                started = true;
                Metadata headers = new Metadata();
                headers.put(Metadata.Key.of("x-shop", Metadata.ASCII_STRING_MARSHALLER), "open");
                call.sendHeaders(headers);
            }
            call.sendMessage(item);
        }

        private void end(Status status) {
            done = true;
            trailers.put(Metadata.Key.of("x-cost-bin", Metadata.BINARY_BYTE_MARSHALLER), new byte[] {1, 2, 3});
            call.close(status, trailers);
        }
    }

    private static DynamicMessage item(String name, long count) {
        return DynamicMessage.newBuilder(ITEM)
                .setField(ITEM.findFieldByName("name"), name)
                .setField(ITEM.findFieldByName("unit_count"), count)
                .build();
    }

    private static Descriptors.FileDescriptor file(String text, Descriptors.FileDescriptor... imports) {
        try {
            return Descriptors.FileDescriptor.buildFrom(TextFormat.parse(text, FileDescriptorProto.class), imports);
        } catch (TextFormat.ParseException | Descriptors.DescriptorValidationException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
