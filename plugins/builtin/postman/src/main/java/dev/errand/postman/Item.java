package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The collection, a folder or a request.
 *
 * @param name empty when it has none
 * @param id empty when it has none
 * @param children null for a request
 */
record Item(
        String name,
        String id,
        Node fields,
        List<Script> preRequest,
        List<Script> postResponse,
        @Nullable List<Item> children) {
    Item with(String key, Node value) {
        return new Item(name, id, fields.with(key, value), preRequest, postResponse, children);
    }
}
