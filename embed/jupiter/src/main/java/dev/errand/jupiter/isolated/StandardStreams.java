package dev.errand.jupiter.isolated;

import dev.errand.model.Problem;
import dev.errand.plugin.Streams;
import dev.errand.report.PlainText;
import java.io.OutputStream;

/** The test's own stdout and stderr, which its build tool or IDE captures. */
final class StandardStreams implements Streams {
    @Override
    public OutputStream out() {
        return System.out;
    }

    @Override
    public OutputStream err() {
        return System.err;
    }

    @Override
    public void note(String lines) {
        System.err.print(lines);
    }

    @Override
    public void flush() {
        System.out.flush();
    }

    void warning(Problem problem) {
        note("warning: " + PlainText.escape(problem.toString()) + "\n");
    }
}
