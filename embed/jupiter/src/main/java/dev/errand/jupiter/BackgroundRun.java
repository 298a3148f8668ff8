package dev.errand.jupiter;

import dev.errand.jupiter.link.Runner;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/** A run on threads of its own. It starts when its first node is asked for, and its stream ends after its threads. */
final class BackgroundRun {
    /** For threads that are on their way out. One of Netty's idles for a second; a plugin's may never end. */
    private static final Duration TO_WIND_DOWN = Duration.ofSeconds(3);

    private final Runner.Order order;
    private final CarriedErrand errand = CarriedErrand.get();
    private final Runner runner = errand.newRunner();
    private final LiveTree tree = new LiveTree(this::start);
    private final ThreadGroup threads = new ThreadGroup("errand");
    private final Thread main = new Thread(threads, this::run, "errand-run");
    private boolean started;

    BackgroundRun(Runner.Order order) {
        this.order = order;
        main.setDaemon(true);
        main.setContextClassLoader(errand);
    }

    Stream<DynamicNode> nodes() {
        return tree.nodes().onClose(this::close);
    }

    private synchronized void start() {
        if (!started) {
            started = true;
            main.start();
        }
    }

    private void run() {
        Throwable crash = null;
        try {
            runner.run(order, errand.home(), tree::add);
            awaitOtherThreads();
        } catch (Throwable fault) {
            crash = fault;
        }
        tree.end(crash);
    }

    private void awaitOtherThreads() throws InterruptedException {
        Thread[] all = new Thread[2 * threads.activeCount() + 16];
        long end = System.nanoTime() + TO_WIND_DOWN.toNanos();
        for (Thread thread : Arrays.copyOf(all, threads.enumerate(all))) {
            if (thread.getName().equals("errand-prepare")) {
                // Starting the script engine cannot be cut short, and always ends.
                thread.join();
            } else if (!thread.equals(main)) {
                TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
            }
        }
    }

    /** Waits even on a thread that was interrupted, as JUnit's time limit does that. */
    private void close() {
        runner.stop();
        boolean interrupted = false;
        while (main.isAlive()) {
            try {
                main.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
