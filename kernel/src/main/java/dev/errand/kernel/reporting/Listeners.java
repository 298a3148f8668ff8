package dev.errand.kernel.reporting;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.model.Failure;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.TestPlan;
import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The launcher's own listener and those of the adapters, as one. One that throws is dropped, and the others go on. */
public final class Listeners implements RunListener {
    private record Named(String name, RunListener listener, boolean wantsDetail) {}

    private final AdapterHost host;
    private final List<Named> all = new CopyOnWriteArrayList<>();
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private final boolean wantsDetail;

    /** A listener that cannot be made is a {@link Failure}. */
    public Listeners(AdapterHost host, RunListener own) {
        this.host = host;
        all.add(new Named("launcher", own, own.wantsDetail()));
        for (String name : host.names(RunListener.class)) {
            all.add(host.call(RunListener.class, name, it -> new Named(name, it, it.wantsDetail())));
        }
        wantsDetail = all.stream().anyMatch(Named::wantsDetail);
    }

    List<String> faults() {
        return faults;
    }

    @Override
    public boolean wantsDetail() {
        return wantsDetail;
    }

    @Override
    public void started(TestPlan plan) {
        tell(false, it -> it.started(plan));
    }

    @Override
    public void sending(PlanNode node, int attempt) {
        tell(false, it -> it.sending(node, attempt));
    }

    @Override
    public void console(PlanNode node, ConsoleLine line) {
        tell(true, it -> it.console(node, line));
    }

    @Override
    public void attempted(PlanNode node, int number, Attempt attempt) {
        tell(false, it -> it.attempted(node, number, attempt));
    }

    @Override
    public void failed(Result result) {
        tell(true, it -> it.failed(result));
    }

    @Override
    public void exchanged(PlanNode node, Exchange exchange) {
        tell(true, it -> it.exchanged(node, exchange));
    }

    @Override
    public void finished(Result result) {
        tell(false, it -> it.finished(result));
    }

    @Override
    public void result(Result result) {
        tell(false, it -> it.result(result));
    }

    @Override
    public void ended(Summary summary) {
        tell(false, it -> it.ended(summary));
    }

    private void tell(boolean isDetail, Consumer<RunListener> event) {
        for (Named one : all) {
            try {
                if (one.wantsDetail() || !isDetail) {
                    event.accept(one.listener());
                }
            } catch (Throwable fault) {
                drop(one, fault);
            }
        }
    }

    private void drop(Named one, Throwable fault) {
        if (all.remove(one)) {
            faults.add(host.blame(RunListener.class, one.name(), fault).getMessage());
        }
    }
}
