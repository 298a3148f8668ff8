package dev.errand.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.model.Failure;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** Reads a document and the files that it refers to, each once. Nothing outside the workspace is read or fetched. */
final class Documents {
    static final int MAX_BYTES = 50 << 20;

    private static final List<String> NAMING_KEYWORDS = List.of("$id", "$anchor", "$dynamicAnchor");

    private final IdentityHashMap<JsonNode, Map<String, List<JsonNode>>> names = new IdentityHashMap<>();
    private final Map<Path, Supplier<JsonNode>> trees = new HashMap<>();
    private final Map<String, Spot> linked = new HashMap<>();
    private final Path root;

    Documents(Path root) {
        this.root = root;
    }

    synchronized Spot open(String spec) {
        return linked.computeIfAbsent(spec, name -> open(root, name));
    }

    /** What a chain of references ends at; a node that is no reference is its own end. */
    Spot follow(Spot start) {
        Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Spot spot = start;
        while (spot.node().path("$ref").isString()) {
            String reference = spot.node().path("$ref").asString();
            if (!seen.add(spot.node())) {
                throw broken(spot, reference, "leads back to itself");
            }
            spot = resolve(spot, reference);
        }
        return spot;
    }

    synchronized Spot resolve(Spot from, String reference) {
        String[] parts = reference.split("#", 2);
        Spot base = parts[0].isEmpty() ? from.at(from.resource()) : resource(from, parts[0], reference);
        String fragment = parts.length == 1 ? "" : unescape(parts[1]);
        Spot target = find(base, fragment);
        if (target == null && parts[0].isEmpty()) {
            // Generators give a schema an $id and still point from inside it to #/components.
            target = find(whole(from.file()), fragment);
        }
        if (target == null) {
            throw broken(from, reference, "points to nothing");
        }
        return target;
    }

    /** A {@code $dynamicRef} whose anchor is in one place only is a plain reference. */
    synchronized Spot resolveDynamic(Spot from, String reference) {
        String name = reference.substring(reference.indexOf('#') + 1);
        if (having(whole(from.file()).node(), "$dynamicAnchor", name).size() > 1) {
            throw broken(from, reference, "has several $dynamicAnchor targets, which is not supported");
        }
        return resolve(from, reference);
    }

    private Spot resource(Spot from, String address, String reference) {
        Spot document = whole(from.file());
        String id = from.resource().path("$id").asString("");
        String beside = id.substring(0, id.lastIndexOf('/') + 1) + address;
        List<JsonNode> named = having(document.node(), "$id", beside);
        if (named.isEmpty()) {
            named = having(document.node(), "$id", address);
        }
        if (!named.isEmpty()) {
            return document.at(named.get(0));
        }
        if (address.matches("(?s)([A-Za-z][A-Za-z0-9+.-]*:|//).*")) {
            throw broken(from, reference, "is not fetched: copy what it names into the workspace");
        }
        return open(requireNonNull(from.file().getParent()), unescape(address));
    }

    private @Nullable Spot find(Spot base, String fragment) {
        if (fragment.isEmpty() || fragment.startsWith("/")) {
            Spot spot = base;
            for (JsonPointer rest = JsonPointer.compile(fragment); !rest.matches(); rest = rest.tail()) {
                spot = spot.node().isArray()
                        ? spot.at(spot.node().path(rest.getMatchingIndex()))
                        : spot.get(rest.getMatchingProperty());
            }
            return spot.node().isMissingNode() ? null : spot;
        }
        return Stream.of("$anchor", "$dynamicAnchor")
                .flatMap(key -> having(base.node(), key, fragment).stream())
                .findFirst()
                .map(base::at)
                .orElse(null);
    }

    /** The schemas in the tree that give themselves this name under the keyword. */
    private List<JsonNode> having(JsonNode tree, String keyword, String name) {
        return names.computeIfAbsent(tree, Documents::index).getOrDefault(keyword + " " + name, List.of());
    }

    private static Map<String, List<JsonNode>> index(JsonNode tree) {
        Map<String, List<JsonNode>> index = new HashMap<>();
        Deque<JsonNode> pending = new ArrayDeque<>(List.of(tree));
        while (!pending.isEmpty()) {
            JsonNode node = pending.remove();
            for (String keyword : NAMING_KEYWORDS) {
                if (node.path(keyword).isString()) {
                    index.computeIfAbsent(keyword + " " + node.path(keyword).asString(), key -> new ArrayList<>())
                            .add(node);
                }
            }
            node.valueStream().filter(JsonNode::isContainer).forEach(pending::add);
        }
        return index;
    }

    private Spot open(Path folder, String name) {
        try {
            Path inside = root.toRealPath();
            Path file = folder.toRealPath().resolve(name).normalize();
            if (!file.startsWith(inside) || !file.toRealPath().startsWith(inside)) {
                throw new Failure("The OpenAPI document " + name
                        + " is outside the workspace folder. Move it into the workspace.");
            }
            Path real = file.toRealPath();
            trees.computeIfAbsent(real, key -> read(real, name));
            return whole(real);
        } catch (IOException e) {
            throw Failure.of(cannotRead(name), e);
        } catch (InvalidPathException e) {
            throw new Failure(cannotRead(name) + ": " + e.getReason(), e);
        }
    }

    private Spot whole(Path file) {
        JsonNode tree = requireNonNull(trees.get(file)).get();
        return new Spot(file, tree, tree);
    }

    /** The tree, or its failure, kept so that a broken file is not parsed again for each response. */
    private static Supplier<JsonNode> read(Path file, String name) {
        try {
            JsonNode tree = parse(file);
            return () -> tree;
        } catch (IOException | Failure e) {
            Failure failure = e instanceof IOException io
                    ? Failure.of(cannotRead(name), io)
                    : new Failure(cannotRead(name) + ": " + e.getMessage(), e);
            return () -> {
                throw failure;
            };
        }
    }

    private static JsonNode parse(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("it is not a regular file");
        }
        if (Files.size(file) > MAX_BYTES) {
            throw new Failure("it is larger than " + (MAX_BYTES >> 20) + " MB");
        }
        byte[] bytes = Files.readAllBytes(file);
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".json") ? Json.parse(bytes) : YamlTree.parse(bytes);
    }

    private static String cannotRead(String name) {
        return "The OpenAPI document " + name + " can't be read";
    }

    /** A reference is a URI, but people also write names with a bare percent sign. */
    private static String unescape(String part) {
        return URLDecoder.decode(part.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    private static Failure broken(Spot from, String reference, String why) {
        return new Failure("The reference '" + reference + "' in " + from.file().getFileName() + " " + why);
    }
}
