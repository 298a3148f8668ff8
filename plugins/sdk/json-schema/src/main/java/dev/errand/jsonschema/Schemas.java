package dev.errand.jsonschema;

import dev.errand.model.Failure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Compiles the schemas in a workspace's files, each once. Thread-safe. */
public final class Schemas {
    private record Place(Path file, List<Object> steps) {}

    private final Map<Place, Supplier<JsonSchema>> compiled = new HashMap<>();
    private final Documents documents;
    private final Flavour flavour;
    private Resources resources;

    /** For plain JSON Schema files, the flavour is {@link Flavour#STANDARD}. */
    public Schemas(Documents documents, Flavour flavour) {
        this.documents = documents;
        this.flavour = flavour;
        resources = new Resources(documents, flavour);
    }

    /** The schema at a spot. It is a {@link Failure} if it, or anything that it refers to, is broken. */
    public synchronized JsonSchema at(Spot spot) {
        return compiled.computeIfAbsent(new Place(spot.file(), spot.steps()), place -> compile(spot))
                .get();
    }

    private Supplier<JsonSchema> compile(Spot spot) {
        try {
            JsonSchema schema = JsonSchema.guarded(() -> new JsonSchema(resources.compile(spot), resources));
            return () -> schema;
        } catch (Failure failure) {
            // Schemas that lead to the broken part may already count as sound.
            resources = new Resources(documents, flavour);
            return () -> {
                throw failure;
            };
        }
    }
}
