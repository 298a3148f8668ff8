package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The threads and programs that work beside the lanes. Closing it, when the run ends, leaves none of them. */
final class Background implements AutoCloseable {
    private final Set<Program> programs = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "errand-mcp");
        thread.setDaemon(true);
        return thread;
    });

    Future<?> run(Runnable task) {
        return threads.submit(task);
    }

    void started(Program program) {
        programs.add(program);
    }

    void ended(Program program) {
        programs.remove(program);
    }

    static void pause(Duration time, Deadline deadline) {
        try {
            TimeUnit.NANOSECONDS.sleep(Math.min(time.toNanos(), deadline.remainingNanos()));
        } catch (InterruptedException e) {
            throw stopped(e);
        }
    }

    /** For a lane that was interrupted while it waited. */
    static Failure stopped(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new Failure("The MCP call was stopped", cause);
    }

    @Override
    public void close() {
        programs.forEach(Program::kill);
        threads.shutdownNow();
    }
}
