package dev.errand.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.launch.Verdict;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The JVM's side of what it has agreed with {@code bin/errand}, which starts it and waits for it. */
final class StartScript implements Runnable {
    private static final long WATCH_EVERY_MS = 250;

    /** Zero when no shell waits. */
    private final long pid = Long.getLong("errand.shell", 0);

    /** A JVM that fails exits with 1, as failed tests do. The script tells errand's own codes by this, and takes it off. */
    private final int exitOffset = Integer.getInteger("errand.exitOffset", 0);

    /** Does not wait for a plugin's threads. */
    void exit(int code) {
        Runtime.getRuntime().halt(exitOffset + code);
    }

    /** As the user gave it: dash passes on no variable with a name such as {@code ERRAND_SECRET_api-key}. */
    Map<String, String> environment() {
        Map<String, String> all = new HashMap<>(System.getenv());
        try (InputStream given = new FileInputStream("/proc/" + pid + "/environ")) {
            for (String entry : new String(given.readAllBytes(), UTF_8).split("\0", -1)) {
                int equals = entry.indexOf('=');
                if (equals > 0) {
                    all.put(entry.substring(0, equals), entry.substring(equals + 1));
                }
            }
        } catch (IOException notLinux) {
            return System.getenv();
        }
        return Map.copyOf(all);
    }

    /** The script cannot pass on a SIGKILL, and a run that was killed must not go on sending. */
    void dieWithIt() {
        // A shell on Windows has process numbers of its own.
        if (pid != 0 && !System.getProperty("os.name").startsWith("Windows")) {
            Thread watcher = new Thread(this, "errand-shell");
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    @Override
    public void run() {
        try {
            do {
                Thread.sleep(WATCH_EVERY_MS);
            } while (!isGone());
            exit(Verdict.INCOMPLETE.exitCode());
        } catch (InterruptedException ignored) {
            // Nothing of errand's interrupts this thread.
        }
    }

    // A version manager's shim may stand between the two.
    private boolean isGone() {
        try {
            Optional<ProcessHandle> above = ProcessHandle.current().parent();
            boolean known = above.isPresent();
            while (above.isPresent() && above.get().pid() != pid) {
                above = above.get().parent();
            }
            return known && above.isEmpty();
        } catch (OutOfMemoryError theRunsToReport) {
            return false;
        }
    }
}
