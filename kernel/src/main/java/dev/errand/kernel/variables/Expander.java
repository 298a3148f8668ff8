package dev.errand.kernel.variables;

import dev.errand.load.Dialect;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Substitutes one unit's variables, and learns what the secrets that are made of other variables come to. */
public final class Expander {
    private final ScopedVariables variables;
    private final Secrets secrets;
    private final Dialect dialect;

    public Expander(ScopedVariables variables, Dialect dialect) {
        this.variables = variables;
        this.secrets = variables.secrets();
        this.dialect = dialect;
    }

    /** One field of a request, as {@link Dialect#expand}. */
    public String expand(String template, Consumer<String> undefined) {
        return dialect.expand(template, secrets.names().isEmpty() ? variables : new OneField(), undefined);
    }

    /** The text with secrets masked, those that are made of other variables included. */
    public String mask(String text) {
        observeComposedSecrets();
        return secrets.mask(text);
    }

    /** Notes what the secrets that are made of other variables come to now, before a script changes those. */
    public void observeComposedSecrets() {
        for (String name : secrets.names()) {
            Value value = variables.get(name);
            if (value != null && isComposed(value)) {
                secrets.observe(name, dialect.expand(value.text(), new Stored(), undefined -> {}));
            }
        }
    }

    private static boolean isComposed(Value value) {
        return !value.data() && value.text().contains("{{");
    }

    /** A secret that holds a dynamic variable cannot be worked out again later, so it is computed whole and noted. */
    private final class OneField extends View {
        private final Map<String, Value> computed = new HashMap<>();

        @Override
        public @Nullable Value get(String name) {
            Value value = variables.get(name);
            if (value == null || !secrets.names().contains(name) || !isComposed(value)) {
                return value;
            }
            return computed.computeIfAbsent(name, secret -> compute(secret, value));
        }

        private Value compute(String name, Value written) {
            View parts = new View();
            String text = dialect.expand(written.text(), parts, undefined -> {});
            secrets.observe(name, text);
            return parts.gaveDynamic ? Value.of(text) : written;
        }
    }

    /** Without computed values, so that masking draws no randomness. */
    private final class Stored extends View {
        @Override
        public @Nullable String dynamic(String expression) {
            return null;
        }
    }

    private class View implements Variables {
        boolean gaveDynamic;

        @Override
        public @Nullable Value get(String name) {
            return variables.get(name);
        }

        @Override
        public @Nullable Value reach(String reference) {
            Value whole = get(reference);
            return whole != null ? whole : variables.reach(reference);
        }

        @Override
        public @Nullable Value get(Scope scope, String name) {
            return variables.get(scope, name);
        }

        @Override
        public Map<String, Value> all(Scope scope) {
            return variables.all(scope);
        }

        @Override
        public void set(Scope scope, String name, @Nullable Value value) {}

        @Override
        public @Nullable String dynamic(String expression) {
            String value = variables.dynamic(expression);
            gaveDynamic |= value != null;
            return value;
        }
    }
}
