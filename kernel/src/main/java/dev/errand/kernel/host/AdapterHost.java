package dev.errand.kernel.host;

import dev.errand.kernel.files.OutputFile;
import dev.errand.kernel.files.WorkspaceFiles;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plan.Settings;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Streams;
import dev.errand.report.PlainText;
import dev.errand.script.ScriptEngine;
import dev.errand.transport.Transport;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@link Host} of one suite; the first suite's is also the run's. Closing it closes every port that was made. */
public final class AdapterHost implements Host, AutoCloseable {
    private final Registrations registrations;
    private final Map<Class<?>, Map<String, Port>> ports = new HashMap<>();
    private final OptionValues options;
    private final Surroundings surroundings;
    private final Warnings warnings;
    private final TouchedFiles files;
    private final Span run = new Span(this::warn);
    private final AtomicBoolean preparesScripts = new AtomicBoolean();
    private volatile @Nullable List<FileKey> keys;

    public AdapterHost(Registrations registrations, OptionValues options, Surroundings surroundings) {
        this(registrations, options, surroundings, new Warnings(surroundings.warnings()), new TouchedFiles());
    }

    private AdapterHost(
            Registrations registrations,
            OptionValues options,
            Surroundings surroundings,
            Warnings warnings,
            TouchedFiles files) {
        this.files = files;
        this.registrations = registrations;
        this.options = options;
        this.surroundings = surroundings;
        this.warnings = warnings;
        registrations.resolve().forEach((port, provisions) -> {
            Map<String, Port> byName = new TreeMap<>();
            provisions.forEach((name, provision) -> byName.put(name, new Port(provision)));
            ports.put(port, byName);
        });
    }

    /** A host with ports and options of its own, which shares the warnings and is closed with this one. */
    public AdapterHost forAnotherSuite() {
        AdapterHost other = new AdapterHost(registrations, options.copy(), surroundings, warnings, files);
        run.onEnd(other);
        return other;
    }

    @Override
    public <T> @Nullable T find(Class<T> port, String name) {
        Port provision = provisions(port).get(name);
        return provision == null ? null : port.cast(provision.instance(this, run));
    }

    @Override
    public <T> T get(Class<T> port, String name) {
        T found = find(port, name);
        if (found == null) {
            throw new Failure("No plugin provides " + port.getSimpleName() + " '" + name + "'");
        }
        return found;
    }

    /** Calls a port. Whatever it throws comes out as a {@link Failure}, with its adapter's name if it was none. */
    public <T, R extends @Nullable Object> R call(Class<T> port, String name, Function<T, R> action) {
        try {
            return action.apply(get(port, name));
        } catch (Throwable fault) {
            throw blame(port, name, fault);
        }
    }

    /** As {@link #call}, for a method without a result. */
    public <T> void tell(Class<T> port, String name, Consumer<T> action) {
        try {
            action.accept(get(port, name));
        } catch (Throwable fault) {
            throw blame(port, name, fault);
        }
    }

    /** The failure to report for what a port threw. */
    public Failure blame(Class<?> port, String name, Throwable fault) {
        Port provision = provisions(port).get(name);
        return Faults.blame(provision == null ? name : provision.adapter, fault);
    }

    @Override
    public List<String> names(Class<?> port) {
        return List.copyOf(provisions(port).keySet());
    }

    public List<Registrations.Claim> claims() {
        return registrations.claims();
    }

    @Override
    public List<Kind> kinds() {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        registrations.kinds().forEach(kind -> kinds.put(kind.name(), kind));
        Set<String> transports = new LinkedHashSet<>(names(Transport.class));
        claims().forEach(claim -> transports.remove(claim.transport()));
        for (String name : transports) {
            kinds.computeIfAbsent(name, AdapterHost::undescribed);
        }
        return List.copyOf(kinds.values());
    }

    /** The kind of that name, described or not. */
    public Kind kind(String name) {
        for (Kind kind : registrations.kinds()) {
            if (kind.name().equals(name)) {
                return kind;
            }
        }
        return undescribed(name);
    }

