package dev.errand.kernel.sending;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Script;
import dev.errand.report.Cause;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;
import dev.errand.transport.ResponseStep;
import dev.errand.transport.Send;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The life of one send. */
final class SendSteps {
    private static final String SKIPPED_AFTER_FAILURE = "A test failed, and a pre-request script skipped the request";

    private SendSteps() {}

    static ActiveSend run(Turn turn, int attempt) {
        if (turn.depth() == 0) {
            turn.suite().listener().sending(turn.node(), attempt);
        }
        try (ActiveSend send = new ActiveSend(turn, true)) {
            Transcript transcript = send.transcript();
            Scripts.beforeRequest(send);
            if (transcript.skipped && transcript.error == null && Boolean.FALSE.equals(transcript.testsPassed())) {
                transcript.error = new Transcript.Text(SKIPPED_AFTER_FAILURE, true);
            }
            if (transcript.error != null || transcript.skipped) {
                return send;
            }
            turn.checkCancelled();
            try {
                Response response = send.transmit();
                Scripts.afterResponse(send);
                check(send, response);
            } catch (Failure failure) {
                transcript.fail(new Transcript.Text(failure.getMessage(), false), placeOf(failure, send));
                if (send.response() == null && turn.suite().dialect().runsScriptsWithoutResponse()) {
                    Scripts.afterResponse(send);
                }
            }
            return send;
        }
    }

    static Result withoutSending(Turn turn, @Nullable Script script, Consumer<Send> work) {
        Stopwatch watch = Stopwatch.start();
        turn.suite().listener().sending(turn.node(), 1);
        turn.state().variables.startRequest(turn.iteration(), turn.request());
        try (ActiveSend send = new ActiveSend(turn, true)) {
            Transcript transcript = send.transcript();
            try {
                if (script != null) {
                    Scripts.alone(send, script);
                }
                work.accept(send);
            } catch (Failure failure) {
                Position place = failure.place();
                transcript.fail(
                        new Transcript.Text(failure.getMessage(), false),
                        place.line() > 0 ? place : turn.request().place());
            }
            turn.checkCancelled();
            Retries.follow(send, target -> NextRequest.Answer.IGNORED);
            Result result = Verdicts.of(
                            send, turn.suite().host().kind(turn.request().kind()), watch.elapsedMs())
                    .method("")
                    .skipReason(null)
                    .startOffsetMs(turn.suite().run().sinceStart().untilMs(watch))
                    .passed(transcript.error == null
                            && transcript.scriptErrors.isEmpty()
                            && !Boolean.FALSE.equals(transcript.testsPassed()))
                    .build();
            return new Explanation(turn).ofTry(result, send);
        }
    }

    private static Position placeOf(Failure failure, ActiveSend send) {
        Position own = failure.place();
        return own.line() > 0 ? own : send.request().fields().get("url").position();
    }

    private static void check(ActiveSend send, Response response) {
        AdapterHost host = send.turn.suite().host();
        for (String name : host.names(ResponseCheck.class)) {
            host.tell(ResponseCheck.class, name, check -> {
                TestResult test = check.check(send, response);
                if (test != null && test.failed()) {
                    send.test(
                            test,
                            Cause.builder().place(check.place(send.request())).build());
                } else if (test != null) {
                    send.test(test);
                }
            });
        }
        for (String name : host.names(ResponseStep.class)) {
            host.tell(ResponseStep.class, name, step -> step.run(send, response));
        }
        ResponseStep more = send.turn.more();
        if (more != null) {
            more.run(send, response);
        }
    }
}
