package dev.errand.contract;

import dev.errand.jsonschema.Documents;
import dev.errand.jsonschema.Spot;
import dev.errand.model.Failure;
import dev.errand.model.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads an OpenAPI 3 or Swagger 2 document. What it lacks or cannot follow is a failure. Thread-safe. */
public final class ApiDocument {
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

    public Spot top() {
        return top;
    }

    /** What a chain of references ends at. */
    public Spot follow(Spot spot) {
        return documents.follow(spot);
    }

    /** Whether it is OpenAPI 3.{@code minor} or later. */
    boolean isAtLeast3(int minor) {
        return version.matches("3\\.[" + minor + "-9].*");
    }

    /** The operation with a name such as {@code GET /pets/{id}}. */
    public Operation operation(String wanted) {
        String[] parts = wanted.split("\\s+", 2);
        if (parts.length < 2) {
            throw new Failure("openapi.operation must be a method and a path, such as GET /pets/{id}");
        }
        return at(parts[1]).stream()
                .filter(operation -> operation.method().equalsIgnoreCase(parts[0]))
                .findFirst()
                .orElseThrow(() -> missing(wanted));
    }

    /** The paths, as the document spells and orders them. */
    public List<String> paths() {
        return top.node().path("paths").propertyNames().stream()
                .filter(path -> !path.startsWith("x-"))
                .toList();
    }

    /** The operations of one path. */
    public List<Operation> at(String path) {
        Spot item = top.get("paths").get(path);
        List<Operation> operations = declared(path, item);
        if (item.node().has("$ref")) {
            operations.addAll(declared(path, follow(item)));
        }
        return operations;
    }

    /** The servers of the whole API; empty when it names none. */
    public List<Server> servers() {
        return isSwagger()
                ? Server.ofSwagger(top.node())
                : Server.listed(top.node().path("servers"));
    }

    public boolean isSwagger() {
        return version.startsWith("2");
    }

    private Failure missing(String wanted) {
        List<String> known = paths().stream()
                .flatMap(path -> declared(path, top.get("paths").get(path)).stream())
                .map(Operation::name)
                .toList();
        String hint = Spelling.hint(wanted, known);
        return new Failure(name + " has no operation " + wanted + (hint.isEmpty() ? "" : " (" + hint + ")"));
    }

    private List<Operation> declared(String path, Spot item) {
        List<Operation> operations = new ArrayList<>();
        for (String method : item.node().propertyNames()) {
            if (METHODS.contains(method) && item.node().path(method).isObject()) {
                operations.add(new Operation(this, method.toUpperCase(Locale.ROOT), path, item, item.get(method)));
            }
        }
        Spot more = item.get("additionalOperations");
        more.node()
                .propertyNames()
                .forEach(method -> operations.add(new Operation(this, method, path, item, more.get(method))));
        return operations;
    }
}
