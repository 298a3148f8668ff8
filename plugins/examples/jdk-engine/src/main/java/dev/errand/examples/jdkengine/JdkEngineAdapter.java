package dev.errand.examples.jdkengine;

import dev.errand.http.HttpEngine;
import dev.errand.http.Network;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Registry;

/** Puts the JDK's client under everything that errand sends over HTTP. */
public final class JdkEngineAdapter implements Adapter {
    /** Called by the plugin host. */
    public JdkEngineAdapter() {}

    @Override
    public String id() {
        return "jdk-engine";
    }

    @Override
    public void register(Registry registry) {
        registry.replace(HttpEngine.class, Host.DEFAULT, host -> new JdkEngine(host.get(Network.class)));
    }
}
