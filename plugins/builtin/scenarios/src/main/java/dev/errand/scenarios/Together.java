package dev.errand.scenarios;

import dev.errand.model.Failure;
import dev.errand.plan.Course;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The step {@code parallel}. */
record Together(List<Instruction> inner) implements Instruction.Action {
    @Override
    public String describe() {
        return "At the same time";
    }

    @Override
    public Flow take(Instruction step, Frame frame) {
        AtomicInteger atOnce = frame.call().limits().atOnce;
        int more = Math.max(0, inner.size() - 1);
        boolean fits = atOnce.addAndGet(more) <= Limits.MAX_AT_ONCE;
        try {
            Flow own = frame.act(step, (send, mark) -> {
                if (!fits) {
                    throw new Failure("At most " + Limits.MAX_AT_ONCE + " steps can run at the same time");
                }
                mark.note(inner.size() + (inner.size() == 1 ? " step" : " steps"));
            });
            return own == Flow.NEXT ? takeBranches(frame.inside()) : own;
        } finally {
            atOnce.addAndGet(-more);
        }
    }

    private Flow takeBranches(Frame frame) {
        Queue<Flow> flows = new ConcurrentLinkedQueue<>(List.of(Flow.NEXT));
        List<List<Result>> results = new ArrayList<>();
        List<Consumer<Course>> branches = new ArrayList<>();
        for (Instruction step : inner) {
            List<Result> own = new ArrayList<>();
            results.add(own);
            branches.add(course -> flows.add(frame.on(course, own::add).take(step)));
        }
        try {
            frame.course().together(branches);
        } finally {
            results.forEach(own -> own.forEach(frame.results()));
        }
        return Collections.max(flows);
    }
}
