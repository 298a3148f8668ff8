package dev.errand.kernel.variables;

import static java.util.Objects.requireNonNull;

import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one unit. Every value passes {@link Secrets} on its way in. */
public final class ScopedVariables implements Variables {
    private final Map<Scope, Map<String, Value>> scopes = new EnumMap<>(Scope.class);
    private final Secrets secrets;
    private final DynamicValues dynamic;
    private long environmentWrites;

    /** Variables that start with these values; absent scopes are empty. */
    public ScopedVariables(Map<Scope, Map<String, Value>> start, Secrets secrets, DynamicValues dynamic) {
        this.secrets = secrets;
        this.dynamic = dynamic;
        for (Scope scope : Scope.values()) {
            scopes.put(scope, new LinkedHashMap<>(start.getOrDefault(scope, Map.of())));
            observe(scope);
        }
    }

    /** An independent copy. Several threads may fork at once, while nobody writes. */
    public ScopedVariables fork() {
        return new ScopedVariables(scopes, secrets.copy(), dynamic.fresh());
    }

    public void startIteration(Map<String, Value> row) {
        scopes.put(Scope.DATA, row);
        observe(Scope.DATA);
        dynamic.startIteration();
    }

    public void startRequest(int iteration, Request request) {
        dynamic.startRequest(iteration, request);
    }

    /** Grows with each value that is set in the environment. */
    public long environmentWrites() {
        return environmentWrites;
    }

    /** The variable or data column whose name differs only in letter case, spaces or punctuation, in words. */
    public @Nullable String meantBy(String undefined) {
        String wanted = lettersOf(undefined);
        for (Scope scope : Scope.values()) {
            for (String name : values(scope).keySet()) {
                if (!name.equals(undefined) && lettersOf(name).equals(wanted)) {
                    return (scope == Scope.DATA ? "the data column '" : "the variable '") + name + "'";
                }
            }
        }
        return null;
    }

    private static String lettersOf(String name) {
        StringBuilder letters = new StringBuilder();
        name.codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }

    Secrets secrets() {
        return secrets;
    }

    @Override
    public @Nullable Value get(String name) {
        for (Map<String, Value> scope : scopes.values()) {
            Value value = scope.get(name);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    @Override
    public @Nullable Value get(Scope scope, String name) {
        return values(scope).get(name);
    }

    @Override
    public Map<String, Value> all(Scope scope) {
        return new LinkedHashMap<>(values(scope));
    }

    @Override
    public void set(Scope scope, String name, @Nullable Value value) {
        if (scope == Scope.OVERRIDE || scope == Scope.DATA) {
            return;
        }
        if (value == null) {
            values(scope).remove(name);
            return;
        }
        values(scope).put(name, value);
        secrets.observe(name, value.text());
        if (scope == Scope.ENVIRONMENT) {
            environmentWrites++;
        }
    }

    @Override
    public @Nullable String dynamic(String expression) {
        return dynamic.value(expression);
    }

    private Map<String, Value> values(Scope scope) {
        return requireNonNull(scopes.get(scope));
    }

    private void observe(Scope scope) {
        for (String name : secrets.names()) {
            Value value = get(scope, name);
            if (value != null) {
                secrets.observe(name, value.text());
            }
        }
    }
}
