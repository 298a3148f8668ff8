package dev.errand.postman;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.support.yaml.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A collection of format v3: a folder with a YAML file for each request. */
final class V3Collection {
    private static final Pattern RESOURCES = Pattern.compile("(?i)\\.resources");
    private static final Pattern DEFINITION = Pattern.compile("(?i)definition\\.ya?ml");
    private static final Pattern VISIBLE = Pattern.compile("(?s)[^.].*");
    private static final Pattern REQUEST = Pattern.compile("(?is)(.*)\\.request\\.ya?ml");
    private static final List<String> COMMON_KEYS =
            List.of("$kind", "id", "name", "description", "order", "auth", "scripts", "settings");
    private static final List<String> REQUEST_KEYS =
            List.of("url", "headers", "examples", "queryParams", "pathVariables");

    private record Sibling(double order, Item item) {}

    private final Consumer<Problem> warnings;
    private Node variables = Node.MISSING;

    private V3Collection(Consumer<Problem> warnings) {
        this.warnings = warnings;
    }

    /** Whether the path is a collection, a part of one, or the folder that holds them. */
    static boolean fits(Path path) {
        if (!Files.isDirectory(path)) {
            Path parent = path.getParent();
            return (isNamed(path, REQUEST)
                            || (isNamed(path, DEFINITION) && parent != null && isNamed(parent, RESOURCES)))
                    && Files.exists(path);
        }
        try {
            return !Files.exists(path.resolve("zorvik.yaml"))
                    && (hasOwnFiles(path)
                            || list(path, VISIBLE).stream()
                                    .anyMatch(child -> Files.isDirectory(child) && hasOwnFiles(child)));
        } catch (Failure unreadable) {
            return false;
        }
    }

    private static boolean hasOwnFiles(Path folder) {
        return !definitions(folder).isEmpty()
                || list(folder, VISIBLE).stream().anyMatch(file -> isNamed(file, REQUEST));
    }

    /** In any letter case, as Windows and macOS would find it. */
    private static List<Path> definitions(Path folder) {
        return (Files.isReadable(folder) ? list(folder, RESOURCES) : List.<Path>of())
                .stream()
                        .filter(Files::isDirectory)
                        .flatMap(found -> list(found, DEFINITION).stream())
                        .toList();
    }

    private static boolean isNamed(Path file, Pattern name) {
        return name.matcher(String.valueOf(file.getFileName())).matches();
    }

