package dev.errand.openapi;

import dev.errand.model.Failure;
import dev.errand.model.Spelling;
import dev.errand.transport.Response;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One linked document: finds what it says of a response. Thread-safe. Whatever keeps it from judging is a failure. */
final class Contract {
    private static final List<String> METHODS =
            List.of("get", "put", "post", "delete", "options", "head", "patch", "trace", "query");

    private final Documents documents;
    private final String spec;
    private @Nullable Validation validation;

    Contract(Path root, String spec) {
        this.documents = new Documents(root);
        this.spec = spec;
    }

    /** How the response differs from the document. */
    List<String> problems(String operation, Response response) {
        Spot responses = responses(operation);
        List<String> documented = documented(responses);
        String code = Integer.toString(response.status());
        String key =
                first(documented, List.of(code::equals, (code.charAt(0) + "XX")::equalsIgnoreCase, "default"::equals));
        if (key == null) {
            return List.of("Status " + code + " is not documented (documented: " + String.join(", ", documented) + ")");
        }
        Spot schema = schema(
                documents.follow(responses.get(key)),
                mediaType(response.headers().first("Content-Type")));
        return schema == null ? List.of() : validation().problems(schema, response.text());
    }

    /** Reads all that any response of the operation could need. */
    void inspect(String operation) {
        Spot responses = responses(operation);
        for (String key : documented(responses)) {
            Spot entry = documents.follow(responses.get(key));
            List<String> types = new ArrayList<>(entry.node().path("content").propertyNames());
            types.add("");
            for (String type : types) {
                Spot schema = schema(entry, mediaType(type));
                if (schema != null) {
                    validation().compile(schema);
                }
            }
        }
    }

    Spot open() {
        if (spec.isEmpty()) {
            throw new Failure("The folder's openapi link has no 'spec'");
        }
        Spot document = documents.open(spec);
        if (!version(document).matches("[23](\\..*)?")) {
            throw new Failure(
                    spec + " is not an OpenAPI 3 or Swagger 2 document: it needs a line such as 'openapi: 3.1.0'");
        }
        return document;
    }

    private static String version(Spot document) {
        return document.node()
                .path(document.node().has("openapi") ? "openapi" : "swagger")
                .asString("");
    }

    private synchronized Validation validation() {
        if (validation == null) {
            boolean plainJsonSchema = version(open()).matches("3\\.[1-9].*");
            validation = new Validation(new Translation(documents, plainJsonSchema));
        }
        return validation;
    }

    private Spot responses(String operation) {
        String[] parts = operation.split("\\s+", 2);
        if (parts.length < 2) {
            throw new Failure("openapi.operation must be a method and a path, such as GET /pets/{id}");
        }
        Spot paths = open().get("paths");
        Spot found = documents.follow(paths.get(parts[1])).get(parts[0].toLowerCase(Locale.ROOT));
        if (!found.node().isObject()) {
            String hint = Spelling.hint(operation, operations(paths.node()));
            throw new Failure(spec + " has no operation " + operation + (hint.isEmpty() ? "" : " (" + hint + ")"));
        }
        Spot responses = documents.follow(documents.follow(found).get("responses"));
        if (documented(responses).isEmpty()) {
            throw new Failure(spec + " documents no responses for " + operation);
        }
        return responses;
    }

    private static List<String> operations(JsonNode paths) {
        return paths.propertyStream()
                .flatMap(path -> METHODS.stream()
                        .filter(path.getValue()::has)
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
    }

    private static List<String> documented(Spot responses) {
        return responses.node().propertyNames().stream()
                .filter(key -> !key.startsWith("x-"))
                .toList();
    }

    /** Null when only the status can be checked. */
    private @Nullable Spot schema(Spot entry, String mediaType) {
        if (entry.node().hasNonNull("schema")) {
            Spot schema = entry.get("schema");
            return documents.follow(schema).node().path("type").asString("").equals("file") ? null : schema;
        }
        if (!mediaType.isEmpty() && !mediaType.contains("json")) {
            return null;
        }
        Spot content = entry.get("content");
        String key = first(
                content.node().propertyNames(),
                List.of(
                        type -> mediaType(type).equals(mediaType),
                        type -> mediaType(type).equals("application/json"),
                        type -> mediaType(type).endsWith("+json"),
                        type -> mediaType(type).equals("application/*"),
                        type -> mediaType(type).equals("*/*")));
        return key != null && content.get(key).node().hasNonNull("schema")
                ? content.get(key).get("schema")
                : null;
    }

    private static @Nullable String first(Collection<String> keys, List<Predicate<String>> bestFirst) {
        return bestFirst.stream()
                .flatMap(wanted -> keys.stream().filter(wanted))
                .findFirst()
                .orElse(null);
    }

    private static String mediaType(@Nullable String contentType) {
        return contentType == null ? "" : contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }
}
