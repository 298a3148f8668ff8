package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.plan.PlanNode;
import dev.errand.plugin.Kind;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import dev.errand.transport.SentRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Judges a send, and builds its masked result. */
final class Verdicts {
    private static final String SKIPPED_BY_SCRIPT = "Skipped by a pre-request script (pm.execution.skipRequest)";

    private Verdicts() {}

    static Result unreadable(Turn turn, String why) {
        return start(turn)
                .error(turn.state().mask("The request can't be read: " + why))
                .build();
    }

    static Result leftBehind(Turn turn, String why) {
        return saved(turn).method(savedMethod(turn)).error(why).build();
    }

    static Result.Builder skipped(Turn turn, String reason) {
        return saved(turn).passed(true).skipReason(reason);
    }

    static String savedMethod(Turn turn) {
        return requireNonNullElse(
                turn.suite().routes().of(turn.request()).kind().method(),
                method(turn.request().fields()));
    }

    private static Result.Builder saved(Turn turn) {
        return start(turn)
                .kind(turn.request().kind())
                .url(turn.state().mask(turn.request().fields().get("url").text()));
    }

    static Result.Builder of(ActiveSend send, Kind kind, double elapsedMs) {
        UnitState state = send.state();
        Transcript transcript = send.transcript();
        SentRequest sent = send.sent();
        Result.Builder result = start(send.turn)
                .kind(send.request().kind())
                .method(requireNonNullElse(
                        kind.method(), sent == null ? method(send.fields().node()) : sent.method()))
                .url(state.mask(
                        sent == null ? send.request().fields().get("url").text() : sent.url()))
                .tests(transcript.tests(state))
                .console(transcript.console(state))
                .error(transcript.error == null ? null : transcript.error.masked(state))
                .scriptErrors(transcript.scriptErrors)
                .unresolved(send.unresolved())
                .passed(passes(send));
        if (send.turn.suite().rules().maskAll()) {
            result.tests(transcript.tests(state).stream()
                            .map(test -> masked(test, state::mask))
                            .toList())
                    .scriptErrors(
                            transcript.scriptErrors.stream().map(state::mask).toList());
        }
        Response response = send.response();
        if (response != null) {
            return result.status(response.status())
                    .size((long) response.body().length)
                    .durationMs(Stopwatch.milliseconds(
                            requireNonNull(response.duration()).toNanos()));
        }
        return isSkipped(transcript) ? result.skipReason(SKIPPED_BY_SCRIPT) : result.durationMs(elapsedMs);
    }

    static boolean passes(ActiveSend send) {
        Transcript transcript = send.transcript();
        Response response = send.response();
        if (response == null || transcript.error != null || !transcript.scriptErrors.isEmpty()) {
            return isSkipped(transcript);
        }
        Boolean byTests = transcript.testsPassed();
        if (byTests != null) {
            return byTests;
        }
        return send.turn.suite().rules().allowHttpErrors()
                || !requireNonNullElse(response.failed(), response.status() >= 400);
    }

    /** Why a result failed, one cause on each line. */
    static String causes(Result result) {
        List<String> causes = new ArrayList<>();
        if (result.error() != null) {
            causes.add(result.error());
        }
        causes.addAll(result.scriptErrors());
        for (TestResult test : result.tests()) {
            if (test.failed()) {
                causes.add(test.name() + ": " + requireNonNullElse(test.error(), "failed"));
            }
        }
        String all = causes.isEmpty() ? "HTTP " + result.status() : String.join("\n", causes);
        return Transcript.cut(all, Transcript.MAX_LINE_CHARACTERS);
    }

    static String method(Node fields) {
        return fields.get("method").isPresent() ? fields.get("method").text().strip() : "GET";
    }

    /** A script's error outweighs its wish to skip. */
    static boolean isSkipped(Transcript transcript) {
        return transcript.skipped && transcript.error == null && transcript.scriptErrors.isEmpty();
    }

    static TestResult masked(TestResult test, UnaryOperator<String> mask) {
        String error = test.error();
        return new TestResult(
                mask.apply(test.name()), test.passed(), test.skipped(), error == null ? null : mask.apply(error));
    }

    private static Result.Builder start(Turn turn) {
        PlanNode node = turn.node();
        List<Level> parents = turn.request().parents();
        List<String> folders = new ArrayList<>();
        for (int depth = 1; depth < parents.size(); depth++) {
            folders.add(parents.get(depth).name());
        }
        return Result.builder(turn.iteration(), node.path(), node.name())
                .id(node.id())
                .parent(node.parent())
                .folders(folders)
                .place(node.place())
                .startOffsetMs(turn.suite().run().sinceStart().elapsedMs());
    }
}
