package dev.errand.postman;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.support.JsonFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A collection of format v2.0 or v2.1. Each item is reshaped as soon as it has been read, and saved responses are
 * skipped, so the file's tree is never in memory as a whole.
 *
 * @param variables the collection's own variables, as saved
 */
record CollectionFile(Item root, Node variables) {
    private static final String EXPORT_HINT =
            "Export the collection from Postman as Collection v2.1, and run that file";

    /** An object of the file, less its {@code item} list, which is in {@code children}. */
    private record Entry(Node saved, @Nullable List<Item> children) {}

    static CollectionFile read(Path path, String typed, Host host) {
        List<Problem> held = new ArrayList<>();
        Entry top = JsonFile.read(path, typed, file -> entry(file, true, held::add, host));
        check(top, typed);
        Item root = item(top, held::add, host);
        held.forEach(host::warn);
        return new CollectionFile(root, top.saved().get("variable"));
    }

    private static void check(Entry top, String typed) {
        Node saved = top.saved();
        if (top.children() != null) {
            return;
        }
        if (saved.get("requests").isPresent()) {
            throw new Failure(typed + " is a Postman collection in format v1, which is not supported. " + EXPORT_HINT
                    + ", or convert it: npx postman-collection-transformer convert -j 1.0.0 -p 2.1.0 -i OLD -o NEW");
        }
        if (saved.get("values").isPresent() || saved.get("environment").isPresent()) {
            throw new Failure(typed + " holds Postman variables, not a collection. Give it with -e or -g");
        }
        if (saved.get("openapi").isPresent() || saved.get("swagger").isPresent()) {
            throw new Failure(typed + " is an OpenAPI document, not a Postman collection");
        }
        throw new Failure(typed + " is not a Postman collection: it has no 'item' list");
    }

    private static Entry entry(JsonFile file, boolean top, Consumer<Problem> warnings, Host host) {
        if (!file.atObject()) {
            return new Entry(file.node(), null);
        }
        Position position = file.position();
        Map<String, Node> saved = new LinkedHashMap<>();
        List<Item> children = null;
        Entry wrapped = null;
        for (String key = file.nextKey(); key != null; key = file.nextKey()) {
            if (key.equals("item") && (file.atArray() || file.atObject())) {
                children = children(file, warnings, host);
            } else if (top && key.equals("collection") && file.atObject()) {
                // Postman's web API answers with this wrapper.
                wrapped = entry(file, true, warnings, host);
            } else if (key.equals("response")) {
                file.skip();
            } else {
                saved.put(key, file.node());
            }
        }
        return wrapped != null ? wrapped : new Entry(Node.map(saved, position), children);
    }

    private static List<Item> children(JsonFile file, Consumer<Problem> warnings, Host host) {
        if (file.atObject()) {
            return List.of(child(entry(file, false, warnings, host), warnings, host));
        }
        List<Item> children = new ArrayList<>();
        while (file.nextElement()) {
            Entry entry = entry(file, false, warnings, host);
            if (entry.saved().isPresent()) {
                children.add(child(entry, warnings, host));
            }
        }
        return children;
    }

    private static Item child(Entry entry, Consumer<Problem> warnings, Host host) {
        Unheeded.inItem(entry.saved(), entry.children() != null, warnings);
        return item(entry, warnings, host);
    }

    private static Item item(Entry entry, Consumer<Problem> warnings, Host host) {
        Node saved = entry.saved();
        Node info = Js.truthy(saved.get("info")) ? saved.get("info") : saved;
        Node behavior = saved.get(Behavior.KEY);
        Unheeded.inBehavior(behavior, warnings);
        Shape fields = entry.children() == null
                ? SavedRequest.fields(saved, warnings)
                : new Shape(saved).node("auth", SavedRequest.auth(saved.get("auth")));
        if (!behavior.entries().isEmpty()) {
            fields.node(Behavior.KEY, behavior);
        }
        Events events = Events.read(saved.get("event"), warnings);
        if (!events.preRequest().isEmpty() || !events.postResponse().isEmpty()) {
            host.prepareScripts();
        }
        return new Item(
                Js.orEmpty(info.get("name")),
                Js.orEmpty(Js.truthy(info.get("id")) ? info.get("id") : info.get("_postman_id")),
                info.get("name").isPresent() ? info.get("name").position() : saved.position(),
                fields.build(),
                Map.of(Item.HTTP, events),
                Item.HTTP,
                null,
                entry.children());
    }
}
