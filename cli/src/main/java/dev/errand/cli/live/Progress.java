package dev.errand.cli.live;

import dev.errand.cli.process.Terminal;
import dev.errand.plan.PlanNode;
import dev.errand.report.PlainText;
import dev.errand.report.Result;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The one live line on a terminal: how far the run is, and what it waits for. */
final class Progress implements AutoCloseable {
    private static final long REDRAW_MS = 100;

    private record Awaited(String id, String what, long sinceNanos) {}

    private final Terminal terminal;
    private final long total;
    private final long startNanos = System.nanoTime();
    private final AtomicLong done = new AtomicLong();
    private final AtomicLong failed = new AtomicLong();
    private final Map<Thread, Awaited> awaited = new ConcurrentHashMap<>();
    private boolean closed;

    Progress(Terminal terminal, long total) {
        this.terminal = terminal;
        this.total = total;
        Thread ticker = new Thread(this::tick, "errand-progress");
        ticker.setDaemon(true);
        ticker.start();
    }

    void sending(PlanNode request, int attempt) {
        String what = PlainText.escape(request.name()) + (attempt > 1 ? ", send " + attempt : "");
        awaited.compute(
                Thread.currentThread(),
                (lane, before) ->
                        new Awaited(request.id(), what, before == null ? System.nanoTime() : before.sinceNanos()));
    }

    void finished(Result result) {
        // With plugins, a lane sends on another thread than the one that tells of the result.
        if (awaited.remove(Thread.currentThread()) == null) {
            awaited.entrySet().stream()
                    .filter(lane -> lane.getValue().id().equals(result.id()))
                    .findFirst()
                    .ifPresent(lane -> awaited.remove(lane.getKey()));
        }
        done.incrementAndGet();
        if (!result.passed()) {
            failed.incrementAndGet();
        }
    }

    private synchronized void tick() {
        try {
            while (!closed) {
                terminal.progress(line(System.nanoTime()));
                wait(REDRAW_MS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private String line(long now) {
        long count = done.get();
        StringBuilder line = new StringBuilder(count + "/" + Math.max(total, count) + " done, " + failed + " failed");
        if (count > 0 && count < total) {
            line.append(", about " + time((now - startNanos) / count * (total - count)) + " left");
        }
        List<Awaited> all = List.copyOf(awaited.values());
        all.stream().min(Comparator.comparingLong(Awaited::sinceNanos)).ifPresent(longest -> {
            line.append(" · waiting for " + longest.what() + " (" + time(now - longest.sinceNanos()) + ")");
            line.append(all.size() > 1 ? " and " + (all.size() - 1) + " more" : "");
        });
        return line.toString();
    }

    private static String time(long nanos) {
        long seconds = Math.round(nanos / 1e9);
        return seconds < 120 ? seconds + " s" : seconds / 60 + " min";
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
        terminal.eraseProgress();
    }
}
