package dev.errand.dynamic;

import dev.errand.load.VariableSource;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;

/** Provides the variables whose names start with {@code $}. */
public final class DynamicVariablesAdapter implements Adapter {
    @Override
    public String id() {
        return "dynamic-variables";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(VariableSource.class, "$", host -> new DynamicVariables());
    }
}
