package dev.errand.kernel.sending;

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
public final class UnitState implements AutoCloseable {
    public final ScopedVariables variables;
    final Expander expander;
    final Credentials credentials = new Credentials();

    /** How many its scripts are told of. */
    public int iterations;

    final Span lifetime;

    private final SuiteRun suite;

    private UnitState(SuiteRun suite, ScopedVariables variables, Span lifetime) {
        this.suite = suite;
        this.variables = variables;
        this.iterations = suite.plan().iterations();
        this.expander = new Expander(variables, suite.dialect());
        this.lifetime = lifetime;
    }

    public static UnitState initial(SuiteRun suite) {
        StartingVariables start = suite.plan().variables();
        Map<Scope, Map<String, Value>> scopes = Map.of(
                Scope.OVERRIDE, suite.plan().overrides(),
                Scope.ENVIRONMENT, start.environment(),
                Scope.COLLECTION, start.collection(),
                Scope.GLOBAL, start.globals());
        DynamicValues dynamic = new DynamicValues(suite.host(), suite.rules().seed());
        return new UnitState(
                suite,
                new ScopedVariables(scopes, new Secrets(start.secretNames()), dynamic),
                new Span(suite.host()::warn));
    }

    public UnitState fork() {
        return new UnitState(suite, variables.fork(), lifetime.fork());
    }

    /** A state with the same cookies and secrets, on a copy of those variables. It is not to be closed. */
    public UnitState branch(ScopedVariables from) {
        UnitState branch = new UnitState(suite, variables.branch(from), lifetime);
        branch.iterations = iterations;
        return branch;
    }

    /** For errand's messages, which may quote a server that echoes a credential. */
    String maskMessage(String text) {
        return credentials.hideInMessage(mask(text));
    }

    /** For text that errand wrote. */
    public String mask(String text) {
        return expander.mask(text);
    }

    /** For text that a script wrote, which only {@code --mask all} changes. */
    String maskIfAll(String text) {
        return suite.rules().maskAll() ? mask(text) : text;
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
