package dev.errand.grpc;

import static dev.errand.plugin.FileKey.Type.ANY;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.conversation.ConversationKeys;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Sends requests of kind {@code grpc}. */
public final class GrpcAdapter implements Adapter {
    @Override
    public String id() {
        return "grpc";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("grpc", "gRPC")
                .method("gRPC")
                .rank(50)
                .skipReason("gRPC calls don't run in the collection runner")
                .build());
        new ConversationKeys(registry, "grpc", "Options of gRPC requests, which --plugin grpc sends.")
                .add("protoFiles", GROUP, "The service's .proto files. With none, the server is asked.")
                .add("protoFiles[]", TEXT, "A path from the workspace's folder.")
                .add("importPaths", GROUP, "Where imported .proto files are found.")
                .add("importPaths[]", TEXT, "A path from the workspace's folder.")
                .add("endAfterSteps", ANY, "A run ignores it.")
                .add("chunkField", ANY, "A run ignores it.")
                .steps();
        registry.provide(Transport.class, "grpc", host -> new GrpcTransport(host));
        registry.provide(Inspection.class, "grpc", host -> new GrpcInspection());
    }
}
