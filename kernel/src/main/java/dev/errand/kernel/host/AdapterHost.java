package dev.errand.kernel.host;

import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Options;
import dev.errand.transport.Transport;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@link Host} of one run. Closing it closes every port that was made. */
public final class AdapterHost implements Host, AutoCloseable {
    private final Registrations registrations;
    private final Map<Class<?>, Map<String, Provision>> ports;
    private final Options options;
    private final Surroundings surroundings;
    private final Span run = new Span(this::warn);
    private final Warnings warnings = new Warnings();

    public AdapterHost(Registrations registrations, Options options, Surroundings surroundings) {
        this.registrations = registrations;
        this.ports = registrations.resolve();
        this.options = options;
        this.surroundings = surroundings;
    }

    @Override
    public <T> @Nullable T find(Class<T> port, String name) {
        Provision provision = provisions(port).get(name);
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
        Provision provision = provisions(port).get(name);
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
        return Collections.unmodifiableList(registrations.keys());
    }

    @Override
    public Options options() {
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
        if (warnings.add(problem)) {
            surroundings.warnings().accept(problem);
        }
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

    private Map<String, Provision> provisions(Class<?> port) {
        return ports.getOrDefault(port, Map.of());
    }
}
