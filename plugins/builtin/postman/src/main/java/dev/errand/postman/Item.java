package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The collection, a folder or a request.
 *
 * @param name empty when it has none
 * @param id empty when it has none
 * @param events its scripts, by the protocol of the requests that they are for
 * @param protocol a request's: {@link #HTTP}, {@link #GRAPHQL}, or one that is skipped
 * @param problem why a request cannot be read
 * @param place that of its name, if it has one
 * @param children null for a request
 */
record Item(
        String name,
        String id,
        Position place,
        Node fields,
        Map<String, Events> events,
        String protocol,
        @Nullable Problem problem,
        @Nullable List<Item> children) {
    static final String HTTP = "http";
    static final String GRAPHQL = "graphql";

    Item with(String key, Node value) {
        return new Item(name, id, place, fields.with(key, value), events, protocol, problem, children);
    }

    Events eventsFor(String protocol) {
        return events.getOrDefault(protocol, Events.NONE);
    }
}
