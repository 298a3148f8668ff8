package dev.errand.host;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * A plugin jar, as its manifest describes it.
 *
 * @param file where it is
 * @param id its {@code Plugin-Id}
 * @param version its {@code Plugin-Version}
 * @param description its {@code Plugin-Description}, or empty
 */
public record PluginJar(Path file, String id, String version, String description) {

    static PluginJar read(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            Attributes manifest =
                    requireNonNullElse(jar.getManifest(), new Manifest()).getMainAttributes();
            String id = requireNonNullElse(manifest.getValue("Plugin-Id"), "");
            String version = requireNonNullElse(manifest.getValue("Plugin-Version"), "");
            if (id.isEmpty() || version.isEmpty()) {
                throw new Failure("plugin " + file + " has no Plugin-Id or no Plugin-Version in META-INF/MANIFEST.MF");
            }
            // PF4J promises such a plugin the classes of those that it names.
            if (!requireNonNullElse(manifest.getValue("Plugin-Dependencies"), "")
                    .isBlank()) {
                throw new Failure("plugin " + file + " has Plugin-Dependencies, but a plugin sees no other plugin;"
                        + " remove that entry, and find the other's ports through Host");
            }
            // PF4J goes by the name, and looks elsewhere for the manifest of anything else.
            if (!isJarName(file.toString())) {
                throw new Failure("plugin " + file + " can't be loaded: its name must end in .jar");
            }
            return new PluginJar(file, id, version, requireNonNullElse(manifest.getValue("Plugin-Description"), ""));
        } catch (IOException e) {
            throw Failure.of("plugin " + file + " can't be read as a jar", e);
        }
    }

    static boolean isJarName(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** The jars directly in a folder, by name. */
    static List<Path> in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> isJarName(file.toString())).sorted().toList();
        } catch (IOException e) {
            throw Failure.of("plugin folder " + folder + " can't be read", e);
        }
    }
}
