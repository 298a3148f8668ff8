package dev.errand.kernel.variables;

import static java.util.Objects.requireNonNull;

import dev.errand.model.Level;
import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The variables of one unit. Every value passes {@link Secrets} on its way in. */
public final class ScopedVariables implements Variables {
    private final Map<Scope, Map<String, Value>> scopes = new EnumMap<>(Scope.class);
    private final Secrets secrets;
    private final DynamicValues dynamic;
    private final Changes changes = new Changes();
    private Map<String, Value> ofFolders = Map.of();
    private long environmentWrites;
    private boolean inScenario;

    /** The last value that each variable was given, or that it was removed. */
    public static final class Changes {
        /** A record as the key would have the JVM generate its methods in every run. */
        private final Map<Map.Entry<Scope, String>, Optional<Value>> values = new LinkedHashMap<>();

        private record Secret(String name, String text) {}

        private final Set<Secret> secrets = new LinkedHashSet<>();

        public void addAll(Changes later) {
            secrets.addAll(later.secrets);
            values.putAll(later.values);
        }
    }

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

    /** From now on whatever is set is one of a scenario's values too, so that nothing below those hides it. */
    public void startScenario(String id) {
        inScenario = true;
        dynamic.name(id);
    }

    /** A copy of those variables for a part of this scenario, which knows these secrets. */
    public ScopedVariables branch(ScopedVariables from) {
        ScopedVariables branch = new ScopedVariables(from.scopes, secrets.copy(), dynamic.branch());
        branch.inScenario = true;
        return branch;
    }

    public void learnSecretsOf(ScopedVariables other) {
        secrets.addAll(other.secrets);
    }

    /** What was set and removed since these variables were made. */
    public Changes changes() {
        return changes;
    }

    public void apply(Changes others) {
        others.secrets.forEach(secret -> keepSecret(secret.name(), secret.text()));
        boolean mirrors = inScenario;
        inScenario = false;
        others.values.forEach((key, value) -> set(key.getKey(), key.getValue(), value.orElse(null)));
        inScenario = mirrors;
    }

    public void startIteration() {
        dynamic.startIteration();
    }

    public void useRow(Map<String, Value> row) {
        scopes.put(Scope.DATA, row);
        observe(Scope.DATA);
    }

    public void startRequest(int iteration, Request request) {
        dynamic.startRequest(iteration, request);
        useFoldersOf(request);
    }

    /** Does the work of a request within another, with values that beat all others until it ends. */
    public <T> T during(Request request, Map<String, Value> given, Supplier<T> work) {
        Map<String, Value> outerFolders = ofFolders;
        Map<String, Value> outerOverrides = values(Scope.OVERRIDE);
        scopes.put(Scope.OVERRIDE, new LinkedHashMap<>(outerOverrides));
        values(Scope.OVERRIDE).putAll(given);
        observe(Scope.OVERRIDE);
        useFoldersOf(request);
        try {
            return work.get();
        } finally {
            scopes.put(Scope.OVERRIDE, outerOverrides);
            ofFolders = outerFolders;
        }
    }

    private void useFoldersOf(Request request) {
        ofFolders = Map.of();
        for (Level level : request.parents()) {
            if (!level.variables().isEmpty()) {
                ofFolders = new LinkedHashMap<>(ofFolders);
                ofFolders.putAll(level.variables());
                observe(Scope.COLLECTION);
            }
        }
    }

    /** Grows with each value that is set in the environment. */
    public long environmentWrites() {
        return environmentWrites;
    }

    /** The variable or data column whose name differs only in letter case, spaces or punctuation, in words. */
    public @Nullable String meantBy(String undefined) {
        String wanted = lettersOf(undefined);
        for (Scope scope : Scope.values()) {
            for (String name : all(scope).keySet()) {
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
        for (Scope scope : scopes.keySet()) {
            // A scenario has the row among its own values, where a step may remove it.
            Value value = inScenario && scope == Scope.DATA ? null : get(scope, name);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    @Override
    public @Nullable Value reach(String reference) {
        Value named = get(reference);
        for (int dot = reference.lastIndexOf('.');
                named == null && dot > 0;
                dot = reference.lastIndexOf('.', dot - 1)) {
            String name = reference.substring(0, dot);
            Value whole = get(name);
            if (whole != null && (whole.data() || whole.typed() != null)) {
                Value part =
                        dynamic.part(whole, List.of(reference.substring(dot + 1).split("\\.", -1)));
                if (part != null && !reference.endsWith(".length")) {
                    secrets.observe(name, part.text());
                }
                return part;
            }
        }
        return named;
    }

    @Override
    public @Nullable Value get(Scope scope, String name) {
        Value ofFolder = scope == Scope.COLLECTION ? ofFolders.get(name) : null;
        return ofFolder != null ? ofFolder : values(scope).get(name);
    }

    @Override
    public Map<String, Value> all(Scope scope) {
        Map<String, Value> all = new LinkedHashMap<>(values(scope));
        if (scope == Scope.COLLECTION) {
            all.putAll(ofFolders);
        }
        return all;
    }

    @Override
    public void set(Scope scope, String name, @Nullable Value value) {
        if (scope == Scope.OVERRIDE || scope == Scope.DATA) {
            return;
        }
        if (inScenario && scope != Scope.LOCAL) {
            set(Scope.LOCAL, name, value);
        }

        changes.values.put(Map.entry(scope, name), Optional.ofNullable(value));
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
    public void keepSecret(String name, String text) {
        changes.secrets.add(new Changes.Secret(name, text));
        secrets.declare(name);
        secrets.observe(name, text);
    }

    @Override
    public boolean isSecret(String name) {
        return secrets.names().contains(name);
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
