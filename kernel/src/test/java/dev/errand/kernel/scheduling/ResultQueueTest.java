package dev.errand.kernel.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Result;
import dev.errand.transport.Deadline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultQueueTest {
    private final ResultQueue queue = new ResultQueue();
    private final ResultQueue.Slot first = queue.open();
    private final ResultQueue.Slot second = queue.open();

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
            second.close();
            queue.finish();
        });
        ahead.start();
        while (ahead.isAlive() && ahead.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
        assertThat(ahead.isAlive()).isTrue();
        first.add(result("first"), 0);
        first.close();
        assertThat(drain()).containsExactly("first", "heavy", "later");
    }

    @Test
    void dropsWhatFollowsAnEndingButTheTearDown() throws InterruptedException {
        ResultQueue.Slot laterTearDown = queue.openTearDownOf(second);
        ResultQueue.Slot tearDown = queue.openTearDownOf(first);
        second.add(result("dropped"), 0);
        first.add(result("failed"), 0);
        first.end(new EarlyEnd(true, null), true);
        first.close();
        assertThat(second.cancellation.isCancelled()).isTrue();
        assertThat(queue.takesWork()).isFalse();
        laterTearDown.add(result("dropped too"), 0);
        tearDown.add(result("tear-down"), 0);
        queue.finish();
        assertThat(drain()).containsExactly("failed", "tear-down");
        assertThat(queue.endings()).containsExactly(new EarlyEnd(true, null));
    }

    @Test
    void deliversAllThatFinishedAfterAStop() throws InterruptedException {
        second.add(result("finished"), 0);
        queue.stop(Deadline.after(ResultQueue.GRACE));
        assertThat(first.cancellation.isCancelled()).isTrue();
        assertThat(queue.takesWork()).isFalse();
        queue.finish();
        assertThat(drain()).containsExactly("finished");
    }

    @Test
    void aStoppedRunGivesUpOnALaneThatHoldsOnOnceItsGraceHasPassed() throws InterruptedException {
        second.add(result("behind"), 0);
        queue.stop(Deadline.after(ResultQueue.GRACE));
        assertThat(queue.poll()).isNull();
        queue.stop(Deadline.after(ResultQueue.GRACE).postponed(-4_000_000_000L));
        assertThat(queue.poll().result().name()).isEqualTo("behind");
        assertThat(drain()).isEmpty();
    }

    @Test
    void hasNoWorkForALaneThatOutlivesTheRun() {
        queue.abandon("Stopped: no more threads");
        assertThat(queue.takesWork()).isFalse();
    }
}
