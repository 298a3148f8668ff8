package dev.errand.cli.live;

import dev.errand.cli.process.Terminal;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Host;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import org.jspecify.annotations.Nullable;

/** Passes a run's live events to the progress line, where that is on. */
public final class LiveView implements RunListener, AutoCloseable {
    private final Terminal terminal;
    private final boolean wantsProgress;
    private volatile @Nullable Progress progress;

    public LiveView(Host host, Terminal terminal) {
        this.terminal = terminal;
        this.wantsProgress =
                terminal.stderrIsTerminal() && !"dumb".equals(host.environment().get("TERM"));
    }

    @Override
    public void started(TestPlan plan) {
        if (wantsProgress) {
            progress = new Progress(terminal, plan.expectedResults());
        }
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