    private static List<Path> list(Path folder, Pattern name) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> isNamed(file, name)).sorted().toList();
        } catch (IOException e) {
            throw Failure.of("Could not read " + folder, e);
        }
    }

    /** A part of a collection is refused, since it would run without the auth, variables and scripts above it. */
    static CollectionFile read(Path typedPath, String typed, Consumer<Problem> warnings) {
        Path path = typedPath.normalize();
        Path parent = requireNonNullElse(path.getParent(), path);
        if (!Files.isDirectory(path) || !definitions(parent).isEmpty()) {
            throw new Failure(
                    typed
                            + " is a part of a Postman collection. Run the collection's folder, and choose the part with --folder");
        }
        if (path.endsWith("collections") && !hasOwnFiles(path)) {
            throw new Failure(
                    typed + " holds Postman collections. Name those to run, as in " + typed.replaceFirst("/*$", "/*"));
        }
        V3Collection collection = new V3Collection(warnings);
        Item root = collection.folder(path, typed.replaceFirst("/*$", "/"), 0).item();
        return new CollectionFile(root, collection.variables);
    }

    private V3File definition(Path folder, String shown) {
        for (Path resources : list(folder, RESOURCES)) {
            if (Files.isSymbolicLink(resources)) {
                throw new Failure(shown + resources.getFileName() + " is a symbolic link, which is not followed");
            }
        }
        List<Path> found = definitions(folder);
        List<String> names = found.stream()
                .map(file -> shown + folder.relativize(file).toString().replace('\\', '/'))
                .toList();
        if (found.size() > 1) {
            throw new Failure(String.join(" and ", names) + " define the same folder. Keep one of them");
        }
        return found.isEmpty()
                ? new V3File(new SourceText(shown, ""), Node.MISSING, warnings)
                : V3File.read(found.get(0), names.get(0), warnings);
    }

    private Sibling folder(Path path, String shown, int depth) {
        V3File file = definition(path, shown);
        file.warnOfKeysBeyond(keys(List.of("variables")));
        if (depth == 0) {
            variables = V3File.rows(file.root(), "variables");
        } else {
            Unheeded.inItem(
                    new Shape(file.root())
                            .node("variable", V3File.rows(file.root(), "variables"))
                            .build(),
                    true,
                    warnings);
        }
        List<Sibling> children = new ArrayList<>();
        for (Path child : list(path, VISIBLE)) {
            String name = String.valueOf(child.getFileName());
            Matcher request = REQUEST.matcher(name);
            if (request.matches()) {
                children.add(request(child, shown + name, request.group(1)));
            } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                children.add(folder(child, shown + name + "/", depth + 1));
            } else if (Files.isDirectory(child)
                    || name.matches("(?i).*\\.ya?ml(?<!\\.(example|message|environment)\\.yaml)")) {
                warnings.accept(new Problem(
                        Position.of(shown + name),
                        "This is not run",
                        Files.isDirectory(child)
                                ? "a symbolic link is not followed"
                                : "a request's file name ends in .request.yaml"));
            }
        }
        children.sort(Comparator.comparingDouble(Sibling::order));
        Node fields = new Shape(file.root())
                .node("auth", file.auth())
                .node(Behavior.KEY, file.behavior())
                .build();
        String name = nameOr(file, String.valueOf(path.getFileName()));
        return new Sibling(
                file.order(),
                new Item(
                        name,
                        file.text("id"),
                        fields.position(),
                        fields,
                        file.events(""),
                        Item.HTTP,
                        null,
                        children.stream().map(Sibling::item).toList()));
    }

    /** One that cannot be read fails alone. */
    private Sibling request(Path path, String shown, String stem) {
        double order = Double.POSITIVE_INFINITY;
        String name = stem;
        try {
            V3File file = V3File.read(path, shown, warnings);
            name = nameOr(file, stem);
            order = file.order();
            String protocol = protocol(file);
            boolean isSent = protocol.equals(Item.HTTP) || protocol.equals(Item.GRAPHQL);
            Node fields = isSent
                    ? fields(file, protocol)
                    : new Shape(file.root())
                            .text("url", file.root().get("url").text())
                            .build();
            return new Sibling(
                    order,
                    new Item(
                            name,
                            file.text("id"),
                            fields.position(),
                            fields,
                            isSent ? file.events(protocol) : Map.of(),
                            protocol,
                            null,
                            null));
        } catch (Failure failure) {
            return new Sibling(
                    order,
                    new Item(name, "", failure.place(), Node.MISSING, Map.of(), Item.HTTP, failure.problem(), null));
        }
    }

    /** A slip in the kinds that are sent must not pass for a kind that is skipped. */
    private static String protocol(V3File file) {
        String kind = file.text("$kind");
        List<String> sent = List.of("http-request", "graphql-request");
        if (kind.isEmpty()) {
            throw new Failure(
                    new Problem(file.root().position(), "This request has no '$kind'", "add $kind: http-request"));
        }
        if (!sent.contains(kind) && kind.matches("(?i)(ht+p|graphql).*")) {
            throw V3File.unknown(file.root().get("$kind"), "$kind", sent);
        }
        return kind.replaceFirst("-request$", "");
    }

    private Node fields(V3File file, String protocol) {
        Node root = file.root();
        boolean graphql = protocol.equals(Item.GRAPHQL);
        List<String> known =
                keys(graphql ? List.of("query", "variables", "operationName", "schema") : List.of("method", "body"));
        file.warnOfKeysBeyond(
                Stream.concat(known.stream(), REQUEST_KEYS.stream()).toList());
        Node body = graphql
                ? new Shape(root).text("mode", "graphql").node("graphql", root).build()
                : file.body();
        Node request = new Shape(root)
                .text("method", graphql ? "POST" : file.text("method"))
                .text("url", file.text("url"))
                .node("header", V3File.rows(root, "headers"))
                .node("body", body)
                .node("description", root.get("description"))
                .build();
        Shape fields =
                SavedRequest.fields(new Shape(root).node("request", request).build(), warnings);
        List<Node> query = SavedUrl.query(V3File.rows(root, "queryParams"));
        if (query.stream().anyMatch(row -> row.get("enabled").isPresent())) {
            fields.list("query", query);
        }
        if (!file.text("url").contains("?")
                && query.stream().anyMatch(row -> !row.get("enabled").isPresent())) {
            warnings.accept(new Problem(
                    root.get("queryParams").keyPosition(), "'queryParams' are not sent unless 'url' has them too"));
        }
        return fields.list("pathParams", SavedUrl.pathParams(V3File.rows(root, "pathVariables")))
                .node("auth", file.auth())
                .node(Behavior.KEY, file.behavior())
                .build();
    }

    private static List<String> keys(List<String> own) {
        return Stream.concat(COMMON_KEYS.stream(), own.stream()).toList();
    }

    private static String nameOr(V3File file, String otherwise) {
        return file.text("name").isBlank() ? Normalizer.normalize(otherwise, Normalizer.Form.NFC) : file.text("name");
    }
}
