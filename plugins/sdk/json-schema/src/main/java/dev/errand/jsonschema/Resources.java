package dev.errand.jsonschema;

import com.networknt.schema.AbsoluteIri;
import com.networknt.schema.InvalidSchemaRefException;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.keyword.RefValidator;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import com.networknt.schema.resource.InputStreamSource;
import com.networknt.schema.resource.SchemaLoader;
import dev.errand.model.Failure;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Hands documents to the validator library, which resolves their identifiers and references but loads nothing. */
final class Resources {
    private static final Set<String> DATA = Set.of("const", "default", "enum", "example", "examples");
    private static final Set<String> MAPS_OF_NAMES = Set.of(
            "$defs",
            "definitions",
            "dependentSchemas",
            "mediaTypes",
            "patternProperties",
            "properties",
            "responses",
            "schemas");

    private final Map<Path, Schema> roots = new HashMap<>();
    private final IdentityHashMap<Schema, Path> files = new IdentityHashMap<>();
    private final Set<String> repeatedAnchors = new HashSet<>();
    private final Deque<Schema> reached = new ArrayDeque<>();
    private final Documents documents;
    private final SchemaContext context;

    Resources(Documents documents, Flavour flavour) {
        this.documents = documents;
        Drafts drafts = new Drafts(flavour, this);
        SchemaRegistry registry = SchemaRegistry.builder()
                .dialectRegistry(drafts)
                .schemaLoader(new MetaSchemasOnly())
                .schemaRegistryConfig(SchemaRegistryConfig.builder()
                        .locale(Locale.ENGLISH)
                        .preloadSchema(false)
                        .formatAssertionsEnabled(false)
                        .regularExpressionFactory(source -> new EcmaPattern(source)::isFoundIn)
                        .build())
                .build();
        context = new SchemaContext(drafts.getDialect("", registry), registry);
    }

    /** Compiles a schema and all that it reaches, so that a broken part is found whatever the value. */
    synchronized Schema compile(Spot spot) {
        Schema schema = at(root(spot.file()), spot);
        reached(schema);
        while (!reached.isEmpty()) {
            reached.remove().initializeValidators();
        }
        return schema;
    }

    /** Queues the schema, since a chain of references can be longer than the stack is deep. */
    synchronized void reached(Schema schema) {
        reached.add(schema);
    }

    synchronized Schema resolve(Schema from, String reference) {
        Path file = files.get(from.findAncestor());
        Schema target;
        try {
            target = find(from, reference);
        } catch (NotLoaded other) {
            if (file == null) {
                throw other;
            }
            target = findIn(documents.locate(file, reference, other.address).file(), reference);
        }
        if (target == null && file != null && reference.startsWith("#/components/")) {
            // Generators give a schema an $id and still point from inside it into the document.
            target = findIn(file, reference);
        }
        if (target == null) {
            throw Documents.broken(file == null ? Path.of("a meta-schema") : file, reference, Documents.NO_TARGET);
        }
        String anchor = reference.substring(reference.indexOf('#') + 1);
        boolean mayBeAny = target.hasKeyword("$dynamicAnchor") || files.containsKey(target.findSchemaResourceRoot());
        if (file != null && mayBeAny && reference.contains("#") && repeatedAnchors.contains(anchor)) {
            throw Documents.broken(file, reference, "fits several anchors: give their schemas an $id each");
        }
        return target;
    }

    /** A schema, and all that it includes by {@code $ref} and {@code allOf}. */
    List<Part> parts(Schema around, JsonNode schema) {
        Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Part> parts = new ArrayList<>();
        Deque<Part> pending = new ArrayDeque<>(List.of(new Part(around, schema)));
        while (!pending.isEmpty()) {
            Part next = pending.remove();
            JsonNode node = next.node();
            if (seen.add(node)) {
                boolean movesBase =
                        node.path("$id").isString() && !node.equals(next.base().getSchemaNode());
                Schema base = movesBase ? resolve(next.base(), node.path("$id").asString()) : next.base();
                parts.add(new Part(base, node));
                if (node.path("$ref").isString()) {
                    Schema target = resolve(base, node.path("$ref").asString());
                    pending.add(new Part(target, target.getSchemaNode()));
                }
                node.path("allOf").forEach(included -> pending.add(new Part(base, included)));
            }
        }
        return parts;
    }

    private @Nullable Schema findIn(Path file, String reference) {
        int hash = reference.indexOf('#');
        return find(root(file), hash < 0 ? "#" : reference.substring(hash));
    }

