package dev.errand.reports.text;

import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import dev.errand.plugin.Streams;
import dev.errand.report.Attempt;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Exchange;
import dev.errand.report.PlainText;
import dev.errand.report.Result;
import dev.errand.support.ExchangeText;

/** Writes what {@code --verbose} shows. Each event is one write, so that lanes do not mix their lines. */
final class Verbose implements RunListener {

    private final Streams streams;
    private final boolean on;
    private final boolean color;
    private final boolean showsEveryExchange;

    Verbose(Host host) {
        streams = host.streams();
        on = host.options().has(Settings.VERBOSE);
        color = host.colors(streams.stderrIsTerminal());
        showsEveryExchange = host.options().get(Settings.EXCHANGES) == Settings.Exchanges.ALL;
    }

    @Override
    public boolean wantsDetail() {
        return on;
    }

    @Override
    public void console(PlanNode request, ConsoleLine line) {
        StringBuilder out = new StringBuilder();
        String prefix = "[" + request.name() + "] " + line.level() + ": ";
        for (String part : line.message().split("\n", -1)) {
            append(out, "", prefix + part);
        }
        streams.note(out.toString());
    }

    @Override
    public void attempted(PlanNode request, int number, Attempt attempt) {
        if (!on) {
            return;
        }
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
        streams.note(out.toString());
    }

    @Override
    public void exchanged(PlanNode request, Exchange exchange) {
        StringBuilder out = new StringBuilder();
        append(out, "1", "[" + request.name() + "]");
        exchange(out, exchange);
        streams.note(out.toString());
    }

    @Override
    public void failed(Result result) {
        StringBuilder out = new StringBuilder();
        String retry = result.retries() == 0 ? "" : ", retry " + result.retries();
        append(
                out,
                "1",
                "[" + result.name() + "] failed (" + result.path() + ", iteration " + (result.iteration() + 1) + retry
                        + ")");
        String error = result.masked().error();
        if (error != null) {
            append(out, "31", "  " + error);
        }
        if (!showsEveryExchange) {
            result.exchanges().forEach(exchange -> exchange(out, exchange));
        }
        for (Cause cause : result.causes()) {
            if (!cause.differences().isEmpty()) {
                append(out, "", "  " + cause.title());
                cause.differences().forEach(difference -> append(out, "31", "    " + difference));
            }
        }
        streams.note(out.toString());
    }

    private void exchange(StringBuilder out, Exchange exchange) {
        ExchangeText.of(exchange).forEach(line -> append(out, line.minor() ? "2" : "", "  " + line.text()));
    }

    private void append(StringBuilder out, String style, String line) {
        String safe = PlainText.escape(line);
        out.append(color && !style.isEmpty() ? "\u001b[" + style + "m" + safe + "\u001b[0m" : safe)
                .append('\n');
    }
}
