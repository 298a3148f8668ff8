package dev.errand.contract;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.jsonschema.Documents;
import dev.errand.jsonschema.Schemas;
import dev.errand.jsonschema.Spot;
import dev.errand.model.Failure;
import dev.errand.transport.Response;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds responses to one document. Thread-safe. Whatever keeps it from judging is a failure. */
public final class Contract {
    private static final Set<Integer> BODILESS = Set.of(101, 204, 205, 304);

    private final Documents documents;
    private final String spec;
    private @Nullable Schemas schemas;

    /** The document is named relative to {@code root}, outside which nothing is read. */
    public Contract(Path root, String spec) {
        this.documents = new Documents(root, "OpenAPI document");
        this.spec = spec;
    }

    /** The real paths of the files that have been read so far. */
    public Set<Path> files() {
        return documents.files();
    }

    public ApiDocument open() {
        if (spec.isEmpty()) {
            throw new Failure("The folder's openapi link has no 'spec'");
        }
        return new ApiDocument(documents, spec);
    }

    /** How the response differs from the document. */
    public List<String> problems(String name, boolean sentAsHead, Response response) {
        Operation operation = operation(name);
        Optional<String> status = operation.documented(response.status());
        if (status.isEmpty()) {
            return undocumented("Status " + response.status(), operation.statuses());
        }
        Map<String, Spot> content = operation.content(status.get());
        if (content.isEmpty()
                || sentAsHead
                || operation.method().equals("HEAD")
                || BODILESS.contains(response.status())) {
            return List.of();
        }
        String sent =
                requireNonNullElse(response.headers().first("Content-Type"), "").strip();
        MediaType type = sent.isEmpty() ? assumed(content.keySet()) : MediaType.parse(sent);
        return type.bestOf(content.keySet())
                .map(key -> body(operation, requireNonNull(content.get(key)))
                        .problems(type, key.contains("*"), response.text()))
                .orElseGet(() -> undocumented("The media type " + sent, content.keySet()));
    }

    /** Reads all that any response of the operation could need. */
    public void inspect(String name) {
        Operation operation = operation(name);
        for (String status : operation.statuses()) {
            operation
                    .content(status)
                    .values()
                    .forEach(entry -> body(operation, entry).compile());
        }
    }

    private Operation operation(String name) {
        Operation operation = open().operation(name);
        if (operation.statuses().isEmpty()) {
            throw new Failure(spec + " documents no responses for " + name);
        }
        return operation;
    }

    /** A response that names no type is taken for JSON if that is documented, else for the first that is. */
    private static MediaType assumed(Collection<String> documented) {
        MediaType json = MediaType.parse("application/json");
        List<MediaType> types = documented.stream().map(MediaType::parse).toList();
        return json.bestOf(documented).isPresent()
                ? json
                : types.stream().filter(MediaType::isJson).findFirst().orElse(types.get(0));
    }

    private synchronized BodyCheck body(Operation operation, Spot entry) {
        if (schemas == null) {
            schemas = new Schemas(documents, new ResponseFlavour(operation.document()));
        }
        return new BodyCheck(operation.document(), schemas, entry);
    }

    private static List<String> undocumented(String what, Collection<String> documented) {
        return List.of(what + " is not documented (documented: " + String.join(", ", documented) + ")");
    }
}
