package dev.errand.kernel.run;

import dev.errand.kernel.host.Span;
import dev.errand.kernel.variables.Credentials;
import dev.errand.kernel.variables.DynamicValues;
import dev.errand.kernel.variables.Expander;
import dev.errand.kernel.variables.ScopedVariables;
import dev.errand.kernel.variables.Secrets;
import dev.errand.load.StartingVariables;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import java.util.Map;

/** What the requests of one unit share: variables, and what adapters keep for it, such as cookies. */
final class UnitState implements AutoCloseable {
    final ScopedVariables variables;
    final Expander expander;
    final Credentials credentials = new Credentials();
    final Span lifetime;

    private final Stage stage;

    private UnitState(Stage stage, ScopedVariables variables, Span lifetime) {
        this.stage = stage;
        this.variables = variables;
        this.expander = new Expander(variables, stage.dialect());
        this.lifetime = lifetime;
    }

    static UnitState initial(Stage stage) {
        StartingVariables start = stage.plan().variables();
        Map<Scope, Map<String, Value>> scopes = Map.of(
                Scope.OVERRIDE, stage.plan().overrides(),
                Scope.ENVIRONMENT, start.environment(),
                Scope.COLLECTION, start.collection(),
                Scope.GLOBAL, start.globals());
        DynamicValues dynamic = new DynamicValues(stage.host(), stage.rules().seed());
        return new UnitState(
                stage,
                new ScopedVariables(scopes, new Secrets(start.secretNames()), dynamic),
                new Span(stage.host()::warn));
    }

    UnitState fork() {
        return new UnitState(stage, variables.fork(), lifetime.fork());
    }

    /** For errand's messages, which may quote a server that echoes a credential. */
    String maskMessage(String text) {
        return credentials.hideInMessage(mask(text));
    }

    /** For text that errand wrote. */
    String mask(String text) {
        return expander.mask(text);
    }

    /** For text that a script wrote, which only {@code --mask all} changes. */
    String maskIfAll(String text) {
        return stage.rules().maskAll() ? mask(text) : text;
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
