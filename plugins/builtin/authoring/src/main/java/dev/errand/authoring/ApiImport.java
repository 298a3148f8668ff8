package dev.errand.authoring;

import static java.util.Objects.requireNonNull;

import dev.errand.contract.ApiDocument;
import dev.errand.contract.Contract;
import dev.errand.contract.Operation;
import dev.errand.contract.Server;
import dev.errand.model.Failure;
import dev.errand.model.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns an OpenAPI or Swagger document into a folder for each tag and a request for each operation. */
final class ApiImport {
    private static final String READ_ONLY = "read-only";
    private static final String BASE = "base";
    private static final int LONGEST_LABEL = 30;

    private final Draft draft;
    private final Contract contract;
    private final ApiDocument document;
    private final ApiCopy copy;
    private final List<Request> earlier;
    private final String base;
    private final ApiSecurity security;
    private final Map<String, Item> folders = new HashMap<>();

    private ApiImport(Draft draft, Input input) {
        this.draft = draft;
        contract = new Contract(requireNonNull(input.file.getParent()), String.valueOf(input.file.getFileName()));
        document = contract.open();
        copy = new ApiCopy(draft.target, input, contract);
        earlier = draft.target.requests.stream()
                .filter(request -> ApiCopy.link(request).equals(copy.path)
                        && !operationOf(request).isEmpty())
                .toList();
        base = baseName();
        security = new ApiSecurity(draft, document, VariableNames.reference(base));
    }

    static void into(Draft draft, Input input) {
        ApiImport api = new ApiImport(draft, input);
        List<Operation> operations = api.operations();
        if (operations.isEmpty() && api.earlier.isEmpty()) {
            throw new Failure(input.typed + " describes no operations under 'paths'");
        }
        api.add(operations);
    }

    private void add(List<Operation> operations) {
        if (!ApiCopy.title(document).isEmpty()) {
            draft.root.name = ApiCopy.title(document);
        }
        draft.variables.reserve(base);
        if (!earlier.isEmpty() || ApiCopy.links(draft.target).isEmpty()) {
            draft.variables.share();
        }
        if (earlier.isEmpty()) {
            addEnvironments();
        }
        Map<String, Request> known = new HashMap<>();
        earlier.forEach(request -> known.putIfAbsent(operationOf(request), request));
        operations.forEach(operation -> findFolder(operation, known.get(operation.name())));
        operations.stream()
                .filter(operation -> !known.containsKey(operation.name()))
                .forEach(this::add);
        draft.root.children.removeIf(folder -> folder.children.isEmpty());
        noteGone(operations);
        if (operations.stream().anyMatch(ApiImport::isReadOnly)) {
            draft.runOptions.addAll(List.of("--tag", READ_ONLY));
        }
        if (!document.top().node().path("webhooks").isEmpty()) {
            draft.note("Webhooks are left out, since the API sends them");
        }
        copy.addTo(draft);
    }

    private List<Operation> operations() {
        List<Operation> operations = new ArrayList<>();
        for (String path : document.paths()) {
            try {
                operations.addAll(document.at(path));
            } catch (Failure broken) {
                draft.note("The path " + path + " is left out. " + broken.getMessage());
            }
        }
        return operations;
    }

    private static String operationOf(Request request) {
        String[] parts =
                request.fields().get("openapi").get("operation").text().strip().split("\\s+", 2);
        return parts.length < 2 ? "" : parts[0].toUpperCase(Locale.ROOT) + " " + parts[1];
    }

    /** A second API in one workspace needs a variable of its own. */
    private String baseName() {
        for (Request request : earlier) {
            Matcher reference =
                    Scrubber.REFERENCE.matcher(request.fields().get("url").text());
            if (reference.lookingAt()) {
                return reference.group(1).strip();
            }
        }
        return !earlier.isEmpty() || ApiCopy.links(draft.target).isEmpty()
                ? BASE
                : VariableNames.camel(ApiCopy.title(document) + " " + BASE);
    }

