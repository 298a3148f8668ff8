package dev.errand.kernel.sending;

import dev.errand.kernel.discovery.SuitePlan;
import dev.errand.kernel.explaining.Disclosure;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.Dialect;
import dev.errand.plan.RunListener;
import java.util.function.Consumer;

/** What all lanes share while they run one suite. */
public record SuiteRun(SuitePlan plan, Rules rules, Routes routes, Shared run) {
    /** What the suites of a run share. {@code abandon} ends it with an error, without waiting for the lanes. */
    public record Shared(
            RunListener listener,
            Stopwatch sinceStart,
            Timekeeper timekeeper,
            Disclosure disclosure,
            Consumer<String> abandon) {}

    public static SuiteRun of(SuitePlan plan, Routes routes, Shared run) {
        return new SuiteRun(
                plan, Rules.of(plan.source().host().options(), plan.suite().dialect()), routes, run);
    }

    public AdapterHost host() {
        return plan.source().host();
    }

    public Dialect dialect() {
        return plan.suite().dialect();
    }

    public RunListener listener() {
        return run.listener();
    }
}
