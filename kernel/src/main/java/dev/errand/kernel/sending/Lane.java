package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.host.Span;
import dev.errand.kernel.host.Threads;
import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptEngine;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptSession;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One worker in one suite: its script session, and the state that adapters keep for it. Java cannot stop a thread, so
 * where plugins are loaded the lane does its work on a second one, which it can leave behind.
 */
public final class Lane implements AutoCloseable {
    /** How long work may go on once it was interrupted. */
    static final Duration PATIENCE = Duration.ofMillis(700);

    /** The work is stuck in a plugin, and the lane goes on without it. */
    @SuppressWarnings("serial")
    static final class LeftBehind extends Failure {
        LeftBehind(String message) {
            super(message);
        }
    }

    private final SuiteRun suite;
    private volatile Span lifetime;
    private volatile @Nullable ScriptSession scripts;
    private volatile @Nullable CompletableFuture<?> awaited;
    private volatile @Nullable Thread standInThread;
    private @Nullable ExecutorService standIn;
    private boolean hasSent;

    public Lane(SuiteRun suite) {
        this.suite = suite;
        this.lifetime = new Span(suite.host()::warn);
    }

    public SuiteRun suite() {
        return suite;
    }

    Span lifetime() {
        return lifetime;
    }

    <T> T perform(Supplier<T> work) {
        if (!suite.host().hasPlugins()) {
            return work.get();
        }
        CompletableFuture<T> outcome = new CompletableFuture<>();
        awaited = outcome;
        Future<?> task = standIn().submit(() -> {
            try {
                outcome.complete(work.get());
            } catch (Throwable fault) {
                outcome.completeExceptionally(fault);
            }
        });
        try {
            return await(outcome, task);
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof LeftBehind) {
                startAfresh();
            }
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(failed.getCause());
        }
    }

    private static <T> T await(CompletableFuture<T> outcome, Future<?> task) throws ExecutionException {
        try {
            return outcome.get();
        } catch (InterruptedException cancelled) {
            task.cancel(true);
            try {
                return outcome.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException | TimeoutException stuck) {
                throw new ExecutionException(new LeftBehind("A plugin could not be stopped"));
            }
        }
    }

    private ExecutorService standIn() {
        if (standIn == null) {
            String name = Thread.currentThread().getName() + "-plugins";
            standIn = Executors.newSingleThreadExecutor(work -> standInThread = Threads.create(name, work));
        }
        return standIn;
    }

    /** What the stuck thread holds is closed by it, should it ever come back. */
    private void startAfresh() {
        ExecutorService stuck = standIn();
        stuck.execute(lifetime::close);
        stuck.shutdown();
        standIn = null;
        scripts = null;
        lifetime = new Span(suite.host()::warn);
    }

    /** From the timekeeper: the work is past its limit, and ignores interrupts. */
    void giveUp(String why) {
        CompletableFuture<?> outcome = awaited;
        if (outcome == null) {
            suite.run().abandon().accept("Stopped: " + why);
        } else {
            outcome.completeExceptionally(new LeftBehind(why));
        }
    }

    ScriptOutcome run(ScriptCall call) {
        try {
            return session().run(call);
        } catch (Throwable fault) {
            Failure failure = suite.host().blame(ScriptEngine.class, Host.DEFAULT, fault);
            return new ScriptOutcome(ScriptOutcome.Status.THREW, failure.getMessage(), 0, 0);
        }
    }

    /** The lane's session, opened on first use. */
    ScriptSession session() {
        ScriptSession open = scripts;
        if (open == null) {
            open = suite.host().get(ScriptEngine.class).open(suite.dialect());
            lifetime.onEnd(open);
            scripts = open;
        }
        return open;
    }

    public void forgetScriptGlobals() {
        ScriptSession open = scripts;
        if (open != null) {
            perform(() -> {
                open.reset();
                return this;
            });
        }
    }

    /** Waits out the delay, which separates requests and so does not come before the first. */
    void delay() {
        if (hasSent) {
            pause(suite.rules().delayMs());
        }
        hasSent = true;
    }

    static void pause(long ms) {
        try {
            if (ms > 0) {
                Thread.sleep(ms);
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        perform(() -> {
            lifetime.close();
            return this;
        });
        if (standIn != null) {
            standIn.shutdown();
            Threads.await(requireNonNull(standInThread));
        }
    }
}
