package dev.errand.openapi;

import dev.errand.contract.Contract;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.Measure;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import dev.errand.report.ReportFormat;
import dev.errand.report.Section;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The documents of one suite, and their coverage. Every run loads this class, so it touches no library. */
final class Apis implements Measure {
    private final Map<String, Api> linked = new ConcurrentHashMap<>();
    private final Set<String> unmatched = ConcurrentHashMap.newKeySet();
    private final Host host;
    private final List<Api> given = new ArrayList<>();
    private boolean counting;

    Apis(Host host) {
        this.host = host;
    }

    @Override
    public void start(Suite suite) {
        counting = isAsked();
        if (!counting) {
            return;
        }
        for (String file : host.options().all(OpenApiAdapter.DOCUMENTS)) {
            Api api = Api.given(file, host.workingDirectory());
            api.routes();
            given.add(api);
        }
        // A document counts even when none of its requests is chosen.
        for (Request request : suite.requests()) {
            Fields link = ContractCheck.link(request);
            if (link != null) {
                linked(suite.root(), link);
            }
        }
    }

    private boolean isAsked() {
        Options options = host.options();
        if (options.get(OpenApiAdapter.MINIMUM) != null) {
            return true;
        }
        for (String report : options.all(Settings.REPORTER)) {
            if (report.split("=", 2)[0].equals(Coverage.KEY)
                    && host.find(ReportFormat.class, Coverage.KEY) instanceof CoverageReport) {
                return true;
            }
        }
        return options.has(OpenApiAdapter.DOCUMENTS);
    }

    /** Whether an option asks for coverage. */
    boolean areCounted() {
        return counting;
    }

    /** Those of {@code --openapi}. */
    List<Api> given() {
        return given;
    }

    Api linked(Path root, Fields link) {
        return linked.computeIfAbsent(link.literal("spec", "").strip(), spec -> {
            host.reading(root.resolve(spec));
            return new Api(spec, new Contract(root, spec));
        });
    }

    /** It goes by its URL as saved, since the one that was sent may hold a secret. */
    void fitsNothing(Request request, String method) {
        String url = request.fields().get("url").text().split("[?#]", 2)[0].replaceFirst("//[^/]*@", "//");
        String line = method + " " + url + " (" + request.path() + ")";
        if (unmatched.add(line)) {
            host.note("no operation of the API fits " + line);
        }
    }

    @Override
    public Node measured() {
        if (!counting) {
            return Node.MISSING;
        }
        Coverage coverage = new Coverage();
        List<Api> all = new ArrayList<>(given);
        all.addAll(new TreeMap<>(linked).values());
        for (Api api : all) {
            try {
                api.addTo(coverage);
            } catch (Failure failure) {
                coverage.unreadable.add(failure.getMessage());
            }
        }
        coverage.unmatched.addAll(unmatched);
        return coverage.data();
    }

    @Override
    public @Nullable Section sum(Parts parts) {
        List<Node> measured = new ArrayList<>();
        for (Node part : parts.all()) {
            if (part.isPresent()) {
                measured.add(part);
            }
        }
        if (measured.isEmpty() && !isAsked()) {
            return null;
        }
        if (measured.size() < parts.all().size()) {
            host.warn(new Problem(
                    Position.UNKNOWN,
                    "coverage is missing in " + (parts.all().size() - measured.size()) + " of the reports",
                    "give their runs --openapi, --min-coverage or --reporter coverage"));
        }
        Coverage coverage = new Coverage();
        measured.forEach(coverage::add);
        BigDecimal minimum = host.options().get(OpenApiAdapter.MINIMUM);
        if (minimum != null && !parts.areWhole()) {
            host.note("a shard is not held to --min-coverage; give that to errand merge");
        }
        return coverage.section()
                .error(minimum == null || !parts.areWhole() ? null : shortfall(coverage, minimum))
                .build();
    }

    private static @Nullable String shortfall(Coverage coverage, BigDecimal minimum) {
        Coverage.Ratio operations = coverage.operations();
        if (!coverage.unreadable.isEmpty()) {
            return "--min-coverage can't be judged: " + String.join("; ", coverage.unreadable);
        }
        if (operations.total() == 0) {
            return "--min-coverage has no operations to count: give --openapi, or link a document in a _folder.yaml";
        }
        return operations.isBelow(minimum)
                ? "Coverage is " + operations.percent() + " (" + operations.covered() + " of " + operations.total()
                        + " operations), below --min-coverage " + minimum.toPlainString()
                : null;
    }
}
