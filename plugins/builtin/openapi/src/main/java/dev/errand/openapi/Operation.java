package dev.errand.openapi;

import dev.errand.jsonschema.Spot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** One method of one path, and what it documents of its responses. */
record Operation(ApiDocument document, String method, String path, Spot spot) {
    String name() {
        return method + " " + path;
    }

    /** The keys of its responses, such as {@code 200}, {@code 4XX} and {@code default}. */
    List<String> statuses() {
        return responses().node().propertyNames().stream()
                .filter(key -> !key.startsWith("x-"))
                .toList();
    }

    /** By media type or range, what holds the {@code schema} of a response. Empty when no body is described. */
    Map<String, Spot> content(String status) {
        Spot response = document.follow(responses().get(status));
        Map<String, Spot> content = new LinkedHashMap<>();
        if (response.node().hasNonNull("schema")) {
            produces().forEach(type -> content.put(type, response));
        } else {
            Spot types = response.get("content");
            types.node().propertyNames().forEach(type -> content.put(type, document.follow(types.get(type))));
        }
        return content;
    }

    /** Swagger 2 lists media types apart from the schema. */
    private List<String> produces() {
        JsonNode own = document.follow(spot).node().path("produces");
        JsonNode types = own.isArray() ? own : document.top().node().path("produces");
        return types.isEmpty()
                ? List.of("*/*")
                : types.valueStream().map(type -> type.asString("")).toList();
    }

    private Spot responses() {
        return document.follow(document.follow(spot).get("responses"));
    }
}
