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
import dev.errand.plan.Measure;
import dev.errand.plugin.Host;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which requests are checked. Every run loads this class, so it touches no library. */
final class ContractCheck implements ResponseCheck, Inspection {
    static final int MAX_PROBLEMS = 20;

    private final Host host;
    private final Apis apis;

    ContractCheck(Host host) {
        this.host = host;
        apis = host.get(Measure.class, Coverage.KEY) instanceof Apis own ? own : new Apis(host);
    }

    @Override
    public @Nullable TestResult check(Send send, Response response) {
        Request request = send.request();
        if (namesOperation(request)) {
            return checkNamed(send, response);
        }
        return apis.areCounted() && !isRemoved(request) ? checkFound(send, response) : null;
    }

    @Override
    public Position place(Request request) {
        return namesOperation(request)
                ? operation(request).keyPosition()
                : request.fields().get("url").position();
    }

    /** A request that names its operation is held to its folder's document, else to the given one that has it. */
    private @Nullable TestResult checkNamed(Send send, Response response) {
        Request request = send.request();
        String operation = operation(request).text().strip();
        Fields link = link(request);
        if (link == null && apis.given().isEmpty()) {
            host.warn(unlinked(request));
            return null;
        }
        Api api = link != null
                ? apis.linked(send.root(), link)
                : apis.given().stream()
                        .filter(given -> given.find(operation) != null)
                        .findFirst()
                        .orElse(apis.given().get(0));
        String known = apis.areCounted() ? api.find(operation) : null;
        if (known != null) {
            api.answered(known, response.status());
            Route route = link == null ? null : route(apis.given(), send);
            if (route != null && route.operation.equals(known)) {
                route.api.answered(known, response.status());
            }
        }
        return validates(request, link) ? test(api, operation, send, response) : null;
    }

    /** Any other is found by its URL. A linked document only counts it, and so does any for an event stream. */
    private @Nullable TestResult checkFound(Send send, Response response) {
        Request request = send.request();
        boolean isHttp = request.kind().equals("http");
        if (!isHttp && !request.kind().equals("sse")) {
            return null;
        }
        Fields link = link(request);
        Route given = route(apis.given(), send);
        Route linked = link == null ? null : linkedRoute(link, send);
        Stream.of(given, linked)
                .filter(Objects::nonNull)
                .forEach(route -> route.api.answered(route.operation, response.status()));
        if (given == null && linked == null && (link != null || !apis.given().isEmpty())) {
            apis.fitsNothing(request, method(send));
        }
        return given != null && isHttp && validates(request, link)
                ? test(given.api, given.operation, send, response)
                : null;
    }

    private @Nullable Route linkedRoute(Fields link, Send send) {
        try {
            return route(List.of(apis.linked(send.root(), link)), send);
        } catch (Failure listedInTheCoverage) {
            return null;
        }
    }

    private static @Nullable Route route(List<Api> among, Send send) {
        SentRequest sent = send.sent();
        return sent == null ? null : Route.find(among, sent.method(), sent.url());
    }

    private static String method(Send send) {
        SentRequest sent = send.sent();
        return sent == null ? send.fields().literal("method", "GET").strip() : sent.method();
    }

    private static TestResult test(Api api, String operation, Send send, Response response) {
        String name = "Matches the API spec (" + operation + " → " + response.status() + ")";
        try {
            List<String> problems =
                    api.contract.problems(operation, method(send).equalsIgnoreCase("HEAD"), response);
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
            Contract contract = apis.linked(suite.root(), link).contract;
            contract.open();
            place = operation(request).position();
            contract.inspect(operation(request).text().strip());
            return List.of();
        } catch (Failure failure) {
            return List.of(new Problem(place, failure.getMessage()));
        }
    }

    private static boolean validates(Request request, @Nullable Fields link) {
        return (link == null || link.flag("validate", true))
                && Fields.verbatim(request.fields()).get("openapi").flag("validate", true);
    }

    private static Node operation(Request request) {
        return request.fields().get("openapi").get("operation");
    }

    private static boolean namesOperation(Request request) {
        Node own = request.fields().get("openapi");
        boolean onlySwitches =
                own.get("validate").isPresent() && !own.get("operation").isPresent();
        return request.kind().equals("http") && own.isPresent() && !onlySwitches && !isRemoved(request);
    }

    private static boolean isRemoved(Request request) {
        return Fields.verbatim(request.fields()).get("openapi").flag("removed", false);
    }

    /** The link of the innermost folder that has one. */
    static @Nullable Fields link(Request request) {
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
