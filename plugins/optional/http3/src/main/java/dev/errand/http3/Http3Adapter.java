package dev.errand.http3;

import dev.errand.http.HttpEngine;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;

/** Provides the engine of requests with {@code settings.httpVersion: http3}. */
public final class Http3Adapter implements Adapter {
    @Override
    public String id() {
        return "http3";
    }

    @Override
    public void register(Registry registry) {
        registry.offer(HttpEngine.class, "http3", host -> new QuicEngine(host));
    }
}
