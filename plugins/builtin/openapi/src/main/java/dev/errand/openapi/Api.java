package dev.errand.openapi;

import static java.util.Objects.requireNonNullElse;

import dev.errand.contract.ApiDocument;
import dev.errand.contract.Contract;
import dev.errand.contract.Operation;
import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One document of a run, and the statuses that its operations have answered with. Thread-safe. */
final class Api {
    final String name;
    final Contract contract;
    private final Map<String, Set<Integer>> seen = new ConcurrentHashMap<>();
    private @Nullable List<Route> routes;

    Api(String name, Contract contract) {
        this.name = name;
        this.contract = contract;
    }

    /** A file of the command line. Its references reach the working directory if it lies there, else its own folder. */
    static Api given(String typed, Path workingDirectory) {
        Path file = workingDirectory.resolve(typed).normalize();
        try {
            Path real = file.toRealPath();
            Path here = workingDirectory.toRealPath();
            Path root = real.startsWith(here) ? here : requireNonNullElse(real.getParent(), real);
            return new Api(typed, new Contract(root, root.relativize(real).toString()));
        } catch (IOException e) {
            throw Failure.of("The OpenAPI document " + typed + " can't be read", e);
        }
    }

    /** A way to each operation, for each of its servers. A {@link Failure} when the document cannot be read. */
    synchronized List<Route> routes() {
        if (routes == null) {
            routes = operations().stream()
                    .flatMap(operation -> Route.all(this, operation))
                    .toList();
        }
        return routes;
    }

    private List<Operation> operations() {
        ApiDocument document = contract.open();
        return document.paths().stream()
                .flatMap(path -> document.at(path).stream())
                .toList();
    }

    /** The document's spelling of an operation that a request names; null when it has none such. */
    @Nullable
    String find(String operation) {
        try {
            return contract.open().operation(operation).name();
        } catch (Failure toldByTheTest) {
            return null;
        }
    }

    void answered(String operation, int status) {
        seen.computeIfAbsent(operation, key -> ConcurrentHashMap.newKeySet()).add(status);
    }

    void addTo(Coverage coverage) {
        Map<String, List<String>> documented = new LinkedHashMap<>();
        for (Operation operation : operations()) {
            documented.put(operation.name(), operation.statuses());
        }
        String title = contract.open().top().node().path("info").path("title").asString("");
        coverage.add(name, title, documented, seen);
    }
}
