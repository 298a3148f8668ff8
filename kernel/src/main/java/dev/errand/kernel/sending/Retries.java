package dev.errand.kernel.sending;

import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Repeat;
import dev.errand.model.Request;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Kind;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one turn of a request to its result: skipping, delay, polling and retries. */
final class Retries {
    private static final String RETRY_SKIPPED = "Not sent again: a pre-request script skipped the retry.";

    private Retries() {}

    static Result run(Turn turn, NextRequest next) {
        Request request = turn.request();
        Problem problem = request.problem();
        if (problem != null) {
            return new Explanation(turn).unsent(Verdicts.unreadable(turn, problem.toString()), problem.position());
        }
        if (request.skipReason() != null) {
            return new Explanation(turn)
                    .unsent(Verdicts.skipped(turn, request.skipReason()).build(), Position.UNKNOWN);
        }
        Routes routes = turn.suite().routes();
        Routes.Route route = routes.of(request);
        String skipReason = route.transport() == null ? routes.skipReason(route.kind()) : null;
        if (skipReason != null) {
            return new Explanation(turn)
                    .unsent(Verdicts.skipped(turn, skipReason).build(), Position.UNKNOWN);
        }
        turn.lane().delay();
        turn.state().variables.startRequest(turn.iteration(), request);
        return sendWithRetries(turn, route.kind(), next);
    }

    private static Result sendWithRetries(Turn turn, Kind kind, NextRequest order) {
        SuiteRun suite = turn.suite();
        List<String> retryErrors = new ArrayList<>();
        Explanation explanation = new Explanation(turn);
        Try current = Try.of(turn, kind);
        while (!Verdicts.passes(current.send())
                && retryErrors.size() < suite.rules().retriesOf(turn.request())) {
            Result failed = current.told(retryErrors, explanation);
            Duration delay = turn.request().retryDelay();
            Lane.pause(delay == null ? suite.rules().retryDelayMs() : delay.toMillis());
            Try next = Try.of(turn, kind);
            if (Verdicts.isSkipped(next.send().transcript())) {
                // Otherwise a script that guards against a second send would turn the failure into a skip.
                current.send().log(ConsoleLine.warn(RETRY_SKIPPED));
                current.send().wasLast();
                follow(current.send(), order);
                return explanation.withEarlierTries(explanation.ofTry(current.result(retryErrors), current.send()));
            }
            explanation.retried(failed);
            retryErrors.add(Verdicts.causes(failed));
            current = next;
        }
        current.send().wasLast();
        follow(current.send(), order);
        return explanation.withEarlierTries(current.told(retryErrors, explanation));
    }

    /** Follows the send's {@code setNextRequest}, or records in the send why it cannot be followed. */
    static void follow(ActiveSend send, NextRequest order) {
        Transcript transcript = send.transcript();
        if (transcript.jump == null) {
            return;
        }
        String target = transcript.jump.target();
        NextRequest.Answer answer = order.choose(target);
        if (answer == NextRequest.Answer.OUT_OF_REACH && transcript.error == null) {
            String message = "setNextRequest: '" + target + "' is in another unit of this run, which can't be entered."
                    + " Keep both requests in one top-level folder, outside set-up and tear-down, or use --split iteration.";
            transcript.error = new Transcript.Text(message, true);
        } else if (answer == NextRequest.Answer.IGNORED) {
            send.log(ConsoleLine.warn("setNextRequest does nothing in a scenario, whose steps decide the order."));
        } else if (answer == NextRequest.Answer.UNKNOWN) {
            String message = "setNextRequest: no request named '" + target + "' in this run; the iteration ends here.";
            send.log("warn", new Transcript.Text(message, true));
            send.host()
                    .warn(new Problem(
                            Position.of(send.turn.node().path()), send.state().maskIfAll(message)));
        }
    }

    /** One send, or all those of one polling. */
    private record Try(Kind kind, ActiveSend send, @Nullable Polling polling, Stopwatch watch, double elapsedMs) {
        static Try of(Turn turn, Kind kind) {
            Stopwatch watch = Stopwatch.start();
            Repeat repeat = turn.request().repeat();
            Polling polling = repeat == null ? null : new Polling(turn, repeat);
            ActiveSend send = polling == null ? SendSteps.run(turn, 1) : polling.run();
            turn.checkCancelled();
            if (polling == null) {
                Explanation.tell(send);
            }
            return new Try(kind, send, polling, watch, watch.elapsedMs());
        }

        Result result(List<String> retryErrors) {
            Result.Builder builder = Verdicts.of(send, kind, elapsedMs)
                    .startOffsetMs(send.turn.suite().run().sinceStart().untilMs(watch))
                    .retryErrors(retryErrors);
            if (polling != null) {
                polling.describe(builder);
            }
            return builder.build();
        }

        /** The result, of which the listener is told if it failed. */
        Result told(List<String> retryErrors, Explanation explanation) {
            Result result = explanation.ofTry(result(retryErrors), send);
            RunListener listener = send.turn.suite().listener();
            if (!result.passed() && listener.wantsDetail()) {
                listener.failed(result);
            }
            return result;
        }
    }
}
