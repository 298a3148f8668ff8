package dev.errand.workspace;

import dev.errand.model.Fields;
import dev.errand.model.Value;
import dev.errand.plugin.FileKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@code variables} of a workspace, a folder or an environment. */
final class VariableList {
    private VariableList() {}

    /** The keys of its items. */
    static List<FileKey> keys(FileKey.Place place) {
        return List.of(
                FileKey.of(place, "variables[].key", FileKey.Type.TEXT, "The variable's name."),
                FileKey.of(place, "variables[].value", FileKey.Type.TEXT, "Its value, which may use other variables."),
                FileKey.of(
                        place,
                        "variables[].enabled",
                        FileKey.Type.FLAG,
                        "False leaves the variable out. Default: true."),
                FileKey.of(
                        place,
                        "variables[].secret",
                        FileKey.Type.FLAG,
                        "True masks its value in reports. Default: false."));
    }

    /** A file's variables. The names of its secrets, with a value or without, are added to {@code secrets}. */
    static Map<String, Value> values(YamlFile file, Set<String> secrets) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (Fields variable : Fields.verbatim(file.root()).list("variables")) {
            String name = variable.literal("key", "").strip();
            String value = variable.literal("value", "");
            boolean secret = variable.flag("secret", false);
            if (name.isEmpty()) {
                continue;
            }
            if (secret) {
                secrets.add(name);
            }
            // Secrets are saved blank, and must not hide a real value in a lower scope.
            if (variable.flag("enabled", true) && !(secret && value.isEmpty())) {
                values.put(name, Value.of(value));
            }
        }
        return values;
    }
}
