package dev.errand.datafiles;

import dev.errand.load.DataLoader;
import dev.errand.load.VariableFile;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Registry;

/** Provides the readers of {@code --data} and {@code --env-file}. */
public final class DataFilesAdapter implements Adapter {
    @Override
    public String id() {
        return "data-files";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(DataLoader.class, Host.DEFAULT, host -> new DataFile());
        registry.provide(VariableFile.class, Host.DEFAULT, host -> new DotenvFile());
    }
}
