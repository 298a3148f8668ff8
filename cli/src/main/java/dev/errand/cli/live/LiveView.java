package dev.errand.cli.live;

import static java.util.Objects.requireNonNull;

import dev.errand.cli.process.Terminal;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.Settings;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Host;
import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import org.jspecify.annotations.Nullable;

/** Passes a run's live events to the progress line and to {@code --verbose}, where those are on. */
public final class LiveView implements RunListener, AutoCloseable {
    private final Terminal terminal;
    private final boolean wantsProgress;
    private final @Nullable Verbose verbose;
    private volatile @Nullable Progress progress;

    public LiveView(Host host, Terminal terminal) {
        this.terminal = terminal;
        this.wantsProgress =
                terminal.stderrIsTerminal() && !"dumb".equals(host.environment().get("TERM"));
        this.verbose = host.options().has(Settings.VERBOSE)
                ? new Verbose(
                        terminal,
                        host.colors(terminal.stderrIsTerminal()),
                        host.options().get(Settings.EXCHANGES) == Settings.Exchanges.ALL)
                : null;
    }

    @Override
    public void started(TestPlan plan) {
        if (wantsProgress) {
            progress = new Progress(terminal, plan.expectedResults());
        }
    }

    @Override
    public boolean wantsDetail() {
        return verbose != null;
    }

    @Override
    public void sending(PlanNode request, int attempt) {
        Progress line = progress;
        if (line != null) {
            line.sending(request, attempt);
        }
    }

    @Override
    public void finished(Result result) {
        Progress line = progress;
        if (line != null) {
            line.finished(result);
        }
    }

    @Override
    public void console(PlanNode request, ConsoleLine line) {
        requireNonNull(verbose).console(request, line);
    }

    @Override
    public void attempted(PlanNode request, int number, Attempt attempt) {
        if (verbose != null) {
            verbose.attempted(request, number, attempt);
        }
    }

    @Override
    public void failed(Result result) {
        requireNonNull(verbose).failed(result);
    }

    @Override
    public void exchanged(PlanNode node, Exchange exchange) {
        requireNonNull(verbose).exchanged(node, exchange);
    }

    @Override
    public void ended(Summary summary) {
        close();
    }

    @Override
    public void close() {
        Progress line = progress;
        if (line != null) {
            line.close();
        }
    }
}
