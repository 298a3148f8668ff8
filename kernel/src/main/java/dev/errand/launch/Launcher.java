package dev.errand.launch;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.host.OptionTable;
import dev.errand.kernel.host.OptionValues;
import dev.errand.kernel.host.Registrations;
import dev.errand.kernel.host.Surroundings;
import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.plan.RunRequest;
import dev.errand.plan.Settings;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.plugin.Streams;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A set of adapters, ready to run. It holds no state of any run and sets none in the JVM, so several runs may use one
 * launcher, or one each, at the same time.
 *
 * <pre>{@code
 * try (Session session = launcher.open(RunRequest.builder().paths(List.of("api")).build())) {
 *     TestPlan plan = session.discover();
 *     Outcome outcome = session.execute(listener, stop);
 * }
 * }</pre>
 */
public final class Launcher {
    private final Registrations registrations;
    private final List<Option> options;
    private final Surroundings surroundings;
    private final @Nullable String defaultReport;

    private Launcher(Builder builder) {
        registrations = builder.registrations;
        options = OptionTable.of(Settings.all(), registrations.options());
        surroundings = new Surroundings(
                builder.environment,
                builder.workingDirectory,
                builder.clock,
                builder.version,
                builder.streams,
                builder.warnings);
        defaultReport = builder.defaultReport;
    }

    /** A builder with no adapters, an empty process environment, and no output. */
    public static Builder builder() {
        return new Builder();
    }

    /** Every option of a run: the {@link Settings}, and those that adapters add. */
    public List<Option> options() {
        return options;
    }

    /** What one of its adapters provides, in words. */
    public List<String> providedBy(Adapter adapter) {
        return registrations.providedBy(adapter);
    }

    /**
     * Takes up a request for a run. Nothing is read yet.
     *
     * @throws Failure when an option is unknown or has a wrong value
     */
    public Session open(RunRequest request) {
        return open(request, options);
    }

    /** As {@link #open(RunRequest)}, for a command that has options of its own beside or in place of a run's. */
    public Session open(RunRequest request, List<Option> accepted) {
        List<Option> declared = new ArrayList<>(options);
        declared.addAll(accepted);
        AdapterHost host = new AdapterHost(registrations, new OptionValues(declared, request), surroundings);
        return new Session(host, request.paths(), defaultReport);
    }

    /** Builds one launcher. Not thread-safe. */
    public static final class Builder {
        private final Registrations registrations = new Registrations();
        private Map<String, String> environment = Map.of();
        private Path workingDirectory = Path.of("").toAbsolutePath();
        private Clock clock = Clock.systemUTC();
        private String version = Adapter.API_VERSION;
        private Streams streams = Streams.SILENT;
        private Consumer<Problem> warnings = problem -> {};
        private @Nullable String defaultReport;

        private Builder() {}

        /** Registers one of errand's own adapters, at once. */
        public Builder builtIn(Adapter adapter) {
            registrations.add(adapter, true);
            return this;
        }

        /** Registers a plugin's adapter, at once. Its requests are sent on threads that can be left behind. */
        public Builder plugin(Adapter adapter) {
            registrations.add(adapter, false);
            return this;
        }

        /** Takes only the kinds and keys of a plugin that is not switched on, so that its files are understood. */
        public Builder switchedOff(String plugin, Adapter adapter) {
            registrations.describe(plugin, adapter);
            return this;
        }

        /** The process environment. */
        public Builder environment(Map<String, String> environment) {
            this.environment = environment;
            return this;
        }

        /** What relative paths start from. */
        public Builder workingDirectory(Path workingDirectory) {
            this.workingDirectory = workingDirectory.toAbsolutePath();
            return this;
        }

        public Builder clock(Clock clock) {
            this.clock = clock;
            return this;
        }

        /** What {@link Host#version()} gives. */
        public Builder version(String version) {
            this.version = version;
            return this;
        }

        public Builder streams(Streams streams) {
            this.streams = streams;
            return this;
        }

        /** Told each distinct warning of a run, on any thread. */
        public Builder warnings(Consumer<Problem> warnings) {
            this.warnings = warnings;
            return this;
        }

        /** The report that takes stdout when the request gives it to none; by default there is none. */
        public Builder defaultReport(String name) {
            this.defaultReport = name;
            return this;
        }

        /** The launcher; a {@link Failure} when two adapters clash. */
        public Launcher build() {
            return new Launcher(this);
        }
    }
}
