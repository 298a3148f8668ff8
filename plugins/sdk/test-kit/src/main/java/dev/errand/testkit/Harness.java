package dev.errand.testkit;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.host.Registrations;
import dev.errand.kernel.host.Surroundings;
import dev.errand.kernel.plan.Plan;
import dev.errand.kernel.plan.Selection;
import dev.errand.kernel.plan.Units;
import dev.errand.kernel.run.Run;
import dev.errand.kernel.run.RunListener;
import dev.errand.load.Folder;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Value;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Runs requests through errand's own run loop, with the adapters that it is given and no others. Each run has its own
 * host, whose ports are closed when it ends. Not thread-safe.
 */
public final class Harness {
    private static final String RUN_NAME = "Harness";

    private final List<Adapter> adapters;
    private final Map<String, List<String>> options = new HashMap<>();
    private final Map<String, String> reporterOptions = new HashMap<>();
    private final Map<String, Value> variables = new HashMap<>();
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

    /**
     * Gives an option by its long name, unchecked; a flag's value is empty. Of errand's own, those that steer requests
     * count, such as {@code --timeout}, {@code --iterations} and {@code --parallel}; those that name files do not.
     */
    public Harness option(String name, String value) {
        options.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
        return this;
    }

    /** As {@code --reporter-option}, for {@link #report}. */
    public Harness reporterOption(String key, String value) {
        reporterOptions.put(key, value);
        return this;
    }

    /** As {@code --var}. */
    public Harness variable(String name, String value) {
        variables.put(name, Value.of(value));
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

    /** The text of the named report of a run. */
    public String report(String name, Outcome outcome) throws IOException {
        try (AdapterHost host = host()) {
            return new SampleContext(outcome.summary())
                    .options(reporterOptions)
                    .labelledBy(host)
                    .write(host.get(ReportFormat.class, name), outcome.results());
        }
    }

    Outcome run(Cancellation stop, Request... requests) {
        Recorder recorder = new Recorder();
        List<Result> results = new ArrayList<>();
        Summary summary;
        try (AdapterHost host = host(recorder)) {
            Run run = new Run(host, plan(host, List.of(requests)), RunListener.NONE);
            summary = run.execute((result, kept) -> results.add(result), stop);
        }
        return new Outcome(
                List.copyOf(results), summary, List.copyOf(recorder.responses), List.copyOf(recorder.warnings));
    }

    AdapterHost host() {
        return host(new Recorder());
    }

    private AdapterHost host(Recorder recorder) {
        Registrations registrations = new Registrations();
        adapters.forEach(registrations::add);
        registrations.add(recorder);
        return new AdapterHost(
                registrations,
                name -> options.getOrDefault(name, List.of()),
                new Surroundings(Map.of(), root, Clock.systemUTC(), Adapter.API_VERSION, recorder.warnings::add));
    }

    private Plan plan(AdapterHost host, List<Request> requests) {
        Suite suite = Suite.builder(
                        RUN_NAME,
                        root,
                        requests,
                        name -> new Folder(name, request -> request.path().startsWith(name + "/")))
                .build();
        Selection selection = Selection.of(suite, host.options());
        int iterations = Math.toIntExact(host.options().number("--iterations", 1));
        Units units = host.options().has("--parallel")
                ? Units.byIteration(selection, iterations)
                : Units.whole(selection, iterations);
        return new Plan(
                suite, selection, StartingVariables.builder().build(), variables, List.of(), iterations, units, null);
    }

    /** Results have no bodies, so responses are taken from the one port that sees them all. */
    private static final class Recorder implements Adapter {
        final List<Response> responses = new CopyOnWriteArrayList<>();
        final List<Problem> warnings = new CopyOnWriteArrayList<>();

        @Override
        public String id() {
            return "test-kit";
        }

        @Override
        public void register(Registry registry) {
            registry.provide(ResponseCheck.class, id(), host -> (send, response) -> {
                responses.add(response);
                return null;
            });
        }
    }
}
