package dev.errand.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.plugin.Streams;
import dev.errand.report.PlainText;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The one owner of stdout and stderr, so that reports, messages and the progress line never garble each other. */
public final class Terminal implements Streams {
    private static final String ERASE_LINE = "\r\u001b[2K";
    private static final String WRAP_OFF = "\u001b[?7l";
    private static final String WRAP_ON = "\u001b[?7h";

    private final Outlet stdout;
    private final OutputStream stderr;
    private final boolean stdoutIsTerminal;
    private final boolean stderrIsTerminal;
    private final OutputStream buffered = new BufferedOutputStream(new Stdout(), 1 << 15);
    private InputStream stdin = InputStream.nullInputStream();
    private boolean progressShown;
    private boolean inMidLine;
    private boolean notesMuted;
    private volatile @Nullable IOException stdoutFault;

    public Terminal(OutputStream stdout, boolean stdoutIsTerminal, OutputStream stderr, boolean stderrIsTerminal) {
        this.stdout = new Outlet(stdout);
        this.stdoutIsTerminal = stdoutIsTerminal;
        this.stderr = stderr;
        this.stderrIsTerminal = stderrIsTerminal;
    }

    /** Gives it a stdin, which is otherwise empty. */
    public Terminal reading(InputStream in) {
        stdin = in;
        return this;
    }

    public InputStream in() {
        return stdin;
    }

    @Override
    public boolean stdoutIsTerminal() {
        return stdoutIsTerminal;
    }

    @Override
    public boolean stderrIsTerminal() {
        return stderrIsTerminal;
    }

    /** Stdout, buffered. It never throws: {@link #finish} reports a fault. */
    @Override
    public OutputStream out() {
        return buffered;
    }

    /** Stderr, for a report. It comes after what stdout was given, since both may go to one log. */
    @Override
    public OutputStream err() {
        return new Stderr();
    }

    /** Writes errand's own text to stdout. */
    public void print(String text) {
        try {
            buffered.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            stdoutFault = e;
        }
    }

    @Override
    public void flush() {
        try {
            buffered.flush();
        } catch (IOException e) {
            stdoutFault = e;
        }
    }

    /** After a signal: a reader of stdout that has stalled must not keep the report files from being written. */
    public void hurry() {
        stdout.hurry();
    }

    /** While muted, only errors reach stderr. */
    public synchronized void muteNotes(boolean muted) {
        notesMuted = muted;
    }

    public synchronized void error(String message) {
        eraseProgress();
        toStderr("error: " + PlainText.escape(message) + "\n");
    }

    public void warning(Problem problem) {
        note("warning: " + PlainText.escape(problem.toString()) + "\n");
    }

    /** Writes whole lines, already escaped, to stderr. */
    @Override
    public synchronized void note(String lines) {
        if (!notesMuted) {
            eraseProgress();
            toStderr(lines);
        }
    }

    /** Shows one line that the next output replaces. It is cut at the terminal's edge, not wrapped. */
    public synchronized void progress(String line) {
        if (!inMidLine) {
            toStderr(ERASE_LINE + WRAP_OFF + line + WRAP_ON);
            progressShown = true;
        }
    }

    public synchronized void eraseProgress() {
        if (progressShown) {
            toStderr(ERASE_LINE);
            progressShown = false;
        }
    }

    /** Flushes; false when output was lost for another reason than that its reader went away. */
    public boolean finish() {
        flush();
        stdout.end();
        IOException fault = stdoutFault;
        if (fault == null || isClosedByReader(fault)) {
            return true;
        }
        error(Failure.of("could not write to stdout", fault).getMessage());
        return false;
    }

    // Java gives no error number, only the system's words.
    private static boolean isClosedByReader(IOException fault) {
        String words = String.valueOf(fault.getMessage()).toLowerCase(Locale.ROOT);
        return words.contains("pipe") || words.contains("reset") || words.contains("descriptor");
    }

    private void toStderr(String text) {
        try {
            stderr.write(text.getBytes(UTF_8));
        } catch (IOException ignored) {
            // There is nowhere left to say so.
        }
    }

    private final class Stderr extends OutputStream {
        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Terminal.this.flush();
            synchronized (Terminal.this) {
                if (length > 0) {
                    eraseProgress();
                    inMidLine = bytes[offset + length - 1] != '\n';
                    stderr.write(bytes, offset, length);
                }
            }
        }
    }

    private final class Stdout extends OutputStream {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            // A pipe may block for long, and must not hold up messages on stderr meanwhile.
            synchronized (stdoutIsTerminal ? Terminal.this : this) {
                if (stdoutIsTerminal && length > 0) {
                    eraseProgress();
                    inMidLine = bytes[offset + length - 1] != '\n';
                }
                try {
                    if (stdoutFault == null) {
                        stdout.write(bytes, offset, length);
                    }
                } catch (IOException e) {
                    stdoutFault = e;
                }
            }
        }
    }
}
