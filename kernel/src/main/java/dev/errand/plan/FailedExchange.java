package dev.errand.plan;

import dev.errand.model.Headers;
import dev.errand.report.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a failed request sent and received, with secrets and the credentials that transports named masked.
 *
 * @param result the outcome
 * @param request null when nothing was sent
 * @param response null when nothing came back
 * @param comparisons the failed deep comparisons
 */
public record FailedExchange(
        Result result, @Nullable Side request, @Nullable Side response, List<Comparison> comparisons) {

    /** A request or a response: its first line, its headers and the start of its body. */
    public record Side(String line, Headers headers, String body, long size) {}

    /** The two values that a test found to differ. */
    public record Comparison(String test, String expected, String actual) {}
}
