package dev.errand.cli.plugins;

import dev.errand.cli.process.Invocation;
import dev.errand.model.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which plugin jars the user asks for. Read before the other options, since plugins add to those. */
final class PluginChoice {
    private PluginChoice() {}

    static Set<Path> jars(Invocation invocation) {
        Set<Path> jars = new LinkedHashSet<>();
        for (String plugin : invocation.valuesOf("--plugin")) {
            jars.add(find(plugin, invocation).normalize());
        }
        List<String> folders = invocation.valuesOf("--plugins-dir");
        String folder = folders.isEmpty() ? invocation.environment().get("ERRAND_PLUGINS_DIR") : folders.get(0);
        if (folder != null && !folder.isEmpty()) {
            jars.addAll(
                    PluginJar.in(invocation.workingDirectory().resolve(folder).normalize()));
        }
        return jars;
    }

    static List<Path> bundled(Invocation invocation) {
        Path folder = invocation.home().resolve("plugins");
        return Files.isDirectory(folder) ? PluginJar.in(folder) : List.of();
    }

    /** A bare name is only ever a bundled plugin, so that a file in a workspace cannot stand in for one. */
    private static Path find(String plugin, Invocation invocation) {
        if (PluginJar.isJarName(plugin) || plugin.contains("/") || plugin.contains("\\")) {
            return invocation.workingDirectory().resolve(plugin);
        }
        List<String> names = new ArrayList<>();
        for (Path jar : bundled(invocation)) {
            String file = jar.getFileName().toString();
            if (file.equals(plugin + ".jar")) {
                return jar;
            }
            names.add(file.substring(0, file.length() - ".jar".length()));
        }
        throw new Failure("there is no bundled plugin '" + plugin + "'; give the path of a jar"
                + (names.isEmpty() ? "" : ", or one of: " + String.join(", ", names)));
    }
}
