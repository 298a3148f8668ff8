package dev.errand.kernel.run;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.plan.Plan;
import dev.errand.kernel.results.ResultSink;
import dev.errand.kernel.results.Tally;
import dev.errand.model.Failure;
import dev.errand.model.Variables;
import dev.errand.plugin.Cancellation;
import dev.errand.report.Summary;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Plan}. Lanes do the work, and the calling thread feeds the reporters. */
public final class Run {
    private final Stage stage;
    private final ResultQueue queue = new ResultQueue();
    private final Conductor conductor;
    private final long startedAt;

    /** Prepares the transports that the plan needs; one that cannot be prepared is a {@link Failure}. */
    public Run(AdapterHost host, Plan plan, RunListener listener) {
        Routes routes = new Routes(host, plan.selection().all());
        Rules rules = Rules.of(host.options(), plan.suite().dialect());
        this.startedAt = host.clock().millis();
        this.stage = new Stage(host, plan, rules, routes, listener, Stopwatch.start(), queue::abandon);
        this.conductor = new Conductor(stage, queue);
    }

    /** Runs to the end, or until {@code stop} is cancelled. */
    public Summary execute(ResultSink sink, Cancellation stop) {
        Tally tally = new Tally();
        Strictness strictness = new Strictness(stage.host().warnings().all().size());
        try (Cancellation.Watch unused = stop.onCancel(queue::stop)) {
            Lane.start(1, conductor);
            for (ResultQueue.Entry entry = next(sink); entry != null; entry = next(sink)) {
                tally.add(entry.result(), entry.elapsedMs());
                strictness.observe(entry.result());
                sink.accept(entry.result(), tally.keeps(entry.result()));
            }
        }
        return summarize(tally, strictness);
    }

    /** The variables as the run left them. */
    public Variables variables() {
        return conductor.variables();
    }

    private ResultQueue.@Nullable Entry next(ResultSink sink) {
        ResultQueue.Entry ready = queue.poll();
        if (ready != null) {
            return ready;
        }
        sink.idle();
        try {
            return queue.take();
        } catch (InterruptedException e) {
            queue.stop();
            return next(sink);
        }
    }

    private Summary summarize(Tally tally, Strictness strictness) {
        Plan plan = stage.plan();
        boolean bailed = false;
        Set<String> errors = new LinkedHashSet<>();
        for (Ending ending : queue.endings()) {
            bailed |= ending.bailed();
            if (ending.error() != null) {
                errors.add(ending.error());
            }
        }
        String strict = stage.rules().strict()
                ? strictness.error(stage.host().warnings().upToUnit(conductor.lastReportedUnit()))
                : null;
        if (strict != null) {
            errors.add(strict);
        }
        return tally.summary(plan.selection().name(), stage.rules().retries() > 0)
                .environment(plan.variables().environmentName())
                .startedAt((double) startedAt)
                .durationMs(stage.sinceStart().elapsedMs())
                .iterations(plan.iterations())
                .stopped(queue.wasStopped())
                .bailed(bailed)
                .error(errors.isEmpty() ? null : String.join("; ", errors))
                .shard(plan.shard())
                .build();
    }
}
