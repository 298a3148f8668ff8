package dev.errand.workspace;

import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;

/** Declares keys of one kind of file. */
record Keys(Registry registry, FileKey.Place place) {
    Keys add(String path, FileKey.Type type, String description, String... choices) {
        registry.key(FileKey.of(place, path, type, description, choices));
        return this;
    }
}
