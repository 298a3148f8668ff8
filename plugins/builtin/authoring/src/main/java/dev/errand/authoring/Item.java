package dev.errand.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A request or a folder that is yet to be written. */
final class Item {
    final ObjectNode fields = JsonNodeFactory.instance.objectNode();
    final List<Item> children = new ArrayList<>();
    final boolean isFolder;
    String name;

    /** Its place under {@code requests/}: known from the start for a folder that exists, else once it is laid out. */
    @Nullable
    String path;

    Item(String name, boolean isFolder) {
        this.name = name;
        this.isFolder = isFolder;
    }

    Item addFolder(String name) {
        return add(new Item(name, true));
    }

    Item addRequest(String name) {
        return add(new Item(name, false));
    }

    private Item add(Item child) {
        children.add(child);
        return child;
    }

    /** It, and all that it holds. */
    Stream<Item> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Item::all));
    }

    ObjectNode addRow(String list, String key, String value) {
        return addRow(fields, list, key, value);
    }

    static ObjectNode addRow(ObjectNode owner, String list, String key, String value) {
        return owner.withArrayProperty(list).addObject().put("key", key).put("value", value);
    }

    ObjectNode settings() {
        return fields.withObjectProperty("settings");
    }

    ObjectNode addStatusCheck() {
        return fields.withArrayProperty("checks").addObject().put("from", "status");
    }
}
