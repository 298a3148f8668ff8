package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.plan.PlanNode;
import dev.errand.report.Exchange;
import dev.errand.report.ReportContext;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The parts of newman's JSON report. An item has no headers, body, auth or scripts, since those hold credentials. */
final class NewmanShapes {
    private static final Pattern URL = Pattern.compile(
            "(?s)(?:([^:/?#]+)://)?(?:[^/?#]*@)?([^/?#]*?)(?::(\\d+))?(?:/([^?#]*))?(?:\\?([^#]*))?(?:#.*)?");
    private static final Pattern SCRIPT_ERROR = Pattern.compile("(?s).*?: (\\w*Error): (.*)");

    private record Placed(Request request, int position, PlanNode parent) {}

    private final Map<String, Placed> byId = new HashMap<>();
    private final @Nullable PlanNode root;
    private final ReportContext context;

    /** A merge of saved reports has no plan. */
    NewmanShapes(@Nullable PlanNode root, ReportContext context) {
        this.root = root != null && root.children().size() == 1 && root.type() == PlanNode.Type.RUN
                ? root.children().get(0)
                : root;
        this.context = context;
        if (this.root != null) {
            index(this.root);
        }
    }

    private void index(PlanNode parent) {
        for (PlanNode node : parent.children()) {
            Request request = node.request();
            if (request != null) {
                byId.put(node.id(), new Placed(request, byId.size(), parent));
            }
            index(node);
        }
    }

