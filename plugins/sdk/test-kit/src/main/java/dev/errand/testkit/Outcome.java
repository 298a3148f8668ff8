package dev.errand.testkit;

import dev.errand.model.Problem;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.transport.Response;
import java.util.List;

/**
 * What a {@link Harness} run left.
 *
 * @param results as reporters get them
 * @param summary as reporters get it
 * @param responses with their bodies, in the order in which they came back
 * @param warnings what errand would print on stderr
 */
public record Outcome(List<Result> results, Summary summary, List<Response> responses, List<Problem> warnings) {}
