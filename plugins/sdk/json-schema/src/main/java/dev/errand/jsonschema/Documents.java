package dev.errand.jsonschema;

import static java.util.Objects.requireNonNull;

import com.networknt.schema.AbsoluteIri;
import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import dev.errand.support.Percent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * Reads JSON and YAML files, each once. Nothing outside the workspace is read or fetched. Thread-safe. A file that
 * cannot be used is a {@link Failure}.
 */
public final class Documents {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 50 << 20;

    static final String NO_TARGET = "points to nothing";

    private final Map<Path, Supplier<JsonNode>> trees = new HashMap<>();
    private final Map<String, Spot> opened = new HashMap<>();
    private final Path root;
    private final String noun;

    /** The {@code noun} is what messages call a file, such as "schema". */
    public Documents(Path root, String noun) {
        this.root = root;
        this.noun = noun;
    }

    /** The whole of a file, named relative to the workspace. */
    public synchronized Spot open(String name) {
        return opened.computeIfAbsent(name, key -> open(root, key));
    }

    /** The real paths of the files that have been read so far. */
    public synchronized Set<Path> files() {
        return Set.copyOf(trees.keySet());
    }

    /**
     * What a chain of plain JSON references ends at; a node that is no reference is its own end. Schemas have more
     * kinds of reference, which {@link Schemas} follows.
     */
    public Spot follow(Spot start) {
        Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Spot spot = start;
        while (spot.node().path("$ref").isString()) {
            String reference = spot.node().path("$ref").asString();
            if (!seen.add(spot.node())) {
                throw broken(spot.file(), reference, "leads back to itself");
            }
            spot = resolve(spot.file(), reference);
        }
        return spot;
    }

    private Spot resolve(Path from, String reference) {
        String[] parts = reference.split("#", 2);
        String pointer = parts.length == 1 ? "" : Percent.decode(parts[1]);
        if (!pointer.isEmpty() && !pointer.startsWith("/")) {
            throw broken(from, reference, NO_TARGET);
        }
        Spot spot = parts[0].isEmpty()
                ? whole(from)
                : locate(from, reference, AbsoluteIri.resolve(address(from), parts[0]));
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            spot = spot.node().isArray() ? spot.get(rest.getMatchingIndex()) : spot.get(rest.getMatchingProperty());
        }
        if (spot.node().isMissingNode()) {
            throw broken(from, reference, NO_TARGET);
        }
        return spot;
    }

    /** The address that a file gives itself, else where it is. */
    String address(Path file) {
        JsonNode tree = whole(file).node();
        String own =
                tree.path(tree.has("$self") ? "$self" : "$id").stringValue("").split("#", 2)[0];
        String place = file.toUri().toString();
        return own.isEmpty() ? place : AbsoluteIri.resolve(place, own);
    }

    /** The file that a reference names, given the address it resolves to. Neighbours by address are so on disk. */
    synchronized Spot locate(Path from, String reference, String address) {
        String own = address(from);
        if (address.equals(own)) {
            return whole(from);
        }
        Path folder = requireNonNull(from.getParent());
        String ownFolder = own.substring(0, own.lastIndexOf('/') + 1);
        String written = reference.split("#", 2)[0];
        boolean isUrl = written.matches("(?s)([A-Za-z][A-Za-z0-9+.-]*:|//).*");
        boolean isNear = !ownFolder.isEmpty() && address.startsWith(ownFolder);
        String name = Percent.decode(isNear ? address.substring(ownFolder.length()) : written);
        if (isUrl && !(isNear && folder.resolve(name).toFile().isFile())) {
            throw broken(from, reference, "is not fetched: copy what it names into the workspace");
        }
        return open(folder, name);
    }

    private Spot open(Path folder, String name) {
        try {
            Path inside = root.toRealPath();
            Path file = folder.toRealPath().resolve(name).normalize();
            if (!file.startsWith(inside) || !file.toRealPath().startsWith(inside)) {
                throw new Failure(
                        "The " + noun + " " + name + " is outside the workspace folder. Move it into the workspace.");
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

    synchronized Spot whole(Path file) {
        JsonNode tree = requireNonNull(trees.get(file)).get();
        return new Spot(file, List.of(), tree);
    }

    /** The tree, or its failure, kept so that a broken file is not parsed again for each response. */
    private Supplier<JsonNode> read(Path file, String name) {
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
        String name = file.toString().toLowerCase(Locale.ROOT);
        boolean isJson =
                name.endsWith(".json") || (!name.matches("(?s).*\\.ya?ml") && bytes.length > 0 && bytes[0] == '{');
        return isJson ? JsonTrees.parse(bytes) : YamlTree.parse(bytes);
    }

    private String cannotRead(String name) {
        return "The " + noun + " " + name + " can't be read";
    }

    static Failure broken(Path file, String reference, String why) {
        return new Failure("The reference '" + reference + "' in " + file.getFileName() + " " + why);
    }
}
