package dev.errand.testkit;

import static java.util.Objects.requireNonNull;

import dev.errand.launch.Launcher;
import dev.errand.launch.Session;
import dev.errand.load.CollectionLoader;
import dev.errand.load.Folder;
import dev.errand.load.LoadContext;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.RunListener;
import dev.errand.plan.RunRequest;
import dev.errand.plan.Settings;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Runs requests through errand's own launcher, with the adapters that it is given and no others. Each run has its own
 * host, whose ports are closed when it ends. Not thread-safe.
 */
public final class Harness {
    private static final String RUN_NAME = "Harness";

    private final List<Adapter> adapters;
    private final RunRequest.Builder settings = RunRequest.builder();
    private final Map<String, String> reporterOptions = new HashMap<>();

    private Path root = Path.of("").toAbsolutePath();

    /** A harness with no options and an empty process environment. {@link Adapters} finds adapters. */
    public Harness(List<? extends Adapter> adapters) {
        this.adapters = List.copyOf(adapters);
    }

    /** Starts a request whose fields are those of a request file, as nested maps and lists. */
    public static Request.Builder request(String kind, Map<String, ?> fields) {
        return Request.builder(kind + ".yaml", kind)
                .kind(kind)
                .fields(Node.of(fields))
                .parents(List.of(Level.builder("", RUN_NAME, "workspace").build()));
    }

    /** Gives an option by its long name; a flag's value is empty. One that no adapter declares is passed on as it is. */
    public Harness option(String name, String value) {
        settings.option(name, value);
        return this;
    }

    /** As {@code --reporter-option}, for {@link #report}. */
    public Harness reporterOption(String key, String value) {
        reporterOptions.put(key, value);
        return this;
    }

    /** As {@code --var}. */
    public Harness variable(String name, String value) {
        settings.add(Settings.VARIABLE, Map.entry(name, value));
        return this;
    }

    /** The folder that requests may read files from; by default the working directory. */
    public Harness root(Path folder) {
        root = folder.toAbsolutePath();
        return this;
    }

    /**
     * Runs the requests in order.
     *
     * @throws Failure where errand would stop before the run, with exit code 2
     */
    public Outcome run(Request... requests) {
        return run(new Canceller(), requests);
    }

    /** Runs a workspace or a collection, from the {@link #root}. Its loader must be among the adapters. */
    public Outcome run(Path suite) {
        return run(suite.toString(), List.of(), new Canceller());
    }

    /** The text of the named report of a run. */
    public String report(String name, Outcome outcome) throws IOException {
        try (Session session = open()) {
            return new SampleContext(outcome.summary())
                    .options(reporterOptions)
                    .labelledBy(session.host())
                    .write(session.host().get(ReportFormat.class, name), outcome.results());
        }
    }

    Outcome run(Cancellation stop, Request... requests) {
        return run(RUN_NAME, List.of(requests), stop);
    }

    private Outcome run(String path, List<Request> requests, Cancellation stop) {
        Recorder recorder = new Recorder(Suite.builder(
                        RUN_NAME,
                        root,
                        requests,
                        name -> new Folder(name, request -> request.path().startsWith(name + "/")))
                .build());
        Summary summary;
        try (Session session = open(path, recorder)) {
            summary = session.execute(recorder, stop).summary();
        }
        return new Outcome(
                List.copyOf(recorder.results),
                summary,
                List.copyOf(recorder.responses),
                List.copyOf(recorder.warnings));
    }

    Session open() {
        return open(RUN_NAME, new Recorder(null));
    }

    private Session open(String path, Recorder recorder) {
        Launcher.Builder builder = Launcher.builder().workingDirectory(root).warnings(recorder.warnings::add);
        adapters.forEach(builder::plugin);
        Launcher launcher = builder.builtIn(recorder).build();
        RunRequest request = settings.paths(List.of(path)).build();
        Map<String, Option> accepted = new HashMap<>();
        request.names()
                .forEach(name -> accepted.put(
                        name, Option.builder(name, "").repeatable(true).build()));
        launcher.options()
                .forEach(option -> accepted.replace(
                        option.name(), option.toBuilder().repeatable(true).build()));
        return launcher.open(request, List.copyOf(accepted.values()));
    }

    /** Loads the given requests, and keeps what became of them. Responses come from the one port that sees them all. */
    private static final class Recorder implements Adapter, CollectionLoader, RunListener {
        final List<Result> results = new ArrayList<>();
        private final @Nullable Suite suite;
        final List<Response> responses = new CopyOnWriteArrayList<>();
        final List<Problem> warnings = new CopyOnWriteArrayList<>();

        Recorder(@Nullable Suite suite) {
            this.suite = suite;
        }

        @Override
        public Fit fit(LoadContext context) {
            return context.typed().equals(RUN_NAME) ? Fit.YES : Fit.NO;
        }

        @Override
        public Suite load(LoadContext context) {
            return requireNonNull(suite);
        }

        @Override
        public StartingVariables variables(LoadContext context) {
            return StartingVariables.builder().build();
        }

        @Override
        public void result(Result result) {
            results.add(result);
        }

        @Override
        public String id() {
            return "test-kit";
        }

        @Override
        public void register(Registry registry) {
            registry.provide(CollectionLoader.class, id(), host -> this);
            registry.provide(ResponseCheck.class, id(), host -> (send, response) -> {
                responses.add(response);
                return null;
            });
        }
    }
}
