package dev.errand.host;

import dev.errand.model.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Which plugin jars the user asks for. Read before the other options, since plugins add to those.
 *
 * @param valuesOf the values given for one of {@link Plugins#OPTIONS}, by its name
 * @param environment the process environment
 * @param workingDirectory absolute
 */
public record PluginChoice(
        Function<String, List<String>> valuesOf, Map<String, String> environment, Path workingDirectory) {

    Set<Path> jars(Supplier<List<Path>> bundled) {
        Set<Path> jars = new LinkedHashSet<>();
        for (String plugin : valuesOf.apply("--plugin")) {
            for (Path jar : plugin.equals("all") ? bundled.get() : List.of(find(plugin, bundled))) {
                jars.add(jar.normalize());
            }
        }
        List<String> folders = valuesOf.apply("--plugins-dir");
        String folder = folders.isEmpty() ? environment.get("ERRAND_PLUGINS_DIR") : folders.get(0);
        if (folder != null && !folder.isEmpty()) {
            jars.addAll(PluginJar.in(workingDirectory.resolve(folder).normalize()));
        }
        return jars;
    }

    /** A bare name is only ever a bundled plugin, so that a file in a workspace cannot stand in for one. */
    private Path find(String plugin, Supplier<List<Path>> bundled) {
        if (PluginJar.isJarName(plugin) || plugin.contains("/") || plugin.contains("\\")) {
            return workingDirectory.resolve(plugin);
        }
        List<String> names = new ArrayList<>();
        for (Path jar : bundled.get()) {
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
