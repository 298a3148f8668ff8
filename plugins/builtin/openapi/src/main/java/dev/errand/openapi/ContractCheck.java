package dev.errand.openapi;

import dev.errand.contract.Contract;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Host;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;
import dev.errand.transport.Send;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Decides which requests are checked. Every run loads this class, so it touches no library. */
final class ContractCheck implements ResponseCheck, Inspection {
    static final int MAX_PROBLEMS = 20;

    private final Map<String, Contract> contracts = new ConcurrentHashMap<>();
    private final Host host;

    ContractCheck(Host host) {
        this.host = host;
    }

    @Override
    public @Nullable TestResult check(Send send, Response response) {
        Request request = send.request();
        if (!namesOperation(request)) {
            return null;
        }
        Fields link = link(request);
        if (link == null) {
            host.warn(unlinked(request));
            return null;
        }
        if (!validates(request, link)) {
            return null;
        }
        String operation = operation(request).text().strip();
        String name = "Matches the API spec (" + operation + " → " + response.status() + ")";
        try {
            List<String> problems = contract(send.root(), link).problems(operation, isHead(request), response);
            return problems.isEmpty() ? TestResult.pass(name) : TestResult.fail(name, summary(problems));
        } catch (Failure failure) {
            return TestResult.fail(name, failure.getMessage());
        }
    }

    @Override
    public void inspect(Inspection.Context context) {
        for (Request request : context.requests()) {
            problems(request, context.suite()).forEach(context::report);
        }
    }

    private List<Problem> problems(Request request, Suite suite) {
        if (!namesOperation(request)) {
            return List.of();
        }
        Fields link = link(request);
        if (link == null) {
            return List.of(unlinked(request));
        }
        if (!validates(request, link)) {
            return List.of();
        }
        Position place = link.node().get("spec").position();
        try {
            Contract contract = contract(suite.root(), link);
            contract.open();
            place = operation(request).position();
            contract.inspect(operation(request).text().strip());
            return List.of();
        } catch (Failure failure) {
            return List.of(new Problem(place, failure.getMessage()));
        }
    }

    private Contract contract(Path root, Fields link) {
        return contracts.computeIfAbsent(link.literal("spec", "").strip(), spec -> new Contract(root, spec));
    }

    private static boolean validates(Request request, Fields link) {
        return link.flag("validate", true)
                && Fields.verbatim(request.fields()).get("openapi").flag("validate", true);
    }

    private static boolean isHead(Request request) {
        return Fields.verbatim(request.fields()).literal("method", "").strip().equalsIgnoreCase("HEAD");
    }

    private static Node operation(Request request) {
        return request.fields().get("openapi").get("operation");
    }

    private static boolean namesOperation(Request request) {
        return request.kind().equals("http")
                && request.fields().get("openapi").isPresent()
                && !Fields.verbatim(request.fields()).get("openapi").flag("removed", false);
    }

    /** The link of the innermost folder that has one. */
    private static @Nullable Fields link(Request request) {
        Fields link = null;
        for (Level level : request.parents()) {
            if (level.fields().get("openapi").isPresent()) {
                link = Fields.verbatim(level.fields()).get("openapi");
            }
        }
        return link;
    }

    private static Problem unlinked(Request request) {
        return new Problem(
                request.fields().get("openapi").keyPosition(),
                "No folder of this request links an OpenAPI document, so its responses are not checked",
                "set openapi.spec in a _folder.yaml");
    }

    private static String summary(List<String> problems) {
        int more = problems.size() - MAX_PROBLEMS;
        return more <= 0
                ? String.join("\n", problems)
                : String.join("\n", problems.subList(0, MAX_PROBLEMS)) + "\n… and " + more + " more";
    }
}
