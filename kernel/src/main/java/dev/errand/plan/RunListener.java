package dev.errand.plan;

import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Summary;

/**
 * Follows a run, with secrets masked. Provide it under any name, or give it to the launcher. {@link #started},
 * {@link #result} and {@link #ended} are called on the thread that calls the reporters. The others are called on the
 * lanes as things happen, so in no order across lanes. A listener that throws is told no more, and the exit code is 2.
 */
public interface RunListener {
    /** Before the first request. A merge of saved reports has no plan, and does not call it. */
    default void started(TestPlan plan) {}

    /** Whether to be told of console lines, exchanges and failed tries, which cost time to prepare. Asked once. */
    default boolean wantsDetail() {
        return false;
    }

    /** A lane now waits for this request, in this send of its polling. */
    default void sending(PlanNode node, int attempt) {}

    default void console(PlanNode node, ConsoleLine line) {}

    /** One send of a polled request has ended. */
    default void attempted(PlanNode node, int number, Attempt attempt) {}

    /** One hop of a send that has just ended, if all exchanges are kept. */
    default void exchanged(PlanNode node, Exchange exchange) {}

    /** A try of a request has failed. The result has its causes, and the exchanges of that try. */
    default void failed(Result result) {}

    /** A request is over. A run that ends early may leave its result out. */
    default void finished(Result result) {}

    /** A result that counts, in the order of a sequential run. */
    default void result(Result result) {}

    /** The run is over, and its reports are written. */
    default void ended(Summary summary) {}
}
