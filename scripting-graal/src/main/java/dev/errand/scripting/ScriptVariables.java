package dev.errand.scripting;

import dev.errand.load.Dialect;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables as one script sees them. A scope is named as in {@link Scope}; {@code ANY} stands for all of them. */
final class ScriptVariables {
    private static final String ANY = "ANY";

    private final Variables variables;
    /** What each variable that the script has written held before. */
    private final Map<Scope, Map<String, @Nullable Value>> overwritten = new HashMap<>();
    /** The data row, once the script has changed it; those changes end with the script. */
    private @Nullable Map<String, Value> row;

    ScriptVariables(Variables variables) {
        this.variables = variables;
    }

    /** The saved types of variables, by scope and name. */
    static String types(Dialect dialect) {
        Map<String, Object> types = new HashMap<>();
        for (Scope scope : Scope.values()) {
            types.put(scope.name(), dialect.variableTypes(scope));
        }
        return Json.of(types);
    }

    /** {@code s} and a string, {@code j} and the JSON of another type, or null. */
    @Nullable
    String read(String scope, String name) {
        Value value = scope.equals(ANY) ? strongest(name) : get(Scope.valueOf(scope), name);
        if (value == null) {
            return null;
        }
        return value.typed() == null ? "s" + value.text() : "j" + value.typed();
    }

    /** What a reference to data, or one with a filter, stands for; null for any other. */
    @Nullable
    String settled(String name, Dialect dialect) {
        Value value = variables.reach(name);
        if (value != null || !name.contains("|")) {
            return value != null && value.data() ? value.text() : null;
        }
        String reference = "{{" + name + "}}";
        String text = dialect.expand(reference, variables, undefined -> {});
        return text.equals(reference) ? null : text;
    }

    /** The text of a secret variable, or null. */
    @Nullable
    String secret(String name) {
        Value value = variables.isSecret(name) ? variables.get(name) : null;
        return value == null ? null : value.text();
    }

    private @Nullable Value strongest(String name) {
        if (row == null) {
            return variables.get(name);
        }
        for (Scope scope : Scope.values()) {
            Value value = get(scope, name);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private @Nullable Value get(Scope scope, String name) {
        return scope == Scope.DATA && row != null ? row.get(name) : variables.get(scope, name);
    }

    /** A null text removes the variable. */
    void write(String scopeName, String name, @Nullable String text, @Nullable String typed) {
        Scope scope = Scope.valueOf(scopeName);
        Value value = text == null ? null : new Value(text, typed);
        if (scope == Scope.DATA) {
            if (row == null) {
                row = new LinkedHashMap<>(variables.all(scope));
            }
            put(row, name, value);
            return;
        }
        if (scope != Scope.LOCAL) {
            Map<String, @Nullable Value> before = overwritten.computeIfAbsent(scope, unused -> new HashMap<>());
            if (!before.containsKey(name)) {
                before.put(name, variables.get(scope, name));
            }
        }
        variables.set(scope, name, value);
    }

    private static void put(Map<String, Value> values, String name, @Nullable Value value) {
        if (value == null) {
            values.remove(name);
        } else {
            values.put(name, value);
        }
    }

    String readAll(String scopeName) {
        List<Scope> scopes = scopeName.equals(ANY) ? List.of(Scope.values()) : List.of(Scope.valueOf(scopeName));
        Map<String, Value> values = new LinkedHashMap<>();
        for (int i = scopes.size() - 1; i >= 0; i--) {
            values.putAll(scopes.get(i) == Scope.DATA && row != null ? row : variables.all(scopes.get(i)));
        }
        return json(values);
    }

    /** For any scope but {@code LOCAL}. */
    String readAllAtStart(String scopeName) {
        Scope scope = Scope.valueOf(scopeName);
        Map<String, Value> values = new LinkedHashMap<>(variables.all(scope));
        overwritten.getOrDefault(scope, Map.of()).forEach((name, value) -> put(values, name, value));
        return json(values);
    }

    private static String json(Map<String, Value> values) {
        Map<String, Object> object = new LinkedHashMap<>();
        values.forEach((name, value) -> {
            String typed = value.typed();
            object.put(name, typed == null ? value.text() : new Json.Verbatim(typed));
        });
        return Json.of(object);
    }
}
