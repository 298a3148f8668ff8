package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives each part of a draft its file. */
final class Layout {
    static final int MAX_DEPTH = 32;
    static final String SCHEMAS = "schema/";

    private static final List<String> KEY_ORDER = List.of(
            "version",
            "id",
            "name",
            "seq",
            "tags",
            "kind",
            "method",
            "url",
            "pathParams",
            "disabledParams",
            "headers",
            "auth",
            "body",
            "variables",
            "settings",
            "openapi",
            "checks",
            "scripts",
            "docs");

    private final Draft draft;
    private final Target target;
    private final Changes changes;

    private Layout(Draft draft) {
        this.draft = draft;
        target = draft.target;
        changes = new Changes(target);
    }

    static Changes of(Draft draft) {
        Layout layout = new Layout(draft);
        layout.addFiles();
        layout.addChildren(draft.root, "", 0);
        layout.addEnvironments();
        // Last, so that a folder becomes a workspace only when it is whole.
        layout.addRoot();
        return layout.changes;
    }

    static String schemaPath(String kind) {
        return SCHEMAS + kind + ".schema.json";
    }

    private void addFiles() {
        draft.files.forEach((path, content) -> {
            if (draft.outdated.contains(path) && target.has(path)) {
                changes.replace(path, content);
            } else {
                changes.create(path, content);
            }
        });
    }

    private void addChildren(Item folder, String path, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Failure("Its folders are nested more than " + MAX_DEPTH + " levels deep");
        }
        FileNames names = new FileNames(target.list("requests/" + path));
        long seq = target.lastSeq(path);
        for (Item child : folder.children) {
            if (child.path == null) {
                String ending = child.isFolder ? "" : Target.YAML;
                String file = names.claim(child.name, ending);
                child.path = path.isEmpty() ? file : path + "/" + file;
                if (!file.equals(child.name + ending) && !child.name.isBlank()) {
                    child.fields.put("name", child.name);
                }
                child.fields.put("seq", ++seq);
                create(
                        "requests/" + child.path + (child.isFolder ? "/_folder.yaml" : ""),
                        child.isFolder ? "folder" : "request",
                        child.fields);
            }
            if (child.isFolder) {
                addChildren(child, child.path, depth + 1);
            }
        }
    }

    private void addEnvironments() {
        FileNames names = new FileNames(target.list("environments"));
        draft.environments.forEach((name, environment) -> {
            String file = "environments/" + FileNames.fit(name) + Target.YAML;
            String existing = target.variables.keySet().stream()
                    .filter(file::equalsIgnoreCase)
                    .findFirst()
                    .orElse(null);
            if (existing != null) {
                addVariables(
                        existing, environment.path("variables").valueStream().toList());
            } else {
                create("environments/" + names.claim(name, Target.YAML), "environment", environment.put("name", name));
            }
        });
    }

    private void addRoot() {
        List<ObjectNode> variables = List.copyOf(draft.variables.added.values());
        if (target.isWorkspace) {
            addVariables(Target.ROOT_FILE, variables);
            return;
        }
        ObjectNode fields = draft.root.fields.put("name", draft.root.name);
        if (!variables.isEmpty()) {
            fields.putArray("variables").addAll(variables);
        }
        create(Target.ROOT_FILE, "zorvik", fields);
    }

    private void addVariables(String file, List<? extends JsonNode> rows) {
        Map<String, JsonNode> existing = target.variables.getOrDefault(file, Map.of());
        List<JsonNode> lacking = new ArrayList<>();
        for (JsonNode row : rows) {
            String name = row.path("key").asString("");
            JsonNode own = existing.get(name);
            if (own == null) {
                lacking.add(row);
            } else if (row.has("value")
                    && !own.path("value").asString("").equals(row.path("value").asString(""))) {
                draft.note(file + " keeps its own value of " + name + ", in place of "
                        + JsonTrees.brief(row.path("value")));
            }
        }
        if (!lacking.isEmpty()) {
            String content = new String(Input.bytes(target.folder.resolve(file)), UTF_8);
            changes.replace(
                    file,
                    VariableEdit.add(changes.shown(file), content, lacking).getBytes(UTF_8));
        }
    }

    private void create(String path, String kind, ObjectNode fields) {
        ObjectNode ordered = fields.objectNode();
        KEY_ORDER.stream().filter(fields::has).forEach(key -> ordered.set(key, fields.get(key)));
        String schema = schemaPath(kind);
        String up = "../".repeat(path.split("/", -1).length - 1);
        String head = target.has(schema) || draft.files.containsKey(schema)
                ? "# yaml-language-server: $schema=" + up + schema + "\n"
                : "";
        changes.create(path, (head + Yaml.write(ordered.setAll(fields))).getBytes(UTF_8));
    }
}
