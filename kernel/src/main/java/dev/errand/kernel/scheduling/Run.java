package dev.errand.kernel.scheduling;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.discovery.Plan;
import dev.errand.kernel.discovery.SuitePlan;
import dev.errand.kernel.explaining.Disclosure;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.results.ResultSink;
import dev.errand.kernel.results.Sections;
import dev.errand.kernel.results.Tally;
import dev.errand.kernel.sending.Routes;
import dev.errand.kernel.sending.Stopwatch;
import dev.errand.kernel.sending.SuiteRun;
import dev.errand.kernel.sending.Timekeeper;
import dev.errand.kernel.sending.UnitState;
import dev.errand.model.Failure;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.plan.Measure;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.Settings;
import dev.errand.plugin.Cancellation;
import dev.errand.report.Summary;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Plan}. Lanes do the work, and the calling thread feeds the reporters. */
public final class Run {
    private final AdapterHost host;
    private final Plan plan;
    private final ResultQueue queue = new ResultQueue();
    private final SuiteRun.Shared shared;
    private final Map<Integer, SuiteRun> suites = new LinkedHashMap<>();
    private final Map<Integer, UnitState> states = new HashMap<>();
    private final long startedAt;

    /** Prepares the transports that the plan needs; one that cannot be prepared is a {@link Failure}. */
    public Run(AdapterHost host, Plan plan, RunListener listener, Disclosure disclosure) {
        this.host = host;
        this.plan = plan;
        Map<Integer, Routes> routes = new HashMap<>();
        plan.suites()
                .forEach(suite -> routes.put(
                        suite.number(),
                        new Routes(suite.source().host(), suite.node().leaves())));
        for (SuitePlan suite : plan.suites()) {
            for (String key : host.names(Measure.class)) {
                suite.source().host().tell(Measure.class, key, measure -> measure.start(suite.suite()));
            }
        }
        startedAt = host.clock().millis();
        shared = new SuiteRun.Shared(listener, Stopwatch.start(), new Timekeeper(), disclosure, queue::abandon);
        for (SuitePlan suite : plan.suites()) {
            SuiteRun run = SuiteRun.of(suite, requireNonNull(routes.get(suite.number())), shared);
            suites.put(suite.number(), run);
            states.put(suite.number(), UnitState.initial(run));
        }
    }

    /** Runs to the end, or until {@code stop} is cancelled; {@code stopAgain} ends the tear-downs' grace. */
    public Summary execute(ResultSink sink, Cancellation stop, Cancellation stopAgain, @Nullable Replays replays) {
        Tally tally = new Tally();
        Scrutiny scrutiny = new Scrutiny(host, plan);
        Scheduler scheduler = new Scheduler(
                plan.units(),
                queue,
                host.options().get(Settings.PARALLEL, 1L),
                source -> new Worker(source, plan, suites, states, host.warnings(), replays));
        Duration grace = host.options().get(Settings.TEARDOWN_GRACE, Duration.ZERO);
        try (Timekeeper timekeeper = shared.timekeeper();
                Cancellation.Watch first = stop.onCancel(() -> stop(grace));
                Cancellation.Watch second = stopAgain.onCancel(() -> stop(Duration.ZERO))) {
            Deadline limit = Deadline.after(host.options().get(Settings.RUN_TIMEOUT, Duration.ZERO));
            timekeeper.at(
                    limit, () -> queue.cancelWork("Stopped: the run took longer than its --run-timeout of " + limit));
            timekeeper.start();
            scheduler.startLane();
            for (ResultQueue.Entry entry = next(sink); entry != null; entry = next(sink)) {
                tally.add(entry.result(), entry.elapsedMs());
                scrutiny.observe(entry.result());
                sink.accept(entry.result(), tally.keeps(entry.result()));
            }
        }
        scheduler.awaitLanes();
        List<AdapterHost> hosts = new ArrayList<>();
        for (SuitePlan suite : plan.suites()) {
            hosts.add(suite.source().host());
        }
        return Sections.ofRun(summarize(tally, scrutiny), host, hosts);
    }

    /** Masks the secrets of every suite, once the run is over. */
    public String mask(String text) {
        String masked = text;
        for (UnitState state : states.values()) {
            masked = state.mask(masked);
        }
        return masked;
    }

    /** What the first suite left in a scope. */
    public Map<String, Value> variables(Scope scope) {
        return plan.suites().isEmpty()
                ? Map.of()
                : requireNonNull(states.get(plan.suites().get(0).number()))
                        .variables
                        .all(scope);
    }

    /** Lets each suite's loader save what it wants of the variables, and says why any could not. */
    public List<String> finishSuites() {
        List<String> errors = new ArrayList<>();
        for (SuitePlan suite : plan.suites()) {
            try {
                suite.source().finish(requireNonNull(states.get(suite.number())).variables);
            } catch (Failure failure) {
                errors.add(failure.getMessage());
            }
        }
        return errors;
    }

    private void stop(Duration grace) {
        if (grace.isZero()) {
            queue.stopTearDowns();
        } else {
            shared.timekeeper().at(Deadline.after(grace), queue::stopTearDowns);
        }
        queue.stop(Deadline.after(grace.plus(ResultQueue.GRACE)));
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
            stop(Duration.ZERO);
            return next(sink);
        }
    }

    private Summary summarize(Tally tally, Scrutiny scrutiny) {
        boolean bailed = false;
        Set<String> errors = new LinkedHashSet<>();
        for (EarlyEnd ending : queue.endings()) {
            bailed |= ending.bailed();
            if (ending.error() != null) {
                errors.add(ending.error());
            }
        }
        boolean endedNormally = queue.endings().isEmpty() && !queue.wasStopped();
        errors.addAll(scrutiny.errors(queue.lastThatCounts()));
        Set<String> environments = new LinkedHashSet<>();
        boolean withRetries = false;
        for (SuiteRun suite : suites.values()) {
            Optional.ofNullable(suite.plan().variables().environmentName()).ifPresent(environments::add);
            for (PlanNode leaf : suite.plan().node().leaves()) {
                withRetries |= suite.rules().retriesOf(requireNonNull(leaf.request())) > 0;
            }
            withRetries |= suite.rules().retries() > 0;
        }
        return tally.summary(plan.root().name(), withRetries)
                .environment(environments.isEmpty() ? null : String.join(" + ", environments))
                .startedAt((double) startedAt)
                .durationMs(shared.sinceStart().elapsedMs())
                .iterations(plan.iterations())
                .stopped(queue.wasStopped())
                .bailed(bailed)
                .error(errors.isEmpty() ? null : String.join("; ", errors))
                .shard(plan.shard())
                .plan(plan.digest())
                .unreached(endedNormally ? scrutiny.unreached() : List.of())
                .unfinished(queue.unfinished())
                .build();
    }
}