    private static Kind undescribed(String name) {
        return Kind.builder(name, name.toUpperCase(Locale.ROOT)).build();
    }

    @Override
    public List<FileKey> keys() {
        List<FileKey> all = keys;
        if (all == null) {
            all = registrations.keys();
            keys = all;
        }
        return all;
    }

    /** Whether any adapter is not errand's own. */
    public boolean hasPlugins() {
        return registrations.hasPlugins();
    }

    /** The name of the plugin that would send this kind if it were on, or null. */
    public @Nullable String switchedOffFor(String kind) {
        return registrations.switchedOffFor(kind);
    }

    @Override
    public OptionValues options() {
        return options;
    }

    @Override
    public Map<String, String> environment() {
        return surroundings.environment();
    }

    @Override
    public Path workingDirectory() {
        return surroundings.workingDirectory();
    }

    @Override
    public Clock clock() {
        return surroundings.clock();
    }

    @Override
    public String version() {
        return surroundings.version();
    }

    @Override
    public void warn(Problem problem) {
        warnings.add(problem);
    }

    @Override
    public void note(String message) {
        streams().note("note: " + PlainText.escape(message) + "\n");
    }

    @Override
    public void prepareScripts() {
        if (!preparesScripts.getAndSet(true)) {
            Threads.create("errand-prepare", this::prepareEngine).start();
        }
    }

    private void prepareEngine() {
        try {
            tell(ScriptEngine.class, Host.DEFAULT, ScriptEngine::prepare);
        } catch (Failure ignored) {
            // The first script meets the same fault, and reports it.
        }
    }

    @Override
    public Streams streams() {
        return surroundings.streams();
    }

    @Override
    public boolean colors(boolean toTerminal) {
        return switch (options.get(Settings.COLOR, "auto")) {
            case "always", "on" -> true;
            case "never", "off" -> false;
            default -> toTerminal && !environment().containsKey("NO_COLOR");
        };
    }

    @Override
    public void save(String typed, byte[] content) {
        try {
            OutputFile file = open(typed);
            try {
                file.write(content);
                file.commit();
            } finally {
                file.discard();
            }
        } catch (IOException e) {
            throw Failure.of("could not save " + typed, e);
        }
    }

    @Override
    public Path fileInside(Path root, String role, String path) {
        Path file = WorkspaceFiles.resolve(root, role, path, options.has(Settings.ALLOW_OUTSIDE_FILES));
        reading(file);
        return file;
    }

    @Override
    public void reading(Path file) {
        files.reading(workingDirectory().resolve(file));
    }

    public TouchedFiles files() {
        return files;
    }

    /** Starts to write a file that the user named. */
    public OutputFile open(String typed) throws IOException {
        Path path = file(typed, false).path();
        files.writing(path);
        return OutputFile.open(
                path, temporaryFolder(), streams().out(), streams().err());
    }

    public Path temporaryFolder() {
        String folder = environment().getOrDefault("TMPDIR", "");
        return workingDirectory().resolve(folder.isEmpty() ? System.getProperty("java.io.tmpdir") : folder);
    }

    /** A warning that belongs to no file. */
    public void warn(String message) {
        warn(new Problem(Position.UNKNOWN, message));
    }

    public Warnings warnings() {
        return warnings;
    }

    /** A file or folder as the user typed it, for a port to read. */
    public LoadContext file(String typed, boolean thorough) {
        try {
            return new TypedPath(typed, workingDirectory().resolve(typed), thorough, this);
        } catch (InvalidPathException e) {
            throw new Failure("'" + typed + "' is not a valid path: " + e.getReason(), e);
        }
    }

    private record TypedPath(String typed, Path path, boolean thorough, Host host) implements LoadContext {}

    @Override
    public void close() {
        run.close();
    }

    private Map<String, Port> provisions(Class<?> port) {
        return ports.getOrDefault(port, Map.of());
    }
}
