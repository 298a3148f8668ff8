package dev.errand.jsonschema;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A node of a document, with its place.
 *
 * @param file the real path of the file that holds it
 * @param steps the keys and indexes that lead to it from the top of the file
 * @param node a missing node when nothing is there
 */
public record Spot(Path file, List<Object> steps, JsonNode node) {
    /** The value of a key. */
    public Spot get(String key) {
        return inner(key, node.path(key));
    }

    /** An item of a list. */
    public Spot get(int index) {
        return inner(index, node.path(index));
    }

    private Spot inner(Object step, JsonNode value) {
        return new Spot(file, Stream.concat(steps.stream(), Stream.of(step)).toList(), value);
    }
}