    private void addEnvironments() {
        FileNames names = new FileNames(List.of());
        for (Server server : document.servers().isEmpty() ? List.of(new Server("", "", "")) : document.servers()) {
            String url = absolute(server.url());
            String label = server.description()
                    .replaceFirst("(?is)(?<=\\w) (server|environment)\\b.*", "")
                    .strip();
            String host = Urls.host(url).matches("localhost|127\\.0\\.0\\.1") ? "local" : Urls.host(url);
            String name = names.claim(
                            FileNames.slug(label.isEmpty() || label.length() > LONGEST_LABEL ? host : label), "")
                    .replace(' ', '-');
            Item.addRow(draft.environment(name), "variables", base, url);
            if (Urls.origin(server.url()).isEmpty() && !server.url().startsWith("//")) {
                draft.note("The document names no host, so " + base + " in environments/" + name + ".yaml is a guess: "
                        + url);
            }
        }
    }

    private static String absolute(String url) {
        if (url.startsWith("//")) {
            return "https:" + url;
        }
        return Urls.origin(url).isEmpty() ? InitCommand.LOCAL + url.replaceFirst("^\\.?/?(?=.)", "/") : url;
    }

    /** New operations join those of their tag, wherever the user has moved them. */
    private void findFolder(Operation operation, @Nullable Request known) {
        if (known != null) {
            folders.computeIfAbsent(tag(operation), tag -> {
                Item folder = draft.root.addFolder(tag);
                folder.path = known.parents().get(known.parents().size() - 1).path();
                return draft.root.children.stream()
                        .filter(other -> Objects.equals(other.path, folder.path))
                        .findFirst()
                        .orElse(folder);
            });
        }
    }

    private static String tag(Operation operation) {
        String tag = operation.spot().node().path("tags").path(0).asString("").strip();
        return tag.isEmpty() ? "Other" : tag;
    }

    private Item newFolder(String tag) {
        Item folder = draft.root.addFolder(tag);
        folder.fields.putObject("openapi").put("spec", copy.path);
        security.addTo(folder);
        return folder;
    }

    private void add(Operation operation) {
        Item request = draft.addRequest(folders.computeIfAbsent(tag(operation), this::newFolder), name(operation));
        if (isReadOnly(operation)) {
            request.fields.putArray("tags").add(READ_ONLY);
        }
        String own =
                operation.ownServers().stream().map(Server::url).findFirst().orElse("");
        boolean elsewhere = !Urls.origin(own).isEmpty()
                && document.servers().stream().noneMatch(server -> server.url().equals(own));
        String server = elsewhere ? draft.variables.holding(Urls.host(own).split("\\.", 2)[0] + " " + BASE, own) : base;
        if (elsewhere) {
            draft.note(request, "The operation has a server of its own, in the variable " + server);
        }
        new ApiRequest(draft, operation, request).fill(VariableNames.reference(server));
        security.addTo(request, operation);
        ObjectNode link = request.fields.putObject("openapi").put("operation", operation.name());
        try {
            contract.inspect(operation.name());
        } catch (Failure broken) {
            link.put("validate", false);
            draft.note(request, "Responses are not checked against the document. " + broken.getMessage());
        }
    }

    private static boolean isReadOnly(Operation operation) {
        return operation.method().matches("GET|HEAD");
    }

    private static String name(Operation operation) {
        JsonNode node = operation.spot().node();
        return Stream.of(
                        node.path("summary").asString(""),
                        node.path("operationId").asString(""))
                .map(name -> name.strip().replaceAll("\\s+", " ").replaceFirst("\\.$", ""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(operation.name());
    }

    private void noteGone(List<Operation> operations) {
        Set<String> names = operations.stream().map(Operation::name).collect(Collectors.toSet());
        for (Request request : earlier) {
            if (!names.contains(operationOf(request))) {
                draft.note(
                        operationOf(request) + " is gone from the document, and still has requests/" + request.path());
            }
        }
    }
}
