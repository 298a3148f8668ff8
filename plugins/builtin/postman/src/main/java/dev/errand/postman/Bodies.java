package dev.errand.postman;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.BodyEncoder;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.support.MediaTypes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Translates a request's body into the fields of a {@link BodyEncoder}. An empty body is no body, and brings no header. */
final class Bodies {
    static final String CONTENT_TYPE = "Content-Type";

    private static final String FORM = "application/x-www-form-urlencoded";
    private static final Set<String> PRUNED_METHODS = Set.of("GET", "HEAD", "COPY", "PURGE", "UNLOCK");

    private final Draft draft;
    private final Fields body;
    private final Shape fields;

    /** A form's own type beats a saved header that contradicts it. */
    private boolean replacesType;

    Bodies(Draft draft) {
        this.draft = draft;
        body = draft.send.fields().get("body");
        fields = new Shape(body.node());
    }

    /** Gives the draft its body and {@code Content-Type}. */
    void encode(Http http) {
        boolean pruned = PRUNED_METHODS.contains(draft.method)
                && !draft.behavior.is("disableBodyPruning")
                && !draft.isFromScript();
        String type = body.literal("type", "none");
        if (pruned || body.flag("disabled", false) || !fill(type)) {
            return;
        }
        HttpRequest bare = HttpRequest.builder(draft.method, draft.url(http))
                .headers(replacesType ? draft.headers.without(CONTENT_TYPE) : draft.headers)
                .build();
        HttpRequest whole = draft.send
                .host()
                .get(BodyEncoder.class, type)
                .encode(bare, Fields.verbatim(fields.text("type", type).build()), draft.send);
        draft.body = whole.body();
        draft.headers = draft.behavior.omits("content-type") ? draft.headers : whole.headers();
    }

    private boolean fill(String type) {
        return switch (type) {
            case "none" -> false;
            case "json", "xml" -> raw("application/" + type);
            case "text" -> raw(body.literal("contentType", "text/plain"));
            case "formUrlencoded" -> form();
            case "multipart" -> multipart();
            case "binary" -> file();
            case "graphql" -> graphql();
            default -> throw new Failure("Unknown body type '" + type + "'");
        };
    }

    private String savedType() {
        return requireNonNullElse(draft.headers.first(CONTENT_TYPE), "");
    }

    private Stream<Fields> enabled(String key) {
        return body.list(key).stream().filter(row -> row.flag("enabled", true));
    }

    private boolean raw(String contentType) {
        String text = body.text("text");
        String saved = savedType();
        boolean declared =
                saved.startsWith("application/json") || (saved.startsWith("application/") && saved.contains("+json"));
        boolean json = contentType.equals("application/json") || (declared && !body.has("language"));
        fields.text("text", json ? JsonComments.strip(text) : text).text("contentType", contentType);
        return !text.isEmpty();
    }

    /** newman collects the rows in a JavaScript object, so equal keys come together and whole numbers come first. */
    private boolean form() {
        Map<String, List<Node>> rows = new LinkedHashMap<>();
        enabled("form").forEach(row -> {
            String key = row.text("key");
            rows.computeIfAbsent(key, unused -> new ArrayList<>())
                    .add(Node.of(Map.of("key", key, "value", row.text("value"))));
        });
        List<Node> ordered = rows.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> arrayIndex(entry.getKey())))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
        fields.list("form", ordered).flag("allRows", true).flag("strictEncoding", true);
        replacesType = !savedType().startsWith(FORM);
        return !rows.isEmpty();
    }

    private static long arrayIndex(String key) {
        boolean digits = !key.isEmpty() && key.length() < 10 && key.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits && (key.length() == 1 || !key.startsWith("0")) ? Long.parseLong(key) : Long.MAX_VALUE;
    }

    private boolean multipart() {
        List<Node> parts =
                enabled("multipart").map(this::part).filter(Node::isPresent).toList();
        fields.list("multipart", parts).flag("allRows", true).flag("percentInNames", true);
        replacesType =
                !savedType().startsWith("multipart/form-data;") || !savedType().contains("boundary=");
        return !parts.isEmpty();
    }

    private Node part(Fields row) {
        String value = row.text("value");
        Shape part = new Shape(row.node()).text("key", row.text("key")).text("value", value);
        String name = row.has("fileName") ? row.text("fileName") : null;
        String type = name == null ? "" : MediaTypes.of(name, "");
        if (row.flag("file", false) && !value.isEmpty()) {
            if (!exists(value)) {
                return Node.MISSING;
            }
            part.flag("file", true);
            name = requireNonNullElse(name, value);
            type = MediaTypes.of(value, type.isEmpty() ? MediaTypes.BINARY : type);
        } else if (row.flag("file", false) && row.has("content")) {
            part.text("content", row.text("content"));
            type = type.isEmpty() ? MediaTypes.BINARY : type;
        } else if (row.flag("file", false)) {
            warn("The form field '" + row.literal("key", "") + "' names no file and is sent empty", "");
            name = requireNonNullElse(name, "");
        }
        if (name != null) {
            part.text("fileName", name.substring(name.lastIndexOf('/') + 1));
        }
        return part.text("contentType", row.has("contentType") ? row.text("contentType") : type)
                .build();
    }

    private boolean file() {
        String path = body.text("file");
        if (path.isEmpty()) {
            fields.text("content", body.text("content"));
            return true;
        }
        fields.text("file", path).text("fileType", MediaTypes.of(path, MediaTypes.BINARY));
        return exists(path);
    }

    private boolean graphql() {
        Fields saved = body.get("graphql");
        Shape graphql = new Shape(saved.node());
        for (String key : List.of("query", "operationName")) {
            Node member = saved.node().get(key);
            graphql.node(key, member.isPresent() ? Node.of(draft.send.expand(Js.string(member))) : member);
        }
        Node variables = saved.node().get("variables");
        graphql.optional("variables", variables.type() == Node.Type.MAP ? Js.json(variables) : saved.text("variables"));
        fields.node("graphql", graphql.build()).flag("asWritten", true);
        return true;
    }

    private boolean exists(String path) {
        if (draft.isFromScript()) {
            warn("A script may not upload files, so its request is sent without '" + path + "'", "");
            return false;
        }
        if (draft.hasFile(path)) {
            return true;
        }
        warn(
                "There is no file '" + path + "', so the request is sent without it, as in newman",
                "paths start from --working-dir");
        return false;
    }

    private void warn(String message, String hint) {
        draft.warn(new Problem(draft.send.request().fields().get("body").position(), message, hint));
    }
}
