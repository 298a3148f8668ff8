package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Position;
import dev.errand.model.Repeat;
import dev.errand.model.Script;
import dev.errand.report.Attempt;
import dev.errand.report.Result;
import dev.errand.script.ScriptOutcome;
import dev.errand.transport.Response;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeat until: sends a request again and again until its condition holds or its time is up. */
final class Polling {
    static final int LOGGED_ATTEMPTS = 100;

    private final Turn turn;
    private final Repeat repeat;
    private final Stopwatch sinceFirst = Stopwatch.start();
    private final List<Attempt> log = new ArrayList<>();
    private int attempts;
    private boolean onlySkipped = true;

    Polling(Turn turn, Repeat repeat) {
        this.turn = turn;
        this.repeat = repeat;
    }

    /** Returns the last send, with an error when polling gave up. */
    ActiveSend run() {
        while (true) {
            Stopwatch watch = Stopwatch.start();
            ActiveSend send = SendSteps.run(turn, ++attempts);
            onlySkipped &= send.transcript().skipped;
            String unmet = whyUnmet(send);
            turn.checkCancelled();
            Explanation.tell(send);
            record(send, watch, unmet);
            if (unmet == null) {
                return send;
            }
            if (!hasTimeToSendAgain(repeat, sinceFirst.elapsedMs())) {
                giveUp(send, unmet);
                return send;
            }
            Lane.pause(repeat.intervalMs());
        }
    }

    static boolean hasTimeToSendAgain(Repeat repeat, double elapsedMs) {
        return elapsedMs + (double) repeat.intervalMs() < (double) repeat.timeoutMs();
    }

    /** Adds what polling knows to the result. */
    void describe(Result.Builder result) {
        Attempt last = log.get(log.size() - 1);
        double spanMs = Math.round((last.offsetMs() + last.durationMs()) * 1000) / 1000.0;
        result.attempts(attempts).attemptLog(log).durationMs(onlySkipped ? null : Double.valueOf(spanMs));
    }

    /** Null when polling is over; else what to show as the last reason, which may be empty. */
    private @Nullable String whyUnmet(ActiveSend send) {
        Transcript transcript = send.transcript();
        Response response = send.response();
        if (response == null || transcript.error != null) {
            return "";
        }
        Script condition = repeat.condition();
        if (condition == null) {
            boolean passed = requireNonNullElse(transcript.testsPassed(), response.status() < 400);
            return passed && transcript.scriptErrors.isEmpty() ? null : "status " + response.status();
        }
        ScriptOutcome outcome = Scripts.condition(send, condition);
        return switch (outcome.status()) {
            case DONE, DOES_NOT_PARSE -> null;
            case FALSY, THREW -> outcome.detail();
        };
    }

    private void record(ActiveSend send, Stopwatch watch, @Nullable String unmet) {
        Response response = send.response();
        Transcript.Text error = send.transcript().error;
        String note =
                unmet == null ? "" : unmet.isEmpty() ? "not yet" : turn.state().maskIfAll(unmet);
        Attempt attempt = new Attempt(
                sinceFirst.untilMs(watch),
                watch.elapsedMs(),
                response == null ? null : Integer.valueOf(response.status()),
                error == null ? note : error.masked(turn.state()));
        if (log.size() == LOGGED_ATTEMPTS) {
            log.remove(LOGGED_ATTEMPTS - 1);
        }
        log.add(attempt);
        if (turn.depth() == 0) {
            turn.suite().listener().attempted(turn.node(), attempts, attempt);
        }
    }

    private void giveUp(ActiveSend send, String unmet) {
        if (send.transcript().error != null || onlySkipped) {
            return;
        }
        Script condition = repeat.condition();
        long tenths = Math.round(sinceFirst.elapsedMs() / 100);
        String message = "Repeat until: "
                + (condition == null
                        ? "its tests didn't pass"
                        : "`" + condition.source().strip() + "` didn't hold")
                + " after " + attempts + (attempts == 1 ? " send" : " sends")
                + " in " + tenths / 10 + "." + tenths % 10 + " s"
                + (unmet.isEmpty() ? "" : " (last: " + unmet + ")");
        Position place = condition != null
                ? condition.locate(1, 1)
                : send.request().fields().get("settings").get("repeat").keyPosition();
        send.transcript().fail(new Transcript.Text(message, true), place);
    }
}
