package dev.errand.kernel.scheduling;

import dev.errand.kernel.discovery.ChosenScenario;
import dev.errand.kernel.files.Places;
import dev.errand.kernel.host.Faults;
import dev.errand.kernel.host.Threads;
import dev.errand.kernel.sending.Lane;
import dev.errand.kernel.sending.NextRequest;
import dev.errand.kernel.sending.Stopwatch;
import dev.errand.kernel.sending.Turn;
import dev.errand.kernel.sending.UnitState;
import dev.errand.kernel.variables.ScopedVariables;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Position;
import dev.errand.model.Request;
import dev.errand.model.Scope;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.plan.Course;
import dev.errand.plan.PlanNode;
import dev.errand.plugin.Cancellation;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.transport.ResponseStep;
import dev.errand.transport.Send;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One iteration of a scenario, or one branch of it. */
final class ScenarioCourse implements Course {
    /** What all branches of the iteration share. {@code before} is the variables as the run's set-up left them. */
    private record Iteration(
            ChosenScenario scenario,
            int number,
            ScopedVariables before,
            ResultQueue.Slot slot,
            UnaryOperator<Result.Builder> shardMarks) {}

    private final Iteration iteration;
    private final Lane lane;
    private final UnitState state;
    private final Cancellation cancellation;
    private Stopwatch sinceReport = Stopwatch.start();

    private ScenarioCourse(Iteration iteration, Lane lane, UnitState state, Cancellation cancellation) {
        this.iteration = iteration;
        this.lane = lane;
        this.state = state;
        this.cancellation = cancellation;
    }

    static void run(
            ChosenScenario scenario,
            int number,
            Lane lane,
            UnitState state,
            ResultQueue.Slot slot,
            UnaryOperator<Result.Builder> shardMarks) {
        state.iterations = scenario.iterations();
        state.variables.startScenario(scenario.id());
        Iteration iteration = new Iteration(scenario, number, state.variables.fork(), slot, shardMarks);
        state.variables.useRow(scenario.row(number));
        scenario.scenario().run(new ScenarioCourse(iteration, lane, state, slot.cancellation));
    }

    @Override
    public int iteration() {
        return iteration.number();
    }

    @Override
    public Variables variables() {
        return state.variables;
    }

    @Override
    public Result send(Step.Builder step, String name, Request request, Map<String, Value> inputs, ResponseStep more) {
        Map<String, Value> given = new LinkedHashMap<>(inputs);
        given.keySet().removeAll(state.variables.all(Scope.OVERRIDE).keySet());
        Turn turn = turn(step, name, request, more);
        return finish(
                turn,
                step,
                state.variables.during(request, given, () -> turn.take(target -> NextRequest.Answer.IGNORED)));
    }

    @Override
    public Result act(Step.Builder step, String name, Position place, Consumer<Send> work) {
        Turn turn = turn(step, nothingToSend(name, place));
        return finish(turn, step, turn.act(null, work));
    }

    @Override
    public Result script(Step.Builder step, String name, Script script) {
        Turn turn = turn(step, nothingToSend(name, script.locate(1, 1)));
        return finish(turn, step, turn.act(script, send -> {}));
    }

    @Override
    public Result skip(Step.Builder step, String name, Position place, String reason) {
        Turn turn = turn(step, nothingToSend(name, place));
        return finish(turn, step, turn.skip(reason).toBuilder().method("").build());
    }

    private Request nothingToSend(String name, Position place) {
        List<Level> root = lane.suite().plan().suite().requests().stream()
                .limit(1)
                .flatMap(any -> any.parents().stream().limit(1))
                .map(level ->
                        Level.builder(level.path(), level.name(), level.owner()).build())
                .toList();
        return Request.builder(name, name)
                .kind("step")
                .parents(root)
                .place(place)
                .build();
    }

    private Turn turn(Step.Builder step, Request request) {
        return turn(step, request.name(), request, null);
    }

    private Turn turn(Step.Builder step, String name, Request request, @Nullable ResponseStep more) {
        ChosenScenario scenario = iteration.scenario();
        String id = step.scenario(scenario.id())
                .scenarioName(scenario.scenario().name())
                .build()
                .id();
        PlanNode node = PlanNode.builder(PlanNode.Type.STEP, id, name)
                .path(lane.suite().plan().node().path() + request.path())
                .parent(scenario.node().id())
                .place(Places.from(lane.suite().host().workingDirectory(), request.place()))
                .build();
        return new Turn(node, request, iteration.number(), state, lane, cancellation, null, more);
    }

    private Result finish(Turn turn, Step.Builder step, Result taken) {
        return turn.asStep(iteration.shardMarks().apply(taken.toBuilder()).build(), step.build());
    }

    @Override
    public void report(Result result) {
        lane.suite().listener().finished(result);
        iteration.slot().add(result, sinceReport.elapsedMs());
        sinceReport = Stopwatch.start();
    }

    @Override
    public void pause(Duration time) {
        CountDownLatch cancelled = new CountDownLatch(1);
        try (Cancellation.Watch unused = cancellation.onCancel(cancelled::countDown)) {
            if (cancelled.await(time.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new CancellationException();
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    @Override
    public void apart(Consumer<Course> work) {
        UnitState own = state.branch(iteration.before());
        try {
            work.accept(new ScenarioCourse(iteration, lane, own, cancellation));
        } finally {
            state.variables.learnSecretsOf(own.variables);
        }
    }

    @Override
    public void together(List<Consumer<Course>> branches) {
        List<UnitState> states = new ArrayList<>();
        List<CompletableFuture<@Nullable Throwable>> ends = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        for (Consumer<Course> branch : branches) {
            UnitState own = state.branch(state.variables);
            CompletableFuture<@Nullable Throwable> end = new CompletableFuture<>();
            states.add(own);
            ends.add(end);
            threads.add(Threads.create(
                    Thread.currentThread().getName() + "-" + states.size(), () -> end.complete(take(branch, own))));
        }
        threads.forEach(Thread::start);
        List<Throwable> faults = ends.stream()
                .map(CompletableFuture::join)
                .filter(Objects::nonNull)
                .toList();
        threads.forEach(Threads::await);
        for (UnitState own : states) {
            state.variables.learnSecretsOf(own.variables);
            state.variables.apply(own.variables.changes());
        }
        for (Throwable fault : faults) {
            if (!(fault instanceof CancellationException)) {
                throw new Failure(Faults.describe(fault), fault);
            }
        }
        if (!faults.isEmpty()) {
            throw new CancellationException();
        }
    }

    private @Nullable Throwable take(Consumer<Course> branch, UnitState own) {
        try (Lane another = new Lane(lane.suite())) {
            branch.accept(new ScenarioCourse(iteration, another, own, cancellation));
            return null;
        } catch (Throwable fault) {
            return fault;
        }
    }

    @Override
    public void cleanUp(Consumer<Course> work) {
        try {
            work.accept(
                    new ScenarioCourse(iteration, lane, state, iteration.slot().cleaningUp()));
        } catch (CancellationException stopped) {
            lane.suite()
                    .host()
                    .warn("the run was stopped, so the last steps of '"
                            + iteration.scenario().scenario().name() + "' did not all run");
            throw stopped;
        }
    }

    @Override
    public void bail() {
        iteration.slot().end(new EarlyEnd(true, null), false);
    }

    @Override
    public void stop(String error) {
        iteration.slot().end(new EarlyEnd(false, error), true);
    }
}
