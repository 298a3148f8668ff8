package dev.errand.authoring;

import dev.errand.contract.MediaType;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.model.Value;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes one request of a collection so that a workspace's rules send what the collection's did. */
final class CollectionRequest {
    private static final Set<String> BODILESS_METHODS = Set.of("GET", "HEAD", "COPY", "PURGE", "UNLOCK");
    private static final Pattern PATH_VARIABLE = Pattern.compile("(?<=/):([^/.]++)([^/]*+)");
    private static final Pattern NEEDS_NO_ENCODING = Pattern.compile("[\\w.*-]*+");
    private static final String CONTENT_TYPE = "Content-Type";

    private final Map<String, Node> behavior = new LinkedHashMap<>();
    private final Draft draft;
    private final Node saved;
    private final Item item;
    private final List<Map<String, Value>> scopes;
    private final CollectionAuth.Replaced replaced;

    /** {@code scopes} holds the variables that a run may start with. */
    CollectionRequest(Draft draft, Request request, Item item, List<Map<String, Value>> scopes) {
        this.draft = draft;
        this.item = item;
        this.scopes = scopes;
        saved = request.fields();
        replaced = CollectionAuth.replacedIn(request);
        Stream.concat(request.parents().stream().map(Level::fields), Stream.of(saved))
                .forEach(fields ->
                        behavior.putAll(fields.get("protocolProfileBehavior").entries()));
    }

    void fill(Path folder) {
        String method = saved.get("method").text();
        if (!method.equals("GET")) {
            item.fields.put("method", method);
        }
        if (method.contains("{{")) {
            draft.note(item, "A variable in the method is not filled in");
        }
        addUrl();
        addHeaders();
        CollectionAuth.addTo(draft, item, saved.get("auth"));
        Node body = saved.get("body");
        if (isOn(body.get("disabled"))
                || (BODILESS_METHODS.contains(method) && !isOn(behavior.get("disableBodyPruning")))) {
            if (body.isPresent() && !isEmpty(body)) {
                draft.note(item, "A body that was never sent is left out");
            }
        } else if (body.isPresent() && !isEmpty(body)) {
            addBody(body, folder);
        }
        behavior.forEach(this::addSetting);
        if (!saved.get("proxy").entries().isEmpty()
                || !saved.get("certificate").entries().isEmpty()) {
            draft.note(item, "A request's own proxy or certificate is left out. Use --proxy, --cert and --key");
        }
        if (!saved.get("docs").text().isBlank()) {
            item.fields.put("docs", saved.get("docs").text());
        }
    }

    private void addUrl() {
        String url = saved.get("url").text().strip();
        String path = url.split("[?#]", 2)[0];
        String rest = url.substring(path.length());
        if (!replaced.parameter().isEmpty()) {
            String key = Pattern.quote(replaced.parameter());
            rest = rest.replaceAll("(?<=[?&])" + key + "(=[^&#]*+)?(&|(?=#)|$)", "")
                    .replaceFirst("[?&]$", "");
        }
        item.fields.put("url", PATH_VARIABLE.matcher(path).replaceAll(this::pathVariable) + rest);
        if ((path + "/").matches("(?s).*/\\.\\.?/.*")) {
            draft.note(item, "Dots in the URL's path are now resolved before it is sent");
        }
        saved.get("query").items().stream()
                .filter(row -> !isEnabled(row))
                .forEach(row -> item.addRow(
                        "disabledParams",
                        row.get("key").text(),
                        row.get("value").text()));
    }

    /** A collection puts a value in as it is, and a workspace encodes it. Where that matters, it goes into the URL. */
    private String pathVariable(MatchResult segment) {
        String value = saved.get("pathParams").items().stream()
                .filter(row -> row.get("key").text().equals(segment.group(1)))
                .map(row -> row.get("value").text())
                .reduce("", (earlier, later) -> later);
        if (value.isEmpty()) {
            return "$0";
        }
        boolean plain = NEEDS_NO_ENCODING.matcher(value).matches()
                || (Scrubber.REFERENCE.matcher(value).matches() && startsPlain(value));
        if (!plain || !segment.group(2).isEmpty()) {
            return Matcher.quoteReplacement(value + segment.group(2));
        }
        item.addRow("pathParams", segment.group(1), value);
        return "$0";
    }

    private boolean startsPlain(String reference) {
        List<Value> values = scopes.stream()
                .map(scope -> scope.get(reference.substring(2, reference.length() - 2)))
                .filter(Objects::nonNull)
                .toList();
        return !values.isEmpty()
                && values.stream()
                        .allMatch(value -> !value.text().isEmpty()
                                && NEEDS_NO_ENCODING.matcher(value.text()).matches());
    }

    /** In a collection, auth replaces a saved header, and so does a later spelling of its name. */
    private void addHeaders() {
        List<Node> rows = saved.get("headers").items().stream()
                .filter(row -> !row.get("key").text().isBlank())
                .toList();
        Map<String, String> spellings = new HashMap<>();
        rows.stream()
                .filter(CollectionRequest::isEnabled)
                .map(row -> row.get("key").text())
                .distinct()
                .forEach(name -> spellings.put(name.toLowerCase(Locale.ROOT), name));
        spellings.remove(replaced.header().toLowerCase(Locale.ROOT));
        for (Node row : rows) {
            String name = row.get("key").text();
            copyRow(
                    item.fields,
                    "headers",
                    row,
                    isEnabled(row) && name.equals(spellings.get(name.toLowerCase(Locale.ROOT))));
        }
    }

    private static ObjectNode copyRow(ObjectNode owner, String list, Node row, boolean enabled) {
        ObjectNode copy =
                Item.addRow(owner, list, row.get("key").text(), row.get("value").text());
        if (!enabled) {
            copy.put("enabled", false);
        }
        return row.get("description").text().isBlank() || list.equals("multipart")
                ? copy
                : copy.put("description", row.get("description").text());
    }

