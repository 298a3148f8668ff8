package dev.errand.authoring;

import dev.errand.launch.Command;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;

/** Provides {@code errand init} and {@code errand import}. */
public final class AuthoringAdapter implements Adapter {
    @Override
    public String id() {
        return "authoring";
    }

    @Override
    public void register(Registry registry) {
        registry.offer(Command.class, "init", host -> new InitCommand());
        registry.offer(Command.class, "import", host -> new ImportCommand());
    }
}
