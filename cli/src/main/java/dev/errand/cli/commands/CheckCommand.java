package dev.errand.cli.commands;

import dev.errand.cli.options.StandardOptions;
import dev.errand.cli.options.Syntax;
import dev.errand.cli.process.ExitCode;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Repeat;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.script.ScriptEngine;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptPhase;
import dev.errand.script.ScriptSession;
import dev.errand.transport.ResponseCheck;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code errand check}. */
final class CheckCommand implements Command {
    @Override
    public String name() {
        return "check";
    }

    @Override
    public String summary() {
        return "Read every file and compile every script, without sending anything.";
    }

    @Override
    public Syntax syntax(List<Option> adapterOptions) {
        List<String> examples = List.of("errand check ./api", "errand check collection.json");
        return new Syntax("<workspace or collection>", false, StandardOptions.plugins(), examples);
    }

    @Override
    public boolean runsScripts() {
        return true;
    }

    @Override
    public boolean ownsWarnings() {
        return true;
    }

    @Override
    public int run(Session session) {
        AdapterHost host = session.host();
        Diagnostics diagnostics = new Diagnostics(host.workingDirectory());
        Suite suite;
        try {
            Source source = new Source(session, session.operands().get(0), true);
            suite = source.load();
            source.variables();
        } catch (Failure failure) {
            if (failure.problem().position().line() > 0) {
                session.terminal().print(diagnostics.show(failure.problem()));
                session.terminal().flush();
            }
            throw failure;
        }
        Set<Problem> found = inspect(suite, host);
        found.addAll(host.warnings().all());
        found.stream()
                .sorted(Comparator.comparing(
                        Problem::position,
                        Comparator.comparing(Position::file)
                                .thenComparingInt(Position::line)
                                .thenComparingInt(Position::column)))
                .forEach(problem -> session.terminal().print(diagnostics.show(problem)));
        session.terminal()
                .print((found.isEmpty() ? "No problems" : count(found.size(), "problem")) + " in "
                        + count(suite.requests().size(), "request") + ".\n");
        return found.isEmpty() ? ExitCode.PASSED : ExitCode.FAILED;
    }

    private static Set<Problem> inspect(Suite suite, AdapterHost host) {
        Set<Problem> found = new LinkedHashSet<>();
        Map<Script, ScriptPhase> scripts = new LinkedHashMap<>();
        for (Request request : suite.requests()) {
            collectScripts(request, scripts);
            Problem problem = request.problem();
            if (problem != null) {
                found.add(problem);
                continue;
            }
            for (String name : host.names(ResponseCheck.class)) {
                found.addAll(host.call(ResponseCheck.class, name, check -> check.inspect(request, suite)));
            }
        }
        try (ScriptSession session = host.call(ScriptEngine.class, Host.DEFAULT, it -> it.open(suite.dialect()))) {
            scripts.forEach((script, phase) -> {
                ScriptOutcome outcome = session.compile(script, phase);
                if (outcome.status() != ScriptOutcome.Status.DONE) {
                    Position place = script.locate(Math.max(1, outcome.line()), Math.max(1, outcome.column()));
                    found.add(new Problem(place, outcome.detail(), hint(phase)));
                }
            });
        }
        return found;
    }

    private static void collectScripts(Request request, Map<Script, ScriptPhase> scripts) {
        for (Level level : request.parents()) {
            level.preRequest().forEach(script -> scripts.put(script, ScriptPhase.PRE_REQUEST));
            level.postResponse().forEach(script -> scripts.put(script, ScriptPhase.POST_RESPONSE));
        }
        request.preRequest().forEach(script -> scripts.put(script, ScriptPhase.PRE_REQUEST));
        request.postResponse().forEach(script -> scripts.put(script, ScriptPhase.POST_RESPONSE));
        request.otherScripts().forEach(script -> scripts.put(script, ScriptPhase.MESSAGE));
        Repeat repeat = request.repeat();
        if (repeat != null && repeat.condition() != null) {
            scripts.put(repeat.condition(), ScriptPhase.CONDITION);
        }
    }

    private static String hint(ScriptPhase phase) {
        return phase == ScriptPhase.CONDITION
                ? "a condition is one JavaScript expression; put statements in a function that you call at once"
                : "the script is not valid JavaScript here; look for a missing bracket, quote or comma before this";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
