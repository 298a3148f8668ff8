package dev.errand.kernel.sending;

import dev.errand.load.Dialect;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.report.ConsoleLine;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptPhase;
import dev.errand.transport.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the scripts of one send, from the outermost level in, and words their errors. */
final class Scripts {
    private static final String NO_ENVIRONMENT =
            "No environment is active: values set with pm.environment last for this run only.";

    private Scripts() {}

    static void beforeRequest(ActiveSend send) {
        chain(send, ScriptPhase.PRE_REQUEST);
    }

    static void afterResponse(ActiveSend send) {
        chain(send, ScriptPhase.POST_RESPONSE);
    }

    /** Evaluates a repeat condition. One that does not parse is recorded as a script error. */
    static ScriptOutcome condition(ActiveSend send, Script condition) {
        String name = send.request().name();
        ScriptInvocation call = new ScriptInvocation(send, condition, ScriptPhase.CONDITION, name, null);
        ScriptOutcome outcome = send.run(call);
        if (outcome.status() == ScriptOutcome.Status.DOES_NOT_PARSE) {
            failed(send, call, "Post-response script of “repeat until” condition", outcome);
        }
        return outcome;
    }

    static @Nullable Value evaluate(ActiveSend send, Script expression) {
        ScriptInvocation call = new ScriptInvocation(
                send, expression, ScriptPhase.EXPRESSION, send.request().name(), null);
        ScriptOutcome outcome = send.run(call);
        if (outcome.status() != ScriptOutcome.Status.DONE) {
            throw new Failure("The expression failed: " + outcome.detail());
        }
        return call.result;
    }

    static List<String> onMessage(ActiveSend send, Script script, String label, Message message) {
        ScriptInvocation call = new ScriptInvocation(send, script, ScriptPhase.MESSAGE, label, message);
        ScriptOutcome outcome = send.run(call);
        if (outcome.status() != ScriptOutcome.Status.DONE) {
            failed(send, call, "Message script '" + label + "'", outcome);
        }
        return call.replies;
    }

    /** A script that is a step of its own. */
    static void alone(ActiveSend send, Script script) {
        ScriptInvocation call = new ScriptInvocation(
                send, script, ScriptPhase.PRE_REQUEST, send.request().name(), null);
        ScriptOutcome outcome = send.run(call);
        if (outcome.status() != ScriptOutcome.Status.DONE) {
            failed(send, call, "The script", outcome);
        }
    }

    private static void chain(ActiveSend send, ScriptPhase phase) {
        Request request = send.request();
        boolean before = phase == ScriptPhase.PRE_REQUEST;
        long writes = send.state().variables.environmentWrites();
        for (Level level : request.parents()) {
            runAll(send, phase, before ? level.preRequest() : level.postResponse(), level.name(), level.owner());
        }
        String owner = request.name().isBlank() ? "request" : "request '" + request.name() + "'";
        runAll(send, phase, before ? request.preRequest() : request.postResponse(), request.name(), owner);
        SuiteRun suite = send.turn.suite();
        if (send.state().variables.environmentWrites() > writes
                && suite.plan().variables().environmentName() == null
                && suite.dialect().warnsWithoutEnvironment()) {
            send.log(ConsoleLine.warn(NO_ENVIRONMENT));
        }
    }

    private static void runAll(ActiveSend send, ScriptPhase phase, List<Script> scripts, String name, String owner) {
        Transcript transcript = send.transcript();
        Dialect dialect = send.turn.suite().dialect();
        boolean before = phase == ScriptPhase.PRE_REQUEST;
        for (Script script : scripts) {
            if (before && (transcript.error != null || (transcript.skipped && dialect.skipEndsScripts()))) {
                return;
            }
            ScriptInvocation call = new ScriptInvocation(send, script, phase, name, null);
            ScriptOutcome outcome = send.run(call);
            if (outcome.status() != ScriptOutcome.Status.DONE) {
                String who = (before ? "Pre-request" : "Post-response") + " script of " + owner;
                if (before && !dialect.sendsAfterScriptError()) {
                    transcript.error = new Transcript.Text(failure(who, outcome), true);
                    transcript.ofError = call.causeOf(outcome, who);
                } else {
                    failed(send, call, who, outcome);
                }
            }
        }
    }

    private static void failed(ActiveSend send, ScriptInvocation call, String who, ScriptOutcome outcome) {
        send.transcript().scriptFailed(failure(who, outcome), call.causeOf(outcome, who));
    }

    private static String failure(String script, ScriptOutcome outcome) {
        return script + " failed" + (outcome.line() > 0 ? " at line " + outcome.line() : "") + ": " + outcome.detail();
    }
}
