package dev.errand.testkit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;

/** Work in a thread group of its own, so that a hang fails the test and the threads that it started can be told. */
final class Background<T> {
    /** Far more than anything that works needs, even on a busy machine. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Duration WIND_DOWN = Duration.ofSeconds(5);

    private final ThreadGroup group = new ThreadGroup("test-kit");
    private final FutureTask<T> task;
    private final Thread thread;

    Background(Callable<T> work) {
        task = new FutureTask<>(work);
        thread = new Thread(group, task, "test-kit-main");
        thread.setDaemon(true);
        thread.start();
    }

    void interrupt() {
        thread.interrupt();
    }

    T result() throws InterruptedException {
        try {
            return task.get(PATIENCE.toMillis(), MILLISECONDS);
        } catch (ExecutionException e) {
            throw new AssertionError(e.getCause());
        } catch (TimeoutException e) {
            thread.interrupt();
            throw new AssertionError("Still blocked after " + PATIENCE.toSeconds() + " s", e);
        }
    }

    /** The names of the threads that the work started, and that do not end soon. */
    List<String> survivors() throws InterruptedException {
        Thread[] threads = new Thread[group.activeCount() + 16];
        List<Thread> started = Arrays.asList(threads).subList(0, group.enumerate(threads));
        long end = System.nanoTime() + WIND_DOWN.toNanos();
        for (Thread other : started) {
            other.join(Math.max(1, Duration.ofNanos(end - System.nanoTime()).toMillis()));
        }
        return started.stream().filter(Thread::isAlive).map(Thread::getName).toList();
    }
}
