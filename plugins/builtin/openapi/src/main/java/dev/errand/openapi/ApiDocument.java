package dev.errand.openapi;

import dev.errand.jsonschema.Documents;
import dev.errand.jsonschema.Spot;
import dev.errand.model.Failure;
import dev.errand.model.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads an OpenAPI 3 or Swagger 2 document. What it lacks or cannot follow is a failure. Thread-safe. */
final class ApiDocument {
    private static final List<String> METHODS =
            List.of("get", "put", "post", "delete", "options", "head", "patch", "trace", "query");

    private final Documents documents;
    private final String name;
    private final Spot top;
    private final String version;

    ApiDocument(Documents documents, String name) {
        this.documents = documents;
        this.name = name;
        top = documents.open(name);
        version = top.node()
                .path(top.node().has("openapi") ? "openapi" : "swagger")
                .asString("");
        if (!version.matches("[23](\\..*)?")) {
            throw new Failure(
                    name + " is not an OpenAPI 3 or Swagger 2 document: it needs a line such as 'openapi: 3.1.0'");
        }
    }

    Spot top() {
        return top;
    }

    Spot follow(Spot spot) {
        return documents.follow(spot);
    }

    /** Whether it is OpenAPI 3.{@code minor} or later. */
    boolean isAtLeast3(int minor) {
        return version.matches("3\\.[" + minor + "-9].*");
    }

    /** The operation with a name such as {@code GET /pets/{id}}. */
    Operation operation(String wanted) {
        String[] parts = wanted.split("\\s+", 2);
        if (parts.length < 2) {
            throw new Failure("openapi.operation must be a method and a path, such as GET /pets/{id}");
        }
        Spot item = top.get("paths").get(parts[1]);
        List<Operation> operations = declared(parts[1], item);
        if (item.node().has("$ref")) {
            operations.addAll(declared(parts[1], follow(item)));
        }
        return operations.stream()
                .filter(operation -> operation.method().equalsIgnoreCase(parts[0]))
                .findFirst()
                .orElseThrow(() -> missing(wanted));
    }

    private Failure missing(String wanted) {
        Spot paths = top.get("paths");
        List<String> known = paths.node().propertyNames().stream()
                .flatMap(path -> declared(path, paths.get(path)).stream())
                .map(Operation::name)
                .toList();
        String hint = Spelling.hint(wanted, known);
        return new Failure(name + " has no operation " + wanted + (hint.isEmpty() ? "" : " (" + hint + ")"));
    }

    private List<Operation> declared(String path, Spot item) {
        List<Operation> operations = new ArrayList<>();
        for (String method : METHODS) {
            if (item.node().path(method).isObject()) {
                operations.add(new Operation(this, method.toUpperCase(Locale.ROOT), path, item.get(method)));
            }
        }
        Spot more = item.get("additionalOperations");
        more.node()
                .propertyNames()
                .forEach(method -> operations.add(new Operation(this, method, path, more.get(method))));
        return operations;
    }
}
