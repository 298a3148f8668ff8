package dev.errand.kernel.discovery;

import dev.errand.kernel.files.Places;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Repeat;
import dev.errand.model.Request;
import dev.errand.model.Schedule;
import dev.errand.model.Script;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Host;
import dev.errand.script.ScriptEngine;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptPhase;
import dev.errand.script.ScriptSession;
import dev.errand.transport.ResponseCheck;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads all of some suites, and gathers what is wrong with them. */
public final class Checking {
    private final Set<Problem> found = new LinkedHashSet<>();
    private int requests;

    /** A suite that cannot be read at all is a {@link Failure}. */
    public Checking(AdapterHost run, List<String> paths) {
        run.warnings().keepQuiet();
        for (Source source : Source.of(run, paths, true)) {
            Suite suite = source.load();
            source.variables();
            requests += suite.requests().size();
            try (OneSuite one = new OneSuite(source.host(), suite)) {
                one.inspect();
                source.scenarios(suite).forEach(scenario -> scenario.inspect(one));
            }
        }
        found.addAll(run.warnings().all());
    }

    public List<Problem> problems() {
        return found.stream()
                .sorted(Comparator.comparing(
                        Problem::position,
                        Comparator.comparing(Position::file)
                                .thenComparingInt(Position::line)
                                .thenComparingInt(Position::column)))
                .toList();
    }

    public int requests() {
        return requests;
    }

    private final class OneSuite implements Inspection.Context, AutoCloseable {
        private final AdapterHost host;
        private final Suite suite;
        private final List<Request> readable;
        private final Set<Object> seen = new HashSet<>();
        private @Nullable ScriptSession scripts;

        OneSuite(AdapterHost host, Suite suite) {
            this.host = host;
            this.suite = suite;
            this.readable = suite.requests().stream()
                    .filter(request -> request.problem() == null)
                    .toList();
        }

        @SuppressWarnings("deprecation") // A plugin of 1.0.0 inspects through its check.
        void inspect() {
            suite.requests().forEach(this::read);
            for (String name : host.names(ResponseCheck.class)) {
                for (Request request : readable) {
                    found.addAll(host.call(ResponseCheck.class, name, check -> check.inspect(request, suite)));
                }
            }
            for (String name : host.names(Inspection.class)) {
                host.tell(Inspection.class, name, inspection -> inspection.inspect(this));
            }
        }

        private void read(Request request) {
            if (request.problem() != null) {
                report(request.problem());
            }
            for (Level level : request.parents()) {
                read(level.preRequest(), level.postResponse(), level.schedule());
            }
            read(request.preRequest(), request.postResponse(), request.schedule());
            request.otherScripts().forEach(script -> compile(script, ScriptPhase.MESSAGE));
            Repeat repeat = request.repeat();
            if (repeat != null && repeat.condition() != null) {
                compile(repeat.condition(), ScriptPhase.CONDITION);
            }
        }

        private void read(List<Script> before, List<Script> after, Schedule schedule) {
            before.forEach(script -> compile(script, ScriptPhase.PRE_REQUEST));
            after.forEach(script -> compile(script, ScriptPhase.POST_RESPONSE));
            Schedule.Rows rows = schedule.rows();
            try {
                if (rows != null && seen.add(rows)) {
                    rows.read();
                }
            } catch (Failure failure) {
                report(failure.problem());
            }
        }

        @Override
        public List<Request> requests() {
            return readable;
        }

        @Override
        public Suite suite() {
            return suite;
        }

        @Override
        public void report(Problem problem) {
            found.add(problem);
        }

        @Override
        public void compile(Script script, ScriptPhase phase) {
            if (!seen.add(script)) {
                return;
            }
            if (scripts == null) {
                scripts = host.call(ScriptEngine.class, Host.DEFAULT, it -> it.open(suite.dialect()));
            }
            ScriptOutcome outcome = scripts.compile(script, phase);
            if (outcome.status() != ScriptOutcome.Status.DONE) {
                Position place = script.locate(Math.max(1, outcome.line()), Math.max(1, outcome.column()));
                report(new Problem(place, outcome.detail(), hint(phase)));
            } else {
                for (Problem problem : scripts.checkModules(script, phase, suite.root())) {
                    boolean inScript =
                            problem.position().file().equals(script.locate(1, 1).file());
                    report(inScript ? problem : withShortPath(problem));
                }
            }
        }

        private Problem withShortPath(Problem problem) {
            return new Problem(
                    Places.from(host.workingDirectory(), problem.position()), problem.message(), problem.hint());
        }

        @Override
        public void close() {
            if (scripts != null) {
                scripts.close();
            }
        }
    }

    private static String hint(ScriptPhase phase) {
        if (phase == ScriptPhase.EXPRESSION) {
            return "after = comes one JavaScript expression; text that starts with = is written = \"=text\"";
        }
        return phase == ScriptPhase.CONDITION
                ? "a condition is one JavaScript expression; put statements in a function that you call at once"
                : "the script is not valid JavaScript here; look for a missing bracket, quote or comma before this";
    }
}
