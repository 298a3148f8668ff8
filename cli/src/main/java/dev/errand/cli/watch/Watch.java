package dev.errand.cli.watch;

import static java.util.Objects.requireNonNull;

import dev.errand.cli.live.LiveView;
import dev.errand.cli.process.Terminal;
import dev.errand.launch.Command;
import dev.errand.launch.Outcome;
import dev.errand.launch.Session;
import dev.errand.launch.Verdict;
import dev.errand.model.Failure;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import dev.errand.report.PlainText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs, and runs again whenever a file is saved or Enter is pressed, until Ctrl+C. */
public final class Watch {
    public static final Setting<Boolean> SETTING = Setting.flag(
            Option.builder("--watch", "Stay, and run again when a file is saved; if only requests were, just those.")
                    .reporting(true)
                    .givesWay(true));

    private static final long LOOK_EVERY_MS = 30;

    /** In a large workspace, looking takes at most a fifth of the time. */
    private static final int IDLE_SHARE = 4;

    /** An editor may save in several steps. */
    private static final long SETTLE_MS = 15;

    private final Command.Context context;
    private final Terminal terminal;
    private final List<Option> accepted;
    private final WatchedFiles files;
    private final Semaphore wakeUps = new Semaphore(0);
    private @Nullable Session session;

    /** {@code accepted} are the options that the command line was read with. */
    public Watch(Command.Context context, Terminal terminal, List<Option> accepted) {
        this.context = context;
        this.terminal = terminal;
        this.accepted = accepted;
        this.files = new WatchedFiles(
                context.request(), accepted, context.session().host().workingDirectory());
    }

    public Verdict run() {
        Thread keys = new Thread(this::awaitEnter, "errand-keys");
        keys.setDaemon(true);
        keys.start();
        try (Cancellation.Watch unused = context.stop().onCancel(wakeUps::release)) {
            for (Set<Path> saved = Set.of(); !context.stop().isCancelled(); saved = awaitChange()) {
                runOnce(saved);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            closeSession();
        }
        return Verdict.INCOMPLETE;
    }

    /** With no files, everything runs. */
    private void runOnce(Set<Path> saved) {
        try {
            Outcome outcome = session == null || saved.isEmpty()
                    ? null
                    : watched(session, (same, live) -> same.replay(saved, live, context.stop()));
            if (outcome == null) {
                closeSession();
                session = context.launcher().open(context.request(), accepted);
                session.remember();
                outcome = watched(session, (fresh, live) -> fresh.execute(live, context.stop(), context.stopAgain()));
            }
            requireNonNull(outcome).errors().forEach(terminal::error);
        } catch (Failure failure) {
            terminal.error(failure.getMessage());
        }
        terminal.flush();
        if (!context.stop().isCancelled()) {
            terminal.note("\nWatching for changes. Enter runs everything, and Ctrl+C ends.\n");
        }
    }

    private @Nullable Outcome watched(Session on, BiFunction<Session, LiveView, @Nullable Outcome> run) {
        try (LiveView live = new LiveView(on.host(), terminal)) {
            return run.apply(on, live);
        } finally {
            files.follow(on);
        }
    }

    private Set<Path> awaitChange() throws InterruptedException {
        Set<Path> saved = new TreeSet<>();
        for (long waitMs = 0; saved.isEmpty(); ) {
            if (wakeUps.tryAcquire(waitMs, TimeUnit.MILLISECONDS)) {
                wakeUps.drainPermits();
                files.changed();
                return Set.of();
            }
            long start = System.nanoTime();
            saved.addAll(files.changed());
            waitMs = Math.max(LOOK_EVERY_MS, IDLE_SHARE * (System.nanoTime() - start) / 1_000_000);
        }
        for (boolean moving = true; moving; ) {
            Thread.sleep(SETTLE_MS);
            moving = saved.addAll(files.changed());
        }
        Path first = context.session()
                .host()
                .workingDirectory()
                .relativize(saved.iterator().next());
        terminal.note("\nChanged: " + PlainText.escape(first.toString())
                + (saved.size() > 1 ? " and " + (saved.size() - 1) + " more" : "") + "\n");
        return saved;
    }

    private void awaitEnter() {
        try {
            for (int key = context.stdin().read();
                    key >= 0;
                    key = context.stdin().read()) {
                if (key == '\n') {
                    wakeUps.release();
                }
            }
        } catch (IOException noKeyboard) {
            // Files are still watched.
        }
    }

    private void closeSession() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
