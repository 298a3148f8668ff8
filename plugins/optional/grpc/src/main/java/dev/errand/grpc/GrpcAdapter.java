package dev.errand.grpc;

import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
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
        registry.provide(Transport.class, "grpc", host -> new GrpcTransport(host));
        registry.provide(Inspection.class, "grpc", host -> new GrpcInspection());
    }
}
