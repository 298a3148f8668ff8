package dev.errand.kernel.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Phase;
import dev.errand.report.Result;
import dev.errand.transport.Deadline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultQueueTest {
    private final ResultQueue queue = new ResultQueue();
    private final ResultQueue.Slot first = queue.open(Phase.MAIN);
    private final ResultQueue.Slot second = queue.open(Phase.MAIN);

    private static Result result(String name) {
        return Result.builder(0, name, name).build();
    }

    private List<String> drain() throws InterruptedException {
        List<String> names = new ArrayList<>();
        for (ResultQueue.Entry entry = queue.take(); entry != null; entry = queue.take()) {
            names.add(entry.result().name());
        }
        return names;
    }

    @Test
    void holdsBackALaneThatIsTooFarAheadUntilTheReportersCatchUp() throws InterruptedException {
        Result heavy = result("heavy").toBuilder()
                .error("x".repeat((int) ResultQueue.MAX_WAITING_WEIGHT))
                .build();
        Thread ahead = new Thread(() -> {
            second.add(heavy, 0);
            second.add(result("later"), 0);
            second.close(null);
            queue.finish(null);
        });
        ahead.start();
        while (ahead.isAlive() && ahead.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
        assertThat(ahead.isAlive()).isTrue();
        first.add(result("first"), 0);
        first.close(null);
        assertThat(drain()).containsExactly("first", "heavy", "later");
    }

    @Test
    void dropsWhatFollowsAnEndingButTheTearDown() throws InterruptedException {
        second.add(result("dropped"), 0);
        first.add(result("failed"), 0);
        first.close(new Ending(true, null));
        assertThat(second.cancellation.isCancelled()).isTrue();
        assertThat(queue.open(Phase.MAIN)).isNull();
        queue.open(Phase.TEARDOWN).add(result("tear-down"), 0);
        queue.finish(null);
        assertThat(drain()).containsExactly("failed", "tear-down");
        assertThat(queue.endings()).containsExactly(new Ending(true, null));
    }

    @Test
    void deliversAllThatFinishedAfterAStop() throws InterruptedException {
        second.add(result("finished"), 0);
        queue.stop();
        assertThat(first.cancellation.isCancelled()).isTrue();
        assertThat(queue.open(Phase.TEARDOWN)).isNull();
        queue.finish(null);
        assertThat(drain()).containsExactly("finished");
    }

    @Test
    void aStoppedRunGivesUpOnALaneThatHoldsOnOnceItsGraceHasPassed() throws InterruptedException {
        second.add(result("behind"), 0);
        queue.stop();
        assertThat(queue.poll()).isNull();
        queue.stop(Deadline.after(ResultQueue.GRACE).postponed(-4_000_000_000L));
        assertThat(queue.poll().result().name()).isEqualTo("behind");
        assertThat(drain()).isEmpty();
    }

    @Test
    void opensNoSlotForALaneThatOutlivesTheRun() {
        queue.finish(new Ending(false, "Stopped: no more threads"));
        assertThat(queue.open(Phase.MAIN)).isNull();
    }
}
