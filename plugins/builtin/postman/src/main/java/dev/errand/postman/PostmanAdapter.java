package dev.errand.postman;

import dev.errand.load.CollectionLoader;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Runs Postman collections. */
public final class PostmanAdapter implements Adapter {
    static final String ID = "postman";

    /** For errand to call. */
    public PostmanAdapter() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public void register(Registry registry) {
        registry.provide(CollectionLoader.class, ID, host -> new PostmanLoader(host));
        registry.provide(Transport.class, ID, host -> new PostmanTransport(host));
        registry.claim(ID, request -> request.format().equals(ID));
        NewmanOptions.declare(registry);
    }
}
