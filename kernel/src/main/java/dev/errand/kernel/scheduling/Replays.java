package dev.errand.kernel.scheduling;

import dev.errand.kernel.discovery.Unit;
import dev.errand.kernel.sending.UnitState;
import dev.errand.plan.PlanNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What each request started from the last time, so that it can be sent again without those before it. Thread-safe. */
public final class Replays {
    record Start(UnitState state, int iteration, Frame frame) {}

    private final Map<String, Start> starts = new ConcurrentHashMap<>();
    private volatile boolean replaying;

    /** From now on, each unit is one request that has a start. */
    public void replay() {
        replaying = true;
    }

    public boolean has(PlanNode request) {
        return starts.containsKey(request.id());
    }

    void remember(PlanNode request, UnitState state, int iteration, Frame frame) {
        if (!replaying) {
            starts.put(request.id(), new Start(state.fork(), iteration, frame));
        }
    }

    /** Null unless it is replaying. */
    @Nullable
    Start of(Unit unit) {
        return replaying ? starts.get(unit.group().nodes().get(0).id()) : null;
    }
}
