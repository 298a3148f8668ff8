package dev.errand.scripting;

import dev.errand.load.Dialect;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptOutcome.Status;
import dev.errand.script.ScriptPhase;
import dev.errand.script.ScriptSession;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** One lane's scripts. They share a sandbox, which is replaced only when a script has left it unfit. */
final class Session implements ScriptSession {
    /** For ending a stopped script, which may call back into it. */
    private static final Duration ENDING_TIME = Duration.ofSeconds(2);

    private final Dialect dialect;
    private final GraalEngine engine;
    private final Watch watch;
    private @Nullable Sandbox current;

    Session(Dialect dialect, GraalEngine engine, Watch watch) {
        this.dialect = dialect;
        this.engine = engine;
        this.watch = watch;
    }

    private Sandbox sandbox() {
        if (current == null) {
            Sandbox fresh = engine.newSandbox();
            fresh.configure(dialect.sandbox());
            current = fresh;
        }
        return current;
    }

    @Override
    public ScriptOutcome run(ScriptCall call) {
        Sandbox sandbox = sandbox();
        Execution execution = new Execution(call, dialect, watch, sandbox);
        sandbox.serve(execution);
        watch.start(sandbox.context(), call.timeLimit(), call.send().cancellation(), call::abandon);
        ScriptOutcome outcome = ScriptOutcome.DONE;
        boolean ended = false;
        Stop stop;
        try {
            outcome = execute(sandbox, execution, call);
            ended = watch.stopped() == null;
        } catch (PolyglotException e) {
            outcome = escaped(e);
        } catch (OutOfMemoryError e) {
            watch.stop(Stop.MEMORY);
        } finally {
            stop = watch.end();
        }
        if (stop == Stop.MEMORY || (!ended && !abandon(sandbox, call))) {
            discard();
        }
        sandbox.serve(null);
        execution.end();
        return stop == null ? outcome : new ScriptOutcome(Status.THREW, stop.describe(call.timeLimit()), 0, 0);
    }

    private ScriptOutcome execute(Sandbox sandbox, Execution execution, ScriptCall call) {
        String source = call.script().source();
        Sandbox.Compiled script;
        watch.pause(true);
        try {
            script = sandbox.compile(source, call.phase());
        } catch (PolyglotException e) {
            if (watch.stopped() != null) {
                throw e;
            }
            return sandbox.text(source, call.phase()).unparsed(e);
        } finally {
            watch.pause(false);
        }
        script.text().standsFor(call.script());
        sandbox.start(script, call.phase());
        double wait = 0;
        while (wait >= 0 && runRequests(sandbox, execution, call) && watch.sleep(wait)) {
            wait = sandbox.step();
        }
        if (wait == Sandbox.SPOILED) {
            discard();
        }
        return execution.outcome(script.text());
    }

    /** Runs the requests that the script has ordered, off its clock; false when it is to stop instead. */
    private boolean runRequests(Sandbox sandbox, Execution execution, ScriptCall call) {
        while (execution.hasRequestToRun() && watch.stopped() == null) {
            Runnable resume = sandbox.suspend();
            Duration left = watch.remaining();
            Stop stop = watch.end();
            try {
                if (stop == null) {
                    execution.runRequest();
                    stop = sandbox.equals(current) ? null : Stop.SANDBOX_LOST;
                }
            } catch (RuntimeException e) {
                execution.fault(e);
                stop = Stop.CANCELLED;
            } finally {
                watch.start(sandbox.context(), left, call.send().cancellation(), call::abandon);
            }
            if (sandbox.equals(current)) {
                resume.run();
            }
            if (stop != null) {
                watch.stop(stop);
            }
        }
        return watch.stopped() == null;
    }

    /** What JavaScript could not catch. */
    private ScriptOutcome escaped(PolyglotException e) {
        String message = String.valueOf(e.getMessage());
        if (e.isResourceExhausted() && !message.contains("stack")) {
            watch.stop(Stop.MEMORY);
        }
        if (message.contains("NoClassDefFoundError")) {
            message = "The script engine was damaged by a script that ran out of stack (" + message + ")";
        }
        return new ScriptOutcome(Status.THREW, message, 0, 0);
    }

    private boolean abandon(Sandbox sandbox, ScriptCall call) {
        if (!sandbox.equals(current)) {
            return true;
        }
        watch.start(sandbox.context(), ENDING_TIME, call.send().cancellation(), call::abandon);
        try {
            return sandbox.abandon();
        } catch (PolyglotException | IllegalStateException closedOrStillRunning) {
            return false;
        } finally {
            watch.end();
        }
    }

    @Override
    public ScriptOutcome compile(Script script, ScriptPhase phase) {
        ScriptText text = sandbox().text(script.source(), phase);
        try {
            sandbox().context().parse(text.wrapped());
            return ScriptOutcome.DONE;
        } catch (PolyglotException e) {
            return text.unparsed(e);
        }
    }

    @Override
    public List<Problem> checkModules(Script script, ScriptPhase phase, Path root) {
        return sandbox().checkModules(script, phase, root);
    }

    @Override
    public void reset() {
        if (current != null && !current.reset()) {
            discard();
        }
    }

    private void discard() {
        if (current != null) {
            current.close();
            current = null;
        }
    }

    @Override
    public void close() {
        watch.close();
        discard();
    }
}