    private static boolean isEmpty(Node body) {
        return switch (body.get("type").text()) {
            case "formUrlencoded" -> body.get("form").items().stream().noneMatch(CollectionRequest::isEnabled);
            case "multipart" -> body.get("multipart").items().stream().noneMatch(CollectionRequest::isEnabled);
            case "binary" -> (body.get("file").text() + body.get("content").text()).isEmpty();
            case "graphql" -> false;
            default -> body.get("text").text().isEmpty();
        };
    }

    private void addBody(Node body, Path folder) {
        String type = body.get("type").text();
        ObjectNode copy = item.fields.putObject("body").put("type", type);
        switch (type) {
            case "formUrlencoded" -> {
                dropContentType(value -> !value.startsWith(RecordedCall.FORM));
                body.get("form").items().forEach(row -> copyRow(copy, "form", row, isEnabled(row)));
            }
            case "multipart" -> {
                dropContentType(value -> true);
                body.get("multipart").items().forEach(row -> addPart(copy, row, folder));
            }
            case "binary" ->
                copy.put(
                        "file",
                        upload(
                                folder,
                                body.get("file").text(),
                                body.get("content").text(),
                                "body"));
            case "graphql" ->
                body.get("graphql").entries().forEach((key, value) -> {
                    if (!value.text().isEmpty()) {
                        copy.withObjectProperty("graphql").put(key, value.text());
                    }
                });
            default -> addText(copy, body);
        }
        if (copy.path("graphql").path("query").asString("").stripLeading().startsWith("subscription")) {
            draft.note(item, "A GraphQL subscription is now opened as one, not posted");
        }
        if (Stream.of("form", "multipart")
                .flatMap(rows -> copy.path(rows).valueStream())
                .anyMatch(row -> row.path("key").asString().isBlank() && !row.has("enabled"))) {
            draft.note(item, "A form field without a name is no longer sent");
        }
    }

    private void addText(ObjectNode copy, Node body) {
        boolean isJson = body.get("type").text().equals("json")
                || (!body.get("language").isPresent()
                        && contentTypes()
                                .anyMatch(
                                        row -> MediaType.parse(row.path("value").asString())
                                                .isJson()));
        String text = body.get("text").text();
        String sent = isJson ? JsonText.withoutComments(text) : text;
        if (!sent.equals(text)) {
            draft.note(item, "The comments in a JSON body are left out");
        }
        if (body.get("contentType").isPresent()) {
            copy.put("contentType", body.get("contentType").text());
        }
        copy.put("text", sent);
    }

    private void addPart(ObjectNode body, Node part, Path folder) {
        boolean isFile = isOn(part.get("file"));
        String path = part.get("value").text();
        boolean chosen = !isFile || !(path + part.get("content").text()).isEmpty();
        ObjectNode row = copyRow(body, "multipart", part, isEnabled(part) && chosen);
        String fileName = part.get("fileName").text();
        if (isFile) {
            row.put("file", true);
            if (!row.has("enabled")) {
                row.put(
                        "value",
                        upload(
                                folder,
                                path,
                                part.get("content").text(),
                                fileName.isEmpty() ? part.get("key").text() : fileName));
            }
        }
        if (part.get("contentType").isPresent()) {
            row.put("contentType", part.get("contentType").text());
        }
        if (!chosen && isEnabled(part)) {
            draft.note(item, "A part that names no file is switched off");
        } else if (!fileName.isEmpty()) {
            draft.note(item, "A part's fileName is left out; the name of its file is sent");
        }
    }

    private String upload(Path folder, String path, String base64, String name) {
        if (path.contains("{{")) {
            draft.note(item, "The path of a file to upload now starts from the workspace");
            return path;
        }
        return path.isEmpty() ? draft.addUpload(name, decoded(base64)) : draft.upload(item, folder, path);
    }

    private static byte[] decoded(String base64) {
        String digits = base64.replace('-', '+').replace('_', '/').replaceAll("[^A-Za-z0-9+/]", "");
        return Base64.getDecoder().decode(digits.length() % 4 == 1 ? digits.substring(0, digits.length() - 1) : digits);
    }

    private Stream<JsonNode> contentTypes() {
        return item.fields
                .path("headers")
                .valueStream()
                .filter(row -> row.path("key").asString().equalsIgnoreCase(CONTENT_TYPE) && !row.has("enabled"));
    }

    /** In a collection, a form's own type beats a header that contradicts it. */
    private void dropContentType(Predicate<String> contradicts) {
        if (!isOn(behavior.getOrDefault("disabledSystemHeaders", Node.MISSING).get("content-type"))) {
            contentTypes()
                    .filter(row -> contradicts.test(row.path("value").asString()))
                    .forEach(row -> ((ObjectNode) row).put("enabled", false));
        }
    }

    private void addSetting(String name, Node value) {
        if (name.equals("followRedirects") || name.equals("strictSSL")) {
            item.settings().put(name.equals("strictSSL") ? "verifyTls" : name, isOn(value));
        } else if (name.equals("maxRedirects") && value.text().matches("\\d{1,9}")) {
            item.settings().put(name, Integer.parseInt(value.text()));
        } else if (!name.equals("disableBodyPruning")
                && (isOn(value) || !value.entries().isEmpty() || !value.items().isEmpty())) {
            draft.note(item, "The setting " + name + " is left out");
        }
    }

    private static boolean isEnabled(Node row) {
        return !row.get("enabled").text().equals("false");
    }

    private static boolean isOn(@Nullable Node flag) {
        return flag != null && CollectionAuth.isOn(flag);
    }
}
