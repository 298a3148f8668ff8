package dev.errand.host;

import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.host.Faults;
import dev.errand.launch.Launcher;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Option;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginState;
import org.pf4j.PluginWrapper;

/** The adapters of one start of errand. PF4J skips what it cannot load, so each step is checked here. */
public final class Plugins implements AutoCloseable {
    /** The options that choose plugins, which every command takes. */
    public static final List<Option> OPTIONS = List.of(
            Option.builder("--plugin", "Switch on a bundled plugin, or all, or load a plugin jar.")
                    .label("NAME|FILE")
                    .repeatable(true)
                    .build(),
            Option.builder("--plugins-dir", "Load every plugin jar in a folder. Default: $ERRAND_PLUGINS_DIR.")
                    .label("DIR")
                    .build());

    /** An adapter, and the jar that it came from; null for a built-in one. */
    public record Loaded(Adapter adapter, @Nullable PluginJar jar) {}

    private final Path bundledFolder;
    private final Consumer<Problem> warnings;
    private final JarPlugins manager = new JarPlugins();

    private final List<Loaded> loaded = new ArrayList<>();
    private final Map<String, PluginJar> jars = new LinkedHashMap<>();

    /** The bundled plugins are in the folder {@code plugins} of {@code home}. */
    public Plugins(Path home, Consumer<Problem> warnings) {
        this.bundledFolder = home.resolve("plugins");
        this.warnings = warnings;
    }

    public void addBuiltIns(Launcher.Builder launcher) {
        for (String name : new TreeSet<>(manager.getExtensionClassNames(null))) {
            register(name, Plugins.class.getClassLoader(), null, launcher);
        }
    }

    public void addChosen(PluginChoice choice, Launcher.Builder launcher) {
        for (Path file : choice.jars(this::bundled)) {
            PluginJar jar = PluginJar.read(file);
            PluginJar earlier = jars.putIfAbsent(jar.id(), jar);
            if (earlier != null) {
                throw new Failure("plugin '" + jar.id() + "' is given twice: " + earlier.file() + " and " + file);
            }
            try {
                start(jar, launcher);
            } catch (Throwable fault) {
                throw new Failure("plugin '" + jar.id() + "' (" + file + ") can't be loaded: " + reason(fault), fault);
            }
        }
        for (BundledIndex plugin : BundledIndex.read()) {
            if (!isOn(plugin.id())) {
                launcher.switchedOff(plugin.id(), plugin);
            }
        }
    }

    /** Another's plugin may have the same name, and sends what it likes. */
    private boolean isOn(String bundled) {
        PluginJar jar = jars.get(bundled);
        return jar != null && jar.file().startsWith(bundledFolder.normalize());
    }

    public List<Loaded> loaded() {
        return loaded;
    }

    /** The bundled plugins that were not asked for. */
    public List<PluginJar> switchedOff() {
        return bundled().stream()
                .map(PluginJar::read)
                .filter(jar -> !jars.containsKey(jar.id()))
                .toList();
    }

    private List<Path> bundled() {
        return Files.isDirectory(bundledFolder) ? PluginJar.in(bundledFolder) : List.of();
    }

    private void start(PluginJar jar, Launcher.Builder launcher) throws Throwable {
        manager.loadPlugin(jar.file());
        PluginWrapper plugin = manager.getPlugin(jar.id());
        if (plugin.getPluginState() == PluginState.DISABLED) {
            throw new Failure("it needs plugin API " + plugin.getDescriptor().getRequires() + ", and this errand has "
                    + Adapter.API_VERSION);
        }
        if (plugin.getPlugin() == null) {
            throw new Failure("its Plugin-Class " + plugin.getDescriptor().getPluginClass()
                    + " is not a public subclass of org.pf4j.Plugin that can be made; a plugin needs none");
        }
        if (manager.startPlugin(jar.id()) != PluginState.STARTED) {
            throw requireNonNullElse(plugin.getFailedException(), new Failure("it did not start"));
        }
        int before = loaded.size();
        for (String line : new TreeSet<>(manager.getExtensionClassNames(jar.id()))) {
            // PF4J takes a byte order mark for a part of the first name.
            String name = line.replace("\uFEFF", "");
            if (!name.isEmpty()) {
                register(name, plugin.getPluginClassLoader(), jar, launcher);
            }
        }
        if (loaded.size() == before) {
            throw new Failure("its META-INF/extensions.idx names no class that implements Adapter");
        }
    }

    private void register(String className, ClassLoader loader, @Nullable PluginJar jar, Launcher.Builder launcher) {
        try {
            Class<?> type = Class.forName(className, false, loader);
            if (Adapter.class.isAssignableFrom(type)) {
                Adapter adapter = (Adapter) manager.getExtensionFactory().create(type);
                if (jar == null) {
                    launcher.builtIn(adapter);
                } else {
                    launcher.plugin(adapter);
                }
                loaded.add(new Loaded(adapter, jar));
            }
        } catch (ClassNotFoundException e) {
            throw new Failure("META-INF/extensions.idx names " + className + ", which is not in the jar", e);
        }
    }

    private static String reason(Throwable fault) {
        boolean wrapper = fault instanceof PluginRuntimeException || fault instanceof InvocationTargetException;
        return wrapper && fault.getCause() != null ? reason(fault.getCause()) : Faults.describe(fault);
    }

    @Override
    public void close() {
        for (PluginWrapper plugin : manager.getPlugins()) {
            Throwable fault = unload(plugin);
            if (fault != null) {
                String message = "plugin '" + plugin.getPluginId() + "' failed to stop: " + reason(fault);
                warnings.accept(new Problem(Position.UNKNOWN, message));
            }
        }
    }

    /** What went wrong, or null. PF4J does not throw what a plugin's {@code stop} threw, but keeps it. */
    private @Nullable Throwable unload(PluginWrapper plugin) {
        boolean started = plugin.getPluginState().isStarted();
        try {
            manager.unloadPlugin(plugin.getPluginId());
            return started ? plugin.getFailedException() : null;
        } catch (RuntimeException | LinkageError fault) {
            return fault;
        }
    }
}
