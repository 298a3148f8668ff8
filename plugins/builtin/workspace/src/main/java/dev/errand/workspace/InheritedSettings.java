package dev.errand.workspace;

import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.plugin.FileKey;
import java.util.List;
import java.util.Map;

/** The {@code settings} of the workspace and of folders, which are defaults for the requests inside. */
final class InheritedSettings {
    private InheritedSettings() {}

    /** Whether a key of request files may stand in the levels above too. */
    static boolean covers(FileKey key) {
        String path = key.path() + ".";
        return key.place() == FileKey.Place.REQUEST
                && path.startsWith("settings.")
                && !path.startsWith("settings.repeat.");
    }

    /** A request's fields, with its settings filled in key by key. */
    static Node applyTo(Node request, List<Level> levels) {
        Node settings = Node.MISSING;
        for (Level level : levels) {
            Node own = level.fields().get("settings");
            settings = own.isPresent() ? over(settings, own.with("repeat", Node.MISSING)) : settings;
        }
        return settings.isPresent() ? request.with("settings", over(settings, request.get("settings"))) : request;
    }

    private static Node over(Node outer, Node inner) {
        if (outer.type() != Node.Type.MAP || inner.type() != Node.Type.MAP) {
            return inner.isPresent() ? inner : outer;
        }
        Node merged = inner;
        for (Map.Entry<String, Node> entry : outer.entries().entrySet()) {
            merged = merged.with(entry.getKey(), over(entry.getValue(), inner.get(entry.getKey())));
        }
        return merged;
    }
}
