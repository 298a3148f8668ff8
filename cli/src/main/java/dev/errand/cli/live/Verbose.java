package dev.errand.cli.live;

import dev.errand.cli.process.Terminal;
import dev.errand.model.Header;
import dev.errand.plan.FailedExchange;
import dev.errand.plan.PlanNode;
import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.PlainText;
import dev.errand.report.Result;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes what {@code --verbose} shows. Each event is one write, so that lanes do not mix their lines. */
final class Verbose {
    /** Headers that carry credentials even when no auth scheme added them. */
    private static final Pattern CREDENTIAL =
            Pattern.compile("(?i).*(authorization|cookie|api[-_]?key|token|secret|password|session).*");

    private final Terminal terminal;
    private final boolean color;

    Verbose(Terminal terminal, boolean color) {
        this.terminal = terminal;
        this.color = color;
    }

    void console(PlanNode request, ConsoleLine line) {
        StringBuilder out = new StringBuilder();
        String prefix = "[" + request.name() + "] " + line.level() + ": ";
        for (String part : line.message().split("\n", -1)) {
            append(out, "", prefix + part);
        }
        terminal.note(out.toString());
    }

    void attempted(PlanNode request, int number, Attempt attempt) {
        StringBuilder out = new StringBuilder();
        append(
                out,
                "",
                "[" + request.name() + "] send " + number + ": "
                        + (attempt.status() == null
                                ? "no response"
                                : attempt.status().toString())
                        + " in " + Math.round(attempt.durationMs()) + " ms"
                        + (attempt.note().isEmpty() ? "" : ", " + attempt.note()));
        terminal.note(out.toString());
    }

    void failed(FailedExchange exchange) {
        Result result = exchange.result();
        StringBuilder out = new StringBuilder();
        String retry = result.retries() == 0 ? "" : ", retry " + result.retries();
        append(
                out,
                "1",
                "[" + result.name() + "] failed (" + result.path() + ", iteration " + (result.iteration() + 1) + retry
                        + ")");
        if (result.error() != null) {
            append(out, "31", "  " + result.error());
        }
        side(out, "  > ", exchange.request());
        side(out, "  < ", exchange.response());
        for (FailedExchange.Comparison comparison : exchange.comparisons()) {
            append(out, "", "  " + comparison.test() + " (- expected, + actual)");
            for (String line : Diff.of(comparison.expected(), comparison.actual())) {
                append(out, line.startsWith("-") ? "32" : line.startsWith("+") ? "31" : "", "    " + line);
            }
        }
        terminal.note(out.toString());
    }

    private void side(StringBuilder out, String mark, FailedExchange.@Nullable Side side) {
        if (side == null) {
            return;
        }
        append(out, "", mark + side.line());
        for (Header header : side.headers().all()) {
            String value = CREDENTIAL.matcher(header.name()).matches() ? "***" : header.value();
            append(out, "2", mark + header.name() + ": " + value);
        }
        if (side.body().indexOf('\0') >= 0) {
            append(out, "2", mark + "(" + side.size() + " bytes that are not text)");
        } else if (!side.body().isEmpty()) {
            append(out, "", mark.stripTrailing());
            side.body().lines().forEach(line -> append(out, "", mark + line));
        }
    }

    private void append(StringBuilder out, String style, String line) {
        String safe = PlainText.escape(line);
        out.append(color && !style.isEmpty() ? "\u001b[" + style + "m" + safe + "\u001b[0m" : safe)
                .append('\n');
    }
}
