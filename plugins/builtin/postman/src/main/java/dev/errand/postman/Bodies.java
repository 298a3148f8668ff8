package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Gives a request its body and {@code Content-Type}. An empty body is no body, and brings no header. */
final class Bodies {
    static final String CONTENT_TYPE = "Content-Type";
    static final String FORM = "application/x-www-form-urlencoded";

    private static final Set<String> PRUNED_METHODS = Set.of("GET", "HEAD", "COPY", "PURGE", "UNLOCK");

    private Bodies() {}

    static void add(Draft draft) {
        Fields body = draft.send.fields().get("body");
        boolean pruned = PRUNED_METHODS.contains(draft.method)
                && !draft.behavior.is("disableBodyPruning")
                && !draft.isFromScript();
        if (pruned || body.flag("disabled", false)) {
            return;
        }
        String type = body.literal("type", "none");
        switch (type) {
            case "none" -> {}
            case "json", "xml" -> raw(draft, body, "application/" + type);
            case "text" -> raw(draft, body, body.literal("contentType", "text/plain"));
            case "formUrlencoded" -> form(draft, enabled(body, "form"));
            case "multipart" -> Multipart.add(draft, enabled(body, "multipart"));
            case "binary" -> file(draft, body);
            case "graphql" -> graphql(draft, body);
            default -> throw new Failure("Unknown body type '" + type + "'");
        }
    }

    private static List<Fields> enabled(Fields body, String key) {
        List<Fields> rows = body.list(key);
        rows.removeIf(row -> !row.flag("enabled", true));
        return rows;
    }

    private static void raw(Draft draft, Fields body, String contentType) {
        String text = body.text("text");
        if (text.isEmpty()) {
            return;
        }
        boolean json = contentType.equals("application/json") || (!body.has("language") && declaresJson(draft));
        draft.body = (json ? JsonComments.strip(text) : text).getBytes(UTF_8);
        defaultType(draft, contentType);
    }

    private static boolean declaresJson(Draft draft) {
        String type = draft.headers.first(CONTENT_TYPE);
        return type != null
                && (type.startsWith("application/json") || (type.startsWith("application/") && type.contains("+json")));
    }

    /** newman collects the rows in a JavaScript object, so equal keys come together and whole numbers come first. */
    private static void form(Draft draft, List<Fields> rows) {
        if (rows.isEmpty()) {
            return;
        }
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (Fields row : rows) {
            values.computeIfAbsent(row.text("key"), key -> new ArrayList<>()).add(row.text("value"));
        }
        StringJoiner form = new StringJoiner("&");
        values.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> arrayIndex(entry.getKey())))
                .forEach(entry -> entry.getValue()
                        .forEach(value -> form.add(Percent.strict(entry.getKey()) + "=" + Percent.strict(value))));
        draft.body = form.toString().getBytes(UTF_8);
        String type = draft.headers.first(CONTENT_TYPE);
        if (type == null || !type.startsWith(FORM)) {
            replaceType(draft, FORM);
        }
    }

    private static long arrayIndex(String key) {
        boolean digits = !key.isEmpty() && key.length() < 10 && key.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits && (key.length() == 1 || !key.startsWith("0")) ? Long.parseLong(key) : Long.MAX_VALUE;
    }

    private static void file(Draft draft, Fields body) {
        String path = body.text("file");
        if (path.isEmpty()) {
            draft.body = Uploads.inline(body.text("content"));
            return;
        }
        byte[] bytes = Uploads.read(draft, path);
        if (bytes != null) {
            draft.body = bytes;
            defaultType(draft, Uploads.mediaType(path, Uploads.BINARY));
        }
    }

    private static void graphql(Draft draft, Fields body) {
        Fields graphql = body.get("graphql");
        StringJoiner json = new StringJoiner(",", "{", "}");
        for (String key : List.of("query", "operationName")) {
            Node saved = graphql.node().get(key);
            if (saved.type() != Node.Type.MISSING) {
                json.add(Js.quote(key) + ":" + (Js.isText(saved) ? Js.quote(graphql.text(key)) : Js.json(saved)));
            }
        }
        Node saved = graphql.node().get("variables");
        String variables = saved.type() == Node.Type.MAP ? Js.json(saved) : graphql.text("variables");
        if (!variables.isEmpty()) {
            json.add("\"variables\":" + variables);
        }
        draft.body = json.toString().getBytes(UTF_8);
        defaultType(draft, "application/json");
    }

    private static void defaultType(Draft draft, String type) {
        if (!draft.behavior.omits("content-type")) {
            draft.headers = draft.headers.withDefault(CONTENT_TYPE, type);
        }
    }

    /** A form's own type beats a saved header that contradicts it, unless the automatic header is switched off. */
    static void replaceType(Draft draft, String type) {
        if (!draft.behavior.omits("content-type")) {
            draft.setHeader(CONTENT_TYPE, type);
        }
    }
}
