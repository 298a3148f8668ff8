package dev.errand.checks;

import static java.util.Objects.requireNonNull;

import dev.errand.jsonpath.JsonPath;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.support.JsonNumber;
import dev.errand.support.RegexSearch;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code from} and its {@code path}: what a check or an output reads of a response. */
final class Probe {
    /** The first is the default. */
    static final List<String> SOURCES = List.of("json", "header", "cookie", "regex", "status", "body", "time", "xpath");

    private final String from;
    private final String path;
    private @Nullable JsonPath query;
    private @Nullable RegexSearch pattern;
    private @Nullable Failure flaw;

    Probe(String from, String path) {
        this.from = from;
        this.path = from.equals("regex") ? path : path.strip();
        try {
            if (!path.contains("{{")) {
                compile();
            }
        } catch (Failure failure) {
            flaw = failure;
        }
    }

    private void compile() {
        if (path.isEmpty() && List.of("header", "cookie", "regex", "xpath").contains(from)) {
            throw new Failure("'from: " + from + "' needs a 'path'");
        }
        switch (from) {
            case "json" -> query = JsonPath.parseWithOptionalRoot(toString());
            case "regex" -> pattern = new RegexSearch(path);
            case "xpath" -> XmlDocument.verify(path);
            default -> {}
        }
    }

    /** Why it can read nothing; null when it can, or when only a run can tell. */
    @Nullable
    Failure flaw() {
        return flaw;
    }

    /** What to write as its path. */
    String advice() {
        return switch (from) {
            case "json" -> "write a JSONPath, such as $.items[0].id or $['a key']";
            case "regex" -> "write a regular expression, such as 'id=(\\d+)'";
            case "xpath" -> "write XPath 1.0, such as /order/item[1]/@id";
            default -> "give the name of the " + from;
        };
    }

    boolean readsWholeBody() {
        return from.equals("body");
    }

    /** Null when nothing is there. A body that does not parse is a {@link Failure}. */
    @Nullable
    Object read(Send send, Response response) {
        return (path.contains("{{") ? expanded(send) : this).find(send, response);
    }

    private Probe expanded(Send send) {
        Probe probe = new Probe(from, send.expand(path));
        for (String name : send.unresolved()) {
            if (probe.path.replace(" ", "").contains("{{" + name.replace(" ", ""))) {
                throw new Failure("{{" + name + "}} is not defined");
            }
        }
        if (probe.path.contains("{{")) {
            probe.compile();
        }
        return probe;
    }

    private @Nullable Object find(Send send, Response response) {
        if (flaw != null) {
            throw flaw;
        }
        return switch (from) {
            case "status" -> JsonNumber.of(response.status());
            case "time" -> JsonNumber.of(requireNonNull(response.duration()).toMillis());
            case "header" -> response.headers().readable().first(path);
            case "cookie" -> cookie(response);
            case "body" -> Body.of(send, response).text();
            case "regex" ->
                requireNonNull(pattern).extract(Body.of(send, response).text());
            case "xpath" -> Body.of(send, response).xml().select(path);
            default -> select(requireNonNull(query), Body.of(send, response).json());
        };
    }

    private static @Nullable Object select(JsonPath query, Object document) {
        List<Object> values = query.select(document);
        return !query.isSingular() ? values : values.isEmpty() ? null : values.get(0);
    }

    /** The last of that name, as a cookie jar would keep it. */
    private @Nullable String cookie(Response response) {
        String value = null;
        for (String line : response.headers().values("Set-Cookie")) {
            String[] pair = Header.readable(line).split(";", 2)[0].split("=", 2);
            if (pair.length == 2 && pair[0].strip().equals(path)) {
                value = pair[1].strip();
            }
        }
        return value;
    }

    /** As the name of a check starts. */
    String subject() {
        String name = toString();
        return from.equals("json") || from.equals("xpath")
                ? name
                : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    @Override
    public String toString() {
        return switch (from) {
            case "json" -> path.isEmpty() ? "$" : path;
            case "xpath" -> path;
            case "status", "body", "time" -> from;
            default -> from + " " + path;
        };
    }
}
