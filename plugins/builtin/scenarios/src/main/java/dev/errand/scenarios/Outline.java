package dev.errand.scenarios;

import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.PlanNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A scenario's steps as they are written, with those of the scenarios that it calls. */
final class Outline {
    private final Deque<ScenarioFile> calling = new ArrayDeque<>();
    private int nodes;

    List<PlanNode> of(ScenarioFile scenario) {
        return of(scenario, "");
    }

    private List<PlanNode> of(ScenarioFile scenario, String prefix) {
        calling.push(scenario);
        List<PlanNode> steps = of(scenario.instructions(), prefix);
        calling.pop();
        return steps;
    }

    private List<PlanNode> of(List<Instruction> steps, String prefix) {
        List<PlanNode> all = new ArrayList<>();
        for (Instruction step : steps) {
            nodes++;
            Request request = step.enabled() && step.action() instanceof SendRequest send ? send.request() : null;
            all.add(PlanNode.builder(
                            request == null ? PlanNode.Type.STEP : PlanNode.Type.REQUEST,
                            prefix + step.path(),
                            step.title())
                    .place(step.place())
                    .enabled(step.enabled())
                    .request(request)
                    .children(step.enabled() ? inside(step, prefix) : List.of())
                    .build());
        }
        return all;
    }

    private List<PlanNode> inside(Instruction step, String prefix) {
        if (!(step.action() instanceof CallScenario call)) {
            return of(step.action().inner(), prefix);
        }
        try {
            ScenarioFile called = call.library().called(call.reference());
            boolean endless = calling.contains(called) || calling.size() > Limits.MAX_CALLS || nodes > Limits.MAX_STEPS;
            return endless ? List.of() : of(called, prefix + step.path() + ">");
        } catch (Failure toldByTheStep) {
            return List.of();
        }
    }

    /** Calls of what cannot be run, and those that lead back to the scenario with no condition on the way. */
    static List<Problem> faultyCalls(ScenarioFile scenario) {
        List<Problem> problems = new ArrayList<>();
        Deque<Instruction> steps = new ArrayDeque<>(scenario.instructions());
        for (Instruction step = steps.poll(); step != null; step = steps.poll()) {
            if (step.enabled()) {
                steps.addAll(step.action().inner());
                try {
                    if (step.action() instanceof CallScenario call) {
                        call.library().called(call.reference());
                    }
                } catch (Failure failure) {
                    problems.add(failure.problem());
                }
            }
        }
        for (CallScenario call : certainCalls(scenario)) {
            if (leadsTo(scenario, call, new HashSet<>())) {
                problems.add(new Problem(
                        call.reference().position(),
                        "the scenario calls itself, with nothing to end that",
                        "put the call inside an 'if'"));
            }
        }
        return problems;
    }

    private static List<CallScenario> certainCalls(ScenarioFile scenario) {
        List<CallScenario> calls = new ArrayList<>();
        for (Instruction step : scenario.instructions()) {
            if (step.action() instanceof Branching) {
                break;
            }
            if (step.enabled() && step.action() instanceof CallScenario call) {
                calls.add(call);
            }
        }
        return calls;
    }

    private static boolean leadsTo(ScenarioFile start, CallScenario call, Set<ScenarioFile> seen) {
        try {
            ScenarioFile called = call.library().called(call.reference());
            return called.equals(start)
                    || (seen.add(called) && certainCalls(called).stream().anyMatch(next -> leadsTo(start, next, seen)));
        } catch (Failure reportedAlready) {
            return false;
        }
    }
}
