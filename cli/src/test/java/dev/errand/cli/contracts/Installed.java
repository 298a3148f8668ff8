package dev.errand.cli.contracts;

import dev.errand.cli.testing.Project;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The built-in adapters, alone or with those of a plugin's jar. */
final class Installed {
    private static final Map<Path, List<Adapter>> LOADED = new ConcurrentHashMap<>();

    private Installed() {}

    static List<Adapter> withExample(String name) {
        return with(Project.example(name));
    }

    private static List<Adapter> with(Path jar) {
        return Stream.concat(Adapters.onClassPath().stream(), LOADED.computeIfAbsent(jar, Adapters::inJar).stream())
                .toList();
    }
}
