package dev.errand.checks;

import dev.errand.plugin.FileKey;
import dev.errand.plugin.FileKey.Place;
import java.util.ArrayList;
import java.util.List;

/** The keys of a list of checks or outputs, for an adapter to declare. The first is that of the list itself. */
public final class RowKeys {
    private final Place place;
    private final String list;
    private final List<FileKey> keys = new ArrayList<>();

    private RowKeys(Place place, String list, String description) {
        this.place = place;
        this.list = list;
        keys.add(FileKey.of(place, list, FileKey.Type.GROUP, description));
        add("from", FileKey.Type.TEXT, "What to read of the response. Default: json.", Probe.SOURCES);
        add("path", FileKey.Type.TEXT, "A JSONPath, a header's or cookie's name, a regular expression or an XPath.");
        add("enabled", FileKey.Type.FLAG, "false switches it off.");
    }

    public static List<FileKey> checks(Place place, String path) {
        RowKeys row = new RowKeys(place, path, "Tests of the response that need no script.");
        row.add("op", FileKey.Type.TEXT, "How to compare. Default: equals.", Op.keys());
        row.add(
                "value",
                FileKey.Type.ANY,
                "What to compare with: text with variables, a list, a map, or = and an expression.");
        row.add("name", FileKey.Type.TEXT, "The test's name in reports.");
        return row.keys;
    }

    public static List<FileKey> outputs(Place place, String path) {
        RowKeys row = new RowKeys(place, path, "Values of the response to save in variables.");
        row.add("variable", FileKey.Type.TEXT, "The variable to set.");
        row.add("secret", FileKey.Type.FLAG, "Masks the value in all output.");
        row.add("optional", FileKey.Type.FLAG, "Finding nothing unsets the variable, and is no failure.");
        row.add("collect", FileKey.Type.FLAG, "Adds the value to a list.");
        return row.keys;
    }

    private void add(String name, FileKey.Type type, String description) {
        add(name, type, description, List.of());
    }

    private void add(String name, FileKey.Type type, String description, List<String> choices) {
        keys.add(new FileKey(place, list + "[]." + name, type, description, choices));
    }
}
