package dev.errand.postman;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Value;
import dev.errand.plugin.Host;
import java.io.StringWriter;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * An environment or globals file.
 *
 * @param scope {@code environment} or {@code globals}
 * @param saved its contents; missing when no file was given
 */
record ScopeFile(String scope, Node saved) {
    static ScopeFile read(String scope, @Nullable String typed, Host host) {
        if (typed == null) {
            return new ScopeFile(scope, Node.MISSING);
        }
        if (PostmanLoader.isUrl(typed)) {
            throw new Failure("errand does not download the " + scope + " file. Save it, and give its path");
        }
        Node saved = JsonFile.read(host.workingDirectory().resolve(typed), typed, JsonFile::node);
        // Postman's web API wraps the file, and old versions exported globals as a bare list.
        Node inner = saved.get(scope).isPresent() ? saved.get(scope) : saved;
        if (inner.type() == Node.Type.LIST) {
            inner = new Shape(inner).node("values", inner).build();
        }
        boolean onlyLabels = Set.of("id", "name").containsAll(inner.entries().keySet())
                || inner.get("_postman_variable_scope").isPresent();
        if (inner.type() != Node.Type.MAP || (inner.get("values").type() == Node.Type.MISSING && !onlyLabels)) {
            throw new Failure(typed + " is not a Postman " + scope + " file: it has no 'values' list");
        }
        for (Node variable : Js.members(inner.get("values"))) {
            if (variable.get("key").type() == Node.Type.MISSING) {
                host.warn(new Problem(variable.position(), "A variable without 'key' is ignored"));
            }
        }
        return new ScopeFile(scope, inner);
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

    /** The file with these values in place of its own. Secrets stay marked, and switched-off entries stay so. */
    String export(Map<String, Value> values, Host host) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JsonFile.FACTORY.createGenerator(new Indented(), text)) {
            json.writeStartObject();
            json.writeStringProperty("id", saved.get("id").isPresent() ? Js.string(saved.get("id")) : Ids.random());
            json.writeStringProperty("name", name().isEmpty() ? scope : name());
            json.writeArrayPropertyStart("values");
            writeValues(json, values);
            json.writeEndArray();
            json.writeStringProperty("_postman_variable_scope", scope);
            json.writeStringProperty(
                    "_postman_exported_at",
                    Instant.ofEpochMilli(host.clock().millis()).toString());
            json.writeStringProperty("_postman_exported_using", "errand/" + host.version());
            json.writeEndObject();
        }
        return text + "\n";
    }

    private void writeValues(JsonGenerator json, Map<String, Value> values) {
        Map<String, Node> before = new LinkedHashMap<>();
        for (Node variable : Js.members(saved.get("values"))) {
            if (SavedVariables.isInUse(variable)) {
                before.put(SavedVariables.name(variable), variable);
            } else {
                json.writeRawValue(Js.json(variable));
            }
        }
        Set<String> secrets = secretNames();
        Map<String, String> types = types();
        values.forEach((name, value) -> {
            Node typed = value.typed() == null ? Node.MISSING : JsonFile.parse(value.typed());
            Node enabled = before.getOrDefault(name, Node.MISSING).get("enabled");
            json.writeStartObject();
            json.writeStringProperty("type", secrets.contains(name) ? "secret" : types.getOrDefault(name, "any"));
            json.writeName("value");
            json.writeRawValue(typed.type() == Node.Type.MISSING ? Js.quote(value.text()) : Js.json(typed));
            json.writeStringProperty("key", name);
            json.writeBooleanProperty("enabled", !enabled.isPresent() || Js.truthy(enabled));
            json.writeEndObject();
        });
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            Separators separators =
                    Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
            return new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
        }
    }
}