    /** Keys and values in turn. A null value leaves its key out. */
    static Map<String, Object> object(@Nullable Object... members) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            Object value = members[i + 1];
            if (value != null) {
                object.put(String.valueOf(members[i]), value);
            }
        }
        return object;
    }

    static Map<String, Object> error(String name, String message) {
        return object("name", name, "message", message, "stack", name + ": " + message);
    }

    static boolean isOfPreRequest(String scriptError) {
        return scriptError.startsWith("Pre-request");
    }

    @Nullable
    Request request(Result result) {
        Placed placed = byId.get(result.id());
        return placed == null ? null : placed.request();
    }

    Map<String, Object> collection() {
        return object(
                "info",
                        object(
                                "name",
                                root == null ? context.runName() : root.name(),
                                "schema",
                                "https://schema.getpostman.com/json/collection/v2.1.0/collection.json"),
                "item", root == null ? List.of() : items(root),
                "variable", rows(Scope.COLLECTION));
    }

    private List<Object> items(PlanNode parent) {
        List<Object> items = new ArrayList<>();
        for (PlanNode node : parent.children()) {
            Request request = node.request();
            items.add(
                    request == null
                            ? object("id", node.id(), "name", node.name(), "item", items(node))
                            : object(
                                    "id",
                                    request.id(),
                                    "name",
                                    node.name(),
                                    "request",
                                    object(
                                            "url",
                                            url(context.mask(
                                                    request.fields().get("url").text())),
                                            "method",
                                            request.fields().get("method").text())));
        }
        return items;
    }

    Map<String, Object> scope(String name, Scope scope) {
        return object("name", name, "values", rows(scope));
    }

    private List<Object> rows(Scope scope) {
        List<Object> rows = new ArrayList<>();
        context.variables(scope)
                .entries()
                .forEach((key, value) -> rows.add(object("type", "any", "value", value.text(), "key", key)));
        return rows;
    }

    Map<String, Object> execution(Result result) {
        Exchange own = result.head();
        boolean hasBodies = false;
        for (Exchange one : result.exchanges()) {
            hasBodies |= one.role().isEmpty();
            own = one.role().isEmpty() ? one : own;
        }
        Map<String, Object> request = object("url", url(result.url()), "method", result.method());
        Map<String, Object> response = object(
                "code",
                result.status(),
                "responseTime",
                Math.round(requireNonNullElse(result.durationMs(), 0.0)),
                "responseSize",
                result.size());
        if (own != null) {
            request.put("header", headers(own.requestHeaders()));
            response.putAll(object("status", own.reason(), "header", headers(own.responseHeaders())));
        }
        if (own != null && hasBodies) {
            String sent = own.requestBody().text();
            request.putAll(object("body", sent.isEmpty() ? null : object("mode", "raw", "raw", sent)));
            byte[] bytes = own.responseBody().text().getBytes(UTF_8);
            List<Integer> data = IntStream.range(0, bytes.length)
                    .mapToObj(i -> bytes[i] & 0xFF)
                    .toList();
            response.put(
                    "stream",
                    object(
                            "type",
                            "Buffer",
                            "data",
                            data,
                            "truncated",
                            (own.responseBody().truncated()
                                            || own.responseBody().binary())
                                    ? true
                                    : null));
        }
        List<Object> assertions = new ArrayList<>();
        for (TestResult test : result.tests()) {
            assertions.add(object(
                    "assertion",
                    test.name(),
                    "skipped",
                    test.skipped(),
                    "error",
                    test.failed() ? error(test, assertions.size()) : null));
        }
        Map<String, Object> item = item(result);
        return object(
                "cursor",
                cursor(result),
                "item",
                item,
                "request",
                request,
                "response",
                result.status() == null ? null : response,
                "id",
                item.get("id"),
                "requestError",
                result.error() == null ? null : error("Error", result.error()),
                "assertions",
                assertions.isEmpty() ? null : assertions,
                "prerequestScript",
                scriptErrors(result, true),
                "testScript",
                scriptErrors(result, false));
    }

    /** A result that failed has at least one. */
    List<Object> failures(Result result) {
        List<Object> failures = new ArrayList<>();
        BiConsumer<Object, String> add = (error, at) -> failures.add(object(
                "error", error, "at", at, "source", item(result), "parent", parent(result), "cursor", cursor(result)));
        result.scriptErrors().stream()
                .filter(NewmanShapes::isOfPreRequest)
                .forEach(text -> add.accept(scriptError(text), "prerequest-script"));
        if (result.error() != null) {
            add.accept(error("Error", result.error()), "request");
        }
        for (int i = 0; i < result.tests().size(); i++) {
            if (result.tests().get(i).failed()) {
                add.accept(error(result.tests().get(i), i), "assertion:" + i + " in test-script");
            }
        }
        result.scriptErrors().stream()
                .filter(text -> !isOfPreRequest(text))
                .forEach(text -> add.accept(scriptError(text), "test-script"));
        if (failures.isEmpty() && !result.passed()) {
            add.accept(
                    error(
                            "Error",
                            result.causes().isEmpty()
                                    ? "The request failed"
                                    : result.causes().get(0).message()),
                    "request");
        }
        return result.passed() ? List.of() : failures;
    }

    private static Map<String, Object> error(TestResult test, int index) {
        Map<String, Object> error =
                error("AssertionError", requireNonNullElse(test.error(), "").replaceFirst("^AssertionError: ", ""));
        error.putAll(object("index", index, "test", test.name()));
        return error;
    }

    private static Map<String, Object> scriptError(String text) {
        Matcher named = SCRIPT_ERROR.matcher(text);
        return named.matches() ? error(named.group(1), named.group(2)) : error("Error", text);
    }

    private static @Nullable List<Map<String, Object>> scriptErrors(Result result, boolean before) {
        List<Map<String, Object>> errors = result.scriptErrors().stream()
                .filter(text -> isOfPreRequest(text) == before)
                .map(text -> object("error", scriptError(text)))
                .toList();
        return errors.isEmpty() ? null : errors;
    }

    private Map<String, Object> item(Result result) {
        Request request = request(result);
        return object(
                "id",
                request == null ? result.id() : request.id(),
                "name",
                result.name(),
                "request",
                object("url", url(result.url()), "method", result.method()));
    }

    private Map<String, Object> parent(Result result) {
        Placed placed = byId.get(result.id());
        return placed == null
                ? Map.of()
                : object("id", placed.parent().id(), "name", placed.parent().name());
    }

    private Map<String, Object> cursor(Result result) {
        Placed placed = byId.get(result.id());
        return object(
                "position",
                placed == null ? null : placed.position(),
                "iteration",
                result.iteration(),
                "length",
                byId.size(),
                "cycles",
                context.iterations());
    }

    private static List<Map<String, Object>> headers(Headers headers) {
        return headers.all().stream()
                .map(header -> object("key", header.name(), "value", header.value()))
                .toList();
    }

    private static Map<String, Object> url(String text) {
        Matcher parts = URL.matcher(text);
        if (!parts.matches()) {
            throw new IllegalStateException("Any text reads as a URL");
        }
        List<Object> query = new ArrayList<>();
        for (Node pair : SavedUrl.pairs(Node.of(parts.group(5)))) {
            query.add(object("key", pair.get("key").text(), "value", Js.plain(pair.get("value"))));
        }
        return object(
                "protocol", parts.group(1),
                "port", parts.group(3),
                "path", parts.group(4) == null ? null : List.of(parts.group(4).split("/", -1)),
                "host", List.of(parts.group(2).split("\\.", -1)),
                "query", query,
                "variable", List.of());
    }
}
