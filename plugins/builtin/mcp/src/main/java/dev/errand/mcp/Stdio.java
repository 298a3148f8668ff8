package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The stdio transport: a message on each line of a program's input and output. Pipes block, so threads serve them. */
final class Stdio implements Link {
    static final int LAST_LINES = 20;

    private static final int QUOTED_BYTES = 1000;
    private static final int WAITING_MESSAGES = 8;

    /** How long output is awaited from a program that has ended, whose children may keep the pipes open. */
    private static final long LINGER_MS = 250;

    private static final byte[] END = new byte[0];

    private final BlockingQueue<byte[]> output = new ArrayBlockingQueue<>(WAITING_MESSAGES);
    private final Deque<String> lastLines = new ArrayDeque<>();
    private final Program program;
    private final Process process;
    private final Background background;
    private final Future<?> outputReader;
    private final Future<?> errorReader;
    private volatile boolean closing;
    private boolean negotiated;

    Stdio(Program program, Background background) {
        this.program = program;
        this.process = program.process();
        this.background = background;
        this.outputReader = background.run(this::readOutput);
        this.errorReader = background.run(this::readErrors);
    }

    @Override
    public void send(ObjectNode message, Deadline deadline) {
        byte[] line = JsonTrees.bytes(message);
        if (!finishes(background.run(() -> write(line)), deadline.remainingNanos())) {
            throw deadline.failure("Writing");
        }
    }

    @Override
    public JsonNode receive(Deadline deadline) {
        while (true) {
            byte[] line = nextLine(deadline);
            if (line.length > JsonRpc.MAX_MESSAGE_BYTES) {
                throw JsonRpc.tooLarge();
            }
            try {
                return JsonRpc.fromServer(line);
            } catch (Failure notJson) {
                // Later this is stray logging; at the start it means that the program is no MCP server.
                if (!negotiated && !quote(line).isEmpty()) {
                    throw new Failure(
                            "The program wrote something other than JSON to its standard output: " + quote(line),
                            notJson);
                }
            }
        }
    }

    private byte[] nextLine(Deadline deadline) {
        try {
            while (!deadline.hasPassed()) {
                boolean ended = !process.isAlive();
                long wait = Math.min(TimeUnit.MILLISECONDS.toNanos(LINGER_MS), deadline.remainingNanos());
                byte[] line = output.poll(wait, TimeUnit.NANOSECONDS);
                if (line == null ? ended : line.length == 0) {
                    throw Link.closed(
                            process.waitFor(Session.FAREWELL.toMillis(), TimeUnit.MILLISECONDS)
                                    ? "the program exited with code " + process.exitValue()
                                    : "the program closed its standard output");
                }
                if (line != null) {
                    return line;
                }
            }
            throw deadline.failure("Reading");
        } catch (InterruptedException e) {
            throw Background.stopped(e);
        }
    }

    @Override
    public void negotiated(String protocolVersion) {
        negotiated = true;
    }

    @Override
    public String diagnosis() {
        finishes(errorReader, TimeUnit.MILLISECONDS.toNanos(LINGER_MS));
        synchronized (lastLines) {
            return lastLines.isEmpty() ? "" : "\n\nThe program's last lines:\n" + String.join("\n", lastLines);
        }
    }

    private void write(byte[] line) {
        try {
            OutputStream input = process.getOutputStream();
            input.write(line);
            input.write('\n');
            input.flush();
        } catch (IOException closed) {
            // Reading finds that the program has ended, and its exit code says more than a broken pipe.
        }
    }

    /** Reads on while the program is being stopped, so that a full pipe does not keep it from exiting. */
    private void readOutput() {
        try {
            try (InputStream in = process.getInputStream()) {
                Lines lines = new Lines(in, JsonRpc.MAX_MESSAGE_BYTES);
                for (byte[] line = lines.next(); line != null; line = lines.next()) {
                    if (line.length > 0 && !closing) {
                        output.put(line);
                    }
                }
            } catch (IOException closed) {
                // The same as the end.
            }
            output.put(END);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void readErrors() {
        try (InputStream in = process.getErrorStream()) {
            Lines lines = new Lines(in, QUOTED_BYTES);
            for (byte[] line = lines.next(); line != null; line = lines.next()) {
                synchronized (lastLines) {
                    lastLines.add(new String(line, UTF_8).stripTrailing());
                    if (lastLines.size() > LAST_LINES) {
                        lastLines.remove();
                    }
                }
            }
        } catch (IOException closed) {
            // The same as the end.
        }
    }

    private void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException closed) {
            // The program has ended already.
        }
    }

    private static String quote(byte[] line) {
        return new String(line, 0, Math.min(line.length, QUOTED_BYTES), UTF_8).strip();
    }

    private static boolean finishes(Future<?> task, long nanos) {
        try {
            task.get(nanos, TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            throw Background.stopped(e);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void close() {
        closing = true;
        output.clear();
        program.stop(() -> background.run(this::closeInput));
        outputReader.cancel(true);
    }
}
