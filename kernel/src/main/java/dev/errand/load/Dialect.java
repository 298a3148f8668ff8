package dev.errand.load;

import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.model.Variables;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The rules of a run in which collection formats differ. The defaults are those of a workspace. Called from any lane.
 */
public interface Dialect {
    /** The rules of a workspace. */
    Dialect WORKSPACE = new Dialect() {};

    /** Tells the script engine which sandbox the scripts expect. */
    default String sandbox() {
        return "workspace";
    }

    /** Substitutes variables in one field, telling {@code undefined} each name that stays unresolved. */
    default String expand(String template, Variables variables, Consumer<String> undefined) {
        return Template.expand(template, variables, undefined);
    }

    /** The index of the request that {@code setNextRequest} names, or -1. */
    default int indexOf(String target, List<Request> requests) {
        int byId = -1;
        for (int i = 0; i < requests.size(); i++) {
            if (requests.get(i).name().equals(target)) {
                return i;
            }
            if (byId < 0 && requests.get(i).id().equals(target)) {
                byId = i;
            }
        }
        return byId;
    }

    /** The time that one script gets when no option says; zero is unlimited. */
    default Duration scriptTimeout() {
        return Duration.ofSeconds(5);
    }

    /** Whether a request is still sent after a pre-request script failed. It fails either way. */
    default boolean sendsAfterScriptError() {
        return false;
    }

    /** Whether post-response scripts run, without a response, when nothing came back. */
    default boolean runsScriptsWithoutResponse() {
        return false;
    }

    /** Whether {@code skipRequest} keeps the remaining pre-request scripts from running. */
    default boolean skipEndsScripts() {
        return false;
    }

    /** Whether writing to the environment when none was chosen draws a console warning. */
    default boolean warnsWithoutEnvironment() {
        return true;
    }

    /** Whether an unquoted CSV cell that reads as a number is one to scripts. */
    default boolean castsCsvNumbers() {
        return false;
    }

    /**
     * The types that a scope's variables were saved with, by name: {@code string}, {@code number}, {@code boolean},
     * {@code array} or {@code object}. Such a variable converts what a script sets it to, if the sandbox knows types.
     */
    default Map<String, String> variableTypes(Scope scope) {
        return Map.of();
    }
}
