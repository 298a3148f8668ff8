package dev.errand.contract;

import dev.errand.jsonschema.Spot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * One method of one path, and what it documents of its responses.
 *
 * @param item what the operations of its path share
 */
public record Operation(ApiDocument document, String method, String path, Spot item, Spot spot) {
    /** Such as {@code GET /pets/{id}}. */
    public String name() {
        return method + " " + path;
    }

    /** The keys of its responses, such as {@code 200}, {@code 4XX} and {@code default}. */
    public List<String> statuses() {
        return responses().node().propertyNames().stream()
                .filter(key -> !key.startsWith("x-"))
                .toList();
    }

    /** The key of its responses that covers a status: the code itself, else its range, else {@code default}. */
    public Optional<String> documented(int status) {
        return covering(Integer.toString(status), statuses());
    }

    /** As {@link #documented}, among the keys that are given. */
    public static Optional<String> covering(String code, List<String> statuses) {
        return Stream.of(code, code.replaceFirst("..$", "XX"), "default")
                .flatMap(wanted -> statuses.stream().filter(wanted::equalsIgnoreCase))
                .findFirst();
    }

    /** The servers that it or its path has in place of the document's; mostly empty. */
    public List<Server> ownServers() {
        List<Server> own = Server.listed(spot.node().path("servers"));
        return own.isEmpty() ? Server.listed(item.node().path("servers")) : own;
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
