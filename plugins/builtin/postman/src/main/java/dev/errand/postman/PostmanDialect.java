package dev.errand.postman;

import dev.errand.load.Dialect;
import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.model.Variables;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every rule in which the run of a Postman collection differs from that of a workspace. */
final class PostmanDialect implements Dialect {
    private final Map<Scope, Map<String, String>> types;

    PostmanDialect(Map<Scope, Map<String, String>> types) {
        this.types = types;
    }

    @Override
    public Map<String, String> variableTypes(Scope scope) {
        return types.getOrDefault(scope, Map.of());
    }

    @Override
    public String sandbox() {
        return "postman";
    }

    @Override
    public String expand(String template, Variables variables, Consumer<String> undefined) {
        return Substitution.expand(template, variables, undefined);
    }

    /** An id beats a name, and of two that match, the later one wins. */
    @Override
    public int indexOf(String target, List<Request> requests) {
        int byName = -1;
        for (int i = requests.size() - 1; i >= 0; i--) {
            if (requests.get(i).id().equals(target)) {
                return i;
            }
            if (byName < 0 && requests.get(i).name().equals(target)) {
                byName = i;
            }
        }
        return byName;
    }

    /** Collections wait with long timers, since they have no other way to. */
    @Override
    public Duration scriptTimeout() {
        return Duration.ZERO;
    }

    @Override
    public boolean sendsAfterScriptError() {
        return true;
    }

    @Override
    public boolean runsScriptsWithoutResponse() {
        return true;
    }

    @Override
    public boolean skipEndsScripts() {
        return true;
    }

    @Override
    public boolean warnsWithoutEnvironment() {
        return false;
    }

    @Override
    public boolean castsCsvNumbers() {
        return true;
    }
}
