package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.explaining.Recording;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Cause;
import dev.errand.report.TestResult;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptPhase;
import dev.errand.transport.Message;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of one script, as its engine sees it. */
final class ScriptInvocation implements ScriptCall {
    final List<String> replies = new ArrayList<>();

    @Nullable
    Value result;

    private @Nullable Cause thrown;
    private final ActiveSend send;
    private final Script script;
    private final ScriptPhase phase;
    private final String ownerName;
    private final @Nullable Message message;

    ScriptInvocation(ActiveSend send, Script script, ScriptPhase phase, String ownerName, @Nullable Message message) {
        this.send = send;
        this.script = script;
        this.phase = phase;
        this.ownerName = ownerName;
        this.message = message;
    }

    @Override
    public Script script() {
        return script;
    }

    @Override
    public ScriptPhase phase() {
        return phase;
    }

    @Override
    public String ownerName() {
        return ownerName;
    }

    @Override
    public Duration timeLimit() {
        return suite().rules().scriptTimeout();
    }

    @Override
    public int iteration() {
        return send.turn.iteration();
    }

    @Override
    public int iterationCount() {
        return send.state().iterations;
    }

    @Override
    public @Nullable String environmentName() {
        return suite().plan().variables().environmentName();
    }

    @Override
    public Variables variables() {
        return send.state().variables;
    }

    @Override
    public Send send() {
        return send;
    }

    @Override
    public void edit(String key, Node value) {
        if (phase == ScriptPhase.PRE_REQUEST) {
            send.edit(key, value);
        }
    }

    @Override
    public @Nullable SentRequest sent() {
        return send.sent();
    }

    @Override
    public @Nullable Response response() {
        return send.response();
    }

    @Override
    public @Nullable Message message() {
        return message;
    }

    @Override
    public void reply(String text) {
        replies.add(text);
    }

    @Override
    public void result(Value value) {
        result = value;
    }

    @Override
    public void test(TestResult test) {
        test(test, Cause.builder().build());
    }

    @Override
    public void test(TestResult test, Cause cause) {
        TestResult named = message == null
                ? test
                : new TestResult(ownerName + ": " + test.name(), test.passed(), test.skipped(), test.error());
        if (test.failed()) {
            send.test(named, placed(cause, 1, 1));
        } else {
            send.test(named);
        }
    }

    @Override
    public void threw(Cause cause) {
        thrown = cause;
    }

    /** What is known of the error that it ended with. */
    Cause causeOf(ScriptOutcome outcome, String who) {
        Cause known = requireNonNullElse(thrown, Cause.builder().build());
        return placed(known, Math.max(1, outcome.line()), Math.max(1, outcome.column())).toBuilder()
                .message(who + " failed: " + (known.message().isEmpty() ? outcome.detail() : known.message()))
                .build();
    }

    private Cause placed(Cause cause, int line, int column) {
        return cause.place().file().isEmpty()
                ? cause.toBuilder().place(script.locate(line, column)).build()
                : cause;
    }

    @Override
    public boolean wantsComparisons() {
        return true;
    }

    @Override
    public void comparison(String test, String expected, String actual) {
        send.transcript()
                .comparison(
                        test,
                        Cause.builder()
                                .expected(Node.of(expected))
                                .actual(Node.of(actual))
                                .build());
    }

    @Override
    public void setNextRequest(@Nullable String target) {
        send.transcript().jump = new Transcript.Jump(target);
    }

    @Override
    public void abandon() {
        suite().run()
                .abandon()
                .accept("Stopped: a script of '" + send.request().path() + "' is past its limit inside one built-in"
                        + " operation, which cannot be interrupted");
    }

    @Override
    public void skipRequest() {
        send.transcript().skipped |= phase == ScriptPhase.PRE_REQUEST;
    }

    @Override
    public Response sendRequest(Node fields, Duration timeLimit) {
        String line = "pm.sendRequest " + Verdicts.method(fields) + " "
                + fields.get("url").text() + " → ";
        try (ActiveSend side = new ActiveSend(send.turn.of(sideRequest(fields, timeLimit)), false)) {
            Response response = transmit(side);
            send.log("info", new Transcript.Text(line + response.status() + " " + response.reason(), false));
            return response;
        } catch (Failure failure) {
            send.log("info", new Transcript.Text(line + failure.getMessage(), false));
            // A script that throws this on would otherwise put a URL that errand wrote in a report, unmasked.
            throw new Failure(send.state().maskMessage(failure.getMessage()), failure);
        }
    }

    @Override
    public @Nullable Response runRequest(String target, Map<String, Value> variables) {
        Turn.Caller caller = send.turn.caller();
        NestedRequests all =
                caller == null ? send.lifetime().get(NestedRequests.class, NestedRequests::new) : caller.all();
        return all.run(send, target, variables);
    }

    private Response transmit(ActiveSend side) {
        try {
            return side.transmit();
        } finally {
            for (Recording hop : side.transcript().hops) {
                hop.within("pm.sendRequest");
                send.transcript().record(hop);
            }
        }
    }

    private Request sideRequest(Node fields, Duration timeLimit) {
        Duration usual = suite().rules().timeout();
        boolean shorter = usual.isZero() || (!timeLimit.isZero() && timeLimit.compareTo(usual) < 0);
        Request own = send.request();
        return Request.builder(own.path(), own.name())
                .format(own.format())
                .fields(fields)
                .parents(own.parents().stream()
                        .limit(1)
                        .map(root -> Level.builder(root.path(), root.name(), root.owner())
                                .build())
                        .toList())
                .timeout(shorter ? timeLimit : usual)
                .build();
    }

    private SuiteRun suite() {
        return send.turn.suite();
    }
}
