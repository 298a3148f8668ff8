package dev.errand.scenarios;

import dev.errand.load.DocumentSchema;
import dev.errand.plan.Scenario;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;

/** Provides the scenarios of a suite. */
public final class ScenariosAdapter implements Adapter {
    @Override
    public String id() {
        return "scenarios";
    }

    @Override
    public void register(Registry registry) {
        registry.offer(Scenario.Source.class, id(), host -> suite -> new Library(suite, host).all());
        registry.offer(DocumentSchema.class, "scenario", host -> new ScenarioSchema());
    }
}
