package dev.errand.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ThreadCellsTest {
    @Test
    void threadsThatShareAPlaceKeepTheirOwnValues() throws Exception {
        int threads = ThreadCells.PLACES + 20;
        ThreadCells cells = new ThreadCells();
        CyclicBarrier all = new CyclicBarrier(threads);
        Callable<Integer> countWrong = () -> {
            int wrong = 0;
            Object own = null;
            for (int round = 0; round < 5; round++) {
                all.await();
                wrong += cells.get() == own ? 0 : 1;
                own = round == 2 ? null : new Object();
                cells.set(own);
            }
            return wrong;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Future<Integer>> counts = pool.invokeAll(Collections.nCopies(threads, countWrong));
        pool.shutdown();
        for (Future<Integer> count : counts) {
            assertThat(count.get()).isZero();
        }
    }
}
