package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.discovery.Source;
import dev.errand.kernel.explaining.Causes;
import dev.errand.kernel.explaining.CommandLine;
import dev.errand.kernel.explaining.Disclosure;
import dev.errand.kernel.explaining.Mask;
import dev.errand.kernel.explaining.Recording;
import dev.errand.model.Position;
import dev.errand.plan.Settings;
import dev.errand.report.Cause;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/** Adds to one turn's results what explains them: causes, exchanges, the masked texts and the command to repeat it. */
final class Explanation {
    /** Of one result, in characters. */
    private static final long MAX_BODIES = 4L << 20;

    private final Turn turn;
    private final Disclosure disclosure;
    private final List<Exchange> ofEarlierTries = new ArrayList<>();
    private long bodies;

    Explanation(Turn turn) {
        this.turn = turn;
        this.disclosure = turn.suite().run().disclosure();
    }

    /** For a result that had no send. */
    Result unsent(Result result, Position place) {
        return explain(
                result,
                List.of(Cause.builder()
                        .message(requireNonNullElse(result.error(), ""))
                        .place(place)
                        .build()),
                List.of());
    }

    /** The result of one try, with its own exchanges. */
    Result ofTry(Result result, ActiveSend send) {
        if (!disclosure.masks(result)) {
            return result;
        }
        boolean failure = !result.passed() || result.flaky();
        List<Exchange> exchanges =
                disclosure.keepsExchangesOf(failure) ? describe(send, size -> hasRoom(size, failure)) : List.of();
        return explain(
                withHead(result, send),
                result.passed() ? List.of() : send.transcript().causes(send.response(), send.state()),
                exchanges);
    }

    /** A step's command runs its whole scenario. */
    Result ofStep(Result taken) {
        Result result = Mask.withStep(taken, turn.state()::mask, name -> false).build();
        if (!disclosure.masks(result)) {
            return result;
        }
        Mask mask = disclosure.mask(turn.state()::mask);
        Source source = turn.suite().plan().source();
        String scenario = requireNonNull(result.step())
                .scenario()
                .substring(turn.suite().plan().node().path().length());
        return mask.beside(result)
                .command(
                        result.passed()
                                ? null
                                : CommandLine.of(
                                        source.typed(), source.typedOptions(), Settings.SCENARIO, scenario, mask))
                .build();
    }

    private Result withHead(Result result, ActiveSend send) {
        Exchange head = null;
        for (Exchange hop : disclosure.keepsHeads() ? describe(send, size -> false) : List.<Exchange>of()) {
            head = hop.role().isEmpty() ? hop : head;
        }
        return head == null ? result : result.toBuilder().head(head).build();
    }

    /** The request is about to be sent again after this. Half of the room for bodies is left for the last try. */
    void retried(Result failed) {
        for (Exchange one : failed.exchanges()) {
            String role = "try " + (failed.retries() + 1) + (one.role().isEmpty() ? "" : ", " + one.role());
            Exchange.Builder earlier = one.toBuilder().role(role);
            if (bodies > MAX_BODIES / 2) {
                bodies -= (long) one.requestBody().text().length()
                        + one.responseBody().text().length();
                earlier.requestBody(one.requestBody().withoutText())
                        .responseBody(one.responseBody().withoutText());
            }
            ofEarlierTries.add(earlier.build());
        }
    }

    Result withEarlierTries(Result last) {
        if (ofEarlierTries.isEmpty()) {
            return last;
        }
        ofEarlierTries.addAll(last.exchanges());
        return last.toBuilder().exchanges(ofEarlierTries).build();
    }

    /** Tells a listener that wants detail of every exchange of a send that is over. */
    static void tell(ActiveSend send) {
        SuiteRun suite = send.turn.suite();
        if (suite.listener().wantsDetail() && suite.run().disclosure().keepsExchangesOf(false)) {
            new Explanation(send.turn)
                    .describe(send, size -> true)
                    .forEach(one -> suite.listener().exchanged(send.turn.node(), one));
        }
    }

    private boolean hasRoom(long size, boolean failure) {
        boolean fits = bodies + size <= MAX_BODIES && disclosure.admits(size, failure);
        bodies += fits ? size : 0;
        return fits;
    }

    /** From the last hop back, which is the one that matters most. */
    private List<Exchange> describe(ActiveSend send, LongPredicate room) {
        Mask mask = disclosure
                .mask(turn.state()::mask)
                .with(turn.state().credentials.inExchanges());
        List<Recording> hops = send.transcript().hops;
        Exchange[] exchanges = new Exchange[hops.size()];
        for (int i = hops.size() - 1; i >= 0; i--) {
            exchanges[i] = hops.get(i).describe(mask, room, turn.suite().host().clock());
        }
        return List.of(exchanges);
    }

    private Result explain(Result result, List<Cause> causes, List<Exchange> exchanges) {
        if (!disclosure.masks(result)) {
            return result;
        }
        result.console().forEach(line -> disclosure.learn(line.message()));
        Mask mask = disclosure.mask(turn.state()::mask);
        // First, as they may reveal credentials.
        List<Cause> whole = Causes.complete(causes, result.place(), mask, disclosure);
        Result.Builder explained = mask.beside(result).exchanges(exchanges);
        if (!result.passed()) {
            Source source = turn.suite().plan().source();
            explained
                    .causes(whole)
                    .command(CommandLine.of(
                            source.typed(),
                            source.typedOptions(),
                            Settings.REQUEST,
                            turn.request().path(),
                            mask));
        }
        return explained.build();
    }
}
