package dev.errand.openapi;

import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/**
 * A node of a document, with what its references are relative to.
 *
 * @param file the real path of the file that holds it
 * @param resource the nearest schema around it that has an {@code $id}, else the whole file
 */
record Spot(Path file, JsonNode resource, JsonNode node) {
    Spot get(String key) {
        return at(node.path(key));
    }

    Spot at(JsonNode inner) {
        return new Spot(file, inner.path("$id").isString() ? inner : resource, inner);
    }
}
