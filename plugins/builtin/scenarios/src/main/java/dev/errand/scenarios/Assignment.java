package dev.errand.scenarios;

import dev.errand.checks.Operand;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Step;
import dev.errand.transport.Send;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of {@code key} and {@code value}. */
record Assignment(String key, Operand value, boolean secret) {
    /** A key's new value; null removes it. */
    record Given(String key, @Nullable Value value, boolean secret) {
        void applyTo(Variables variables) {
            if (secret && value != null) {
                variables.keepSecret(key, value.text());
            }
            variables.set(Scope.LOCAL, key, value);
        }

        Step.Saved shown() {
            return new Step.Saved(key, value == null ? "" : value.text(), secret);
        }
    }

    /** A copy of a secret is one too. */
    Given evaluate(Send send) {
        String written = value.toString();
        boolean copiesASecret = written.startsWith("{{")
                && written.endsWith("}}")
                && send.variables()
                        .isSecret(written.substring(2, written.length() - 2).strip());
        return new Given(
                key,
                value.stored(send),
                secret || copiesASecret || send.variables().isSecret(key));
    }

    static List<Given> evaluateAll(List<Assignment> rows, Send send) {
        return rows.stream().map(row -> row.evaluate(send)).toList();
    }
}
