package dev.errand.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.errand.plugin.Cancellation;
import dev.errand.transport.Deadline;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A started program and all that it starts in turn. On Linux it gets a session of its own, by which even the processes
 * that it has abandoned are found. Elsewhere only those that still descend from it can be.
 */
final class Program {
    private static final Duration TIME_TO_EXIT = Duration.ofSeconds(2);
    private static final Duration TIME_TO_TERMINATE = Duration.ofMillis(500);
    private static final long POLL_MS = 20;

    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();
    private final Process process;
    private final boolean ownSession;
    private final Background background;
    private Cancellation.@Nullable Watch watch;

    private Program(Process process, boolean ownSession, Background background) {
        this.process = process;
        this.ownSession = ownSession;
        this.background = background;
        family.add(process.toHandle());
    }

    static Program start(Launch launch, Background background, Cancellation cancellation) {
        Optional<String> setsid = Stream.of("/usr/bin/setsid", "/bin/setsid")
                .filter(path -> Files.isExecutable(Path.of(path)))
                .findFirst();
        List<String> command = new ArrayList<>(launch.words());
        command.set(0, launch.executable().toString());
        setsid.ifPresent(path -> command.add(0, path));
        try {
            ProcessBuilder builder =
                    new ProcessBuilder(command).directory(launch.folder().toFile());
            builder.environment().clear();
            builder.environment().putAll(launch.environment());
            Program program = new Program(builder.start(), setsid.isPresent(), background);
            background.started(program);
            program.watch = cancellation.onCancel(program::kill);
            return program;
        } catch (IOException e) {
            throw launch.failure(
                    String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()));
        } catch (IllegalArgumentException e) {
            throw launch.failure("a name in mcp.env holds '=', or a name or value holds a NUL character");
        }
    }

    Process process() {
        return process;
    }

    /** Asks by closing its input, then with SIGTERM, and then kills what is left. */
    void stop(Runnable closeInput) {
        // Children must be noted while they still have their parent.
        process.descendants().forEach(family::add);
        try {
            closeInput.run();
            process.waitFor(TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS);
            living().forEach(ProcessHandle::destroy);
            Deadline deadline = Deadline.after(TIME_TO_TERMINATE);
            while (!living().isEmpty() && !deadline.hasPassed()) {
                Thread.sleep(POLL_MS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            kill();
            background.ended(this);
            if (watch != null) {
                watch.close();
            }
        }
    }

    /** Does not block; from any thread. It looks again for what was being started at that moment. */
    void kill() {
        Set<ProcessHandle> killed = new HashSet<>();
        for (List<ProcessHandle> left = living(); killed.addAll(left); left = living()) {
            left.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private List<ProcessHandle> living() {
        family.removeIf(member -> !member.isAlive());
        List.copyOf(family).stream()
                .filter(member -> member.parent().filter(family::contains).isEmpty())
                .flatMap(ProcessHandle::descendants)
                .forEach(family::add);
        if (ownSession) {
            ProcessHandle.allProcesses().filter(this::isInSession).forEach(family::add);
        }
        return List.copyOf(family);
    }

    /** In proc(5)'s stat file, the name in parentheses is followed by state, parent, group and session. */
    private boolean isInSession(ProcessHandle other) {
        try {
            String stat = Files.readString(Path.of("/proc/" + other.pid() + "/stat"), StandardCharsets.ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
            return fields.length == 5 && fields[3].equals(Long.toString(process.pid()));
        } catch (IOException gone) {
            return false;
        }
    }
}