    private static @Nullable Schema find(Schema from, String reference) {
        JsonNode text = StringNode.valueOf(escaped(reference));
        try {
            Schema found = new RefValidator(from.getSchemaLocation(), text, from, from.getSchemaContext())
                    .getSchemaRef()
                    .getSchema();
            return found == null || isKeyTakenForAnchor(found, reference) ? null : found;
        } catch (InvalidSchemaRefException e) {
            return null;
        }
    }

    /** The library decodes a pointer as a form, and takes any key of digits for a small number. */
    private static String escaped(String reference) {
        String[] parts = reference.split("#", 2);
        if (parts.length == 1 || !parts[1].startsWith("/")) {
            return reference.isEmpty() ? "#" : reference;
        }
        return parts[0] + "#"
                + parts[1].replace("+", "%2B")
                        .replaceAll("%(?!\\p{XDigit}{2})", "%25")
                        .replaceAll("/(?=0\\d|\\d{10})", "/%3");
    }

    /** Lacking the anchor {@code #items}, the library answers with the value of that key. */
    private static boolean isKeyTakenForAnchor(Schema found, String reference) {
        String fragment = reference.contains("#") ? reference.substring(reference.indexOf('#')) : "#";
        return fragment.length() > 1 && !fragment.startsWith("#/") && !isNamed(found.getSchemaNode(), found);
    }

    private Schema root(Path file) {
        Schema root = roots.get(file);
        if (root == null) {
            Spot whole = documents.whole(file);
            String address = whole.node().has("$self")
                    ? documents.address(file)
                    : file.toUri().toString();
            root = context.newSchema(SchemaLocation.of(address), whole.node(), null);
            roots.put(file, root);
            files.put(root, file);
            announceWithin(root, whole, false);
        }
        return root;
    }

    /** The library learns a schema's names by compiling it, and cannot tell where a document keeps its schemas. */
    private void announceWithin(Schema root, Spot spot, boolean keysAreNames) {
        if (!spot.steps().isEmpty() && isNamed(spot.node(), root)) {
            announce(at(root, spot));
            return;
        }
        for (int i = 0; spot.node().isArray() && i < spot.node().size(); i++) {
            announceWithin(root, spot.get(i), false);
        }
        spot.node().forEachEntry((key, value) -> {
            if (value.isContainer() && (keysAreNames || !DATA.contains(key))) {
                announceWithin(root, spot.get(key), !keysAreNames && MAPS_OF_NAMES.contains(key));
            }
        });
    }

    /** Of two schemas that share an anchor, the library keeps the first in silence. */
    private void announce(Schema schema) {
        JsonNode node = schema.getSchemaNode();
        Map.of("$anchor", context.getSchemaResources(), "$dynamicAnchor", context.getDynamicAnchors())
                .forEach((keyword, known) -> {
                    String anchor = node.path(keyword).stringValue("#");
                    Schema first = known.get(schema.getSchemaLocation().getAbsoluteIri() + "#" + anchor);
                    if (first != null && !first.getSchemaNode().equals(node)) {
                        repeatedAnchors.add(anchor);
                    }
                });
    }

    private static boolean isNamed(JsonNode node, Schema around) {
        Dialect dialect = around.getSchemaContext().getDialect();
        return dialect.readId(node) != null
                || dialect.readAnchor(node) != null
                || dialect.readDynamicAnchor(node) != null;
    }

    private static Schema at(Schema root, Spot spot) {
        NodePath path = new NodePath(PathType.JSON_POINTER);
        for (Object step : spot.steps()) {
            path = step instanceof Integer index ? path.append(index) : path.append(step.toString());
        }
        return spot.steps().isEmpty() ? root : root.getSubSchema(path);
    }

    /** The library carries the meta-schemas. */
    private static final class MetaSchemasOnly extends SchemaLoader {
        MetaSchemasOnly() {
            super(List.of(), List.of());
        }

        @Override
        public InputStreamSource getSchemaResource(AbsoluteIri address) {
            if (!address.toString()
                    .matches("https?://json-schema\\.org/draft(-0[467]|/2019-09|/2020-12)/(schema|meta/[a-z-]+)")) {
                throw new NotLoaded(address.toString());
            }
            return super.getSchemaResource(address);
        }
    }

    @SuppressWarnings("serial")
    private static final class NotLoaded extends Failure {
        private final String address;

        NotLoaded(String address) {
            super(address + " is not fetched");
            this.address = address;
        }
    }
}
