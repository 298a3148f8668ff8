package dev.errand.postman;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Value;
import dev.errand.plugin.Host;
import dev.errand.support.JsonFile;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An environment or globals file.
 *
 * @param scope {@code environment} or {@code globals}
 * @param saved its contents; missing when no file was given
 */
record ScopeFile(String scope, Node saved) {
    static ScopeFile read(String scope, @Nullable String typed, Inputs inputs, Host host) {
        if (typed == null) {
            return new ScopeFile(scope, Node.MISSING);
        }
        Inputs.Input input = inputs.get(scope, typed);
        String name = input.path().toString().toLowerCase(Locale.ROOT);
        Node saved = name.endsWith(".yaml") || name.endsWith(".yml")
                ? version3(input, host)
                : JsonFile.read(input.path(), input.shown(), JsonFile::node);
        // Postman's web API wraps the file, and old versions exported globals as a bare list.
        Node inner = saved.get(scope).isPresent() ? saved.get(scope) : saved;
        if (inner.type() == Node.Type.LIST) {
            inner = new Shape(inner).node("values", inner).build();
        }
        boolean onlyLabels = Set.of("id", "name").containsAll(inner.entries().keySet())
                || inner.get("_postman_variable_scope").isPresent();
        if (inner.type() != Node.Type.MAP || (inner.get("values").type() == Node.Type.MISSING && !onlyLabels)) {
            throw new Failure(input.shown() + " is not a Postman " + scope + " file: it has no 'values' list");
        }
        for (Node variable : Js.members(inner.get("values"))) {
            if (variable.get("key").type() == Node.Type.MISSING) {
                host.warn(new Problem(variable.position(), "A variable without 'key' is ignored"));
            }
        }
        return new ScopeFile(scope, inner);
    }

    private static Node version3(Inputs.Input input, Host host) {
        try {
            Node root = V3File.read(input.path().toRealPath(), input.shown(), host::warn)
                    .root();
            return root.get("values").isPresent() ? root.with("values", V3File.rows(root, "values")) : root;
        } catch (IOException e) {
            throw Failure.of("Could not read " + input.shown(), e);
        }
    }

    /** Postman's app leaves such a row out, so whoever switched it off does not expect its value. */
    void warnOfRowsSwitchedOff(List<String> pairs, Host host) {
        Map<String, Node> inEffect = SavedVariables.inEffect(saved.get("values"));
        pairs.forEach(pair -> inEffect.remove(pair.split("=", 2)[0]));
        inEffect.forEach((name, row) -> {
            if (row.get("enabled").isPresent() && !Js.truthy(row.get("enabled"))) {
                host.warn(new Problem(
                        row.position(),
                        "The variable '" + name + "' is switched off, but takes effect, as in newman",
                        "add \"disabled\": true, or remove the row"));
            }
        });
    }

    String name() {
        return Js.orEmpty(saved.get("name"));
    }

    /** The file's values, changed by options of the form {@code KEY=VALUE}. */
    Map<String, Value> values(List<String> pairs) {
        Map<String, Value> values = SavedVariables.values(saved.get("values"));
        Map<String, String> types = types();
        for (String pair : pairs) {
            String[] halves = pair.split("=", 2);
            String type = types.getOrDefault(halves[0], "any");
            Node variable = Node.of(Map.of("type", type, "value", halves.length == 1 ? "" : halves[1]));
            values.put(halves[0], SavedVariables.converted(variable));
        }
        return values;
    }

    Map<String, String> types() {
        return SavedVariables.types(saved.get("values"));
    }

    Set<String> secretNames() {
        return SavedVariables.secretNames(saved.get("values"));
    }

    /** The file with these values in place of its own. */
    Node export(Map<String, Value> values, Host host) {
        return new Shape(saved)
                .text("id", saved.get("id").isPresent() ? Js.string(saved.get("id")) : Ids.random())
                .text("name", name().isEmpty() ? scope : name())
                .node(
                        "values",
                        Node.of(SavedVariables.updated(saved.get("values"), values).stream()
                                .map(ScopeFile::withEnabled)
                                .toList()))
                .text("_postman_variable_scope", scope)
                .text(
                        "_postman_exported_at",
                        Instant.ofEpochMilli(host.clock().millis()).toString())
                .text("_postman_exported_using", "errand/" + host.version())
                .build();
    }

    private static Node withEnabled(Node row) {
        return row.get("enabled").isPresent() ? row : row.with("enabled", Node.of(!Js.truthy(row.get("disabled"))));
    }
}
