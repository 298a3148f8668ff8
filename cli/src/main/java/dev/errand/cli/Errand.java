package dev.errand.cli;

import dev.errand.cli.commands.Dispatcher;
import dev.errand.cli.process.HeavyRun;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.host.Release;
import dev.errand.kernel.host.Faults;
import dev.errand.launch.Verdict;
import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.List;

/** Runs one command line to its exit code. It never throws, and prints no stack trace. */
public final class Errand {
    private Errand() {}

    public static int run(Invocation invocation) {
        Terminal terminal = invocation.terminal();
        Verdict verdict;
        try {
            verdict = dispatch(invocation);
        } catch (HeavyRun.Restart restart) {
            return HeavyRun.Restart.EXIT_CODE;
        } catch (Throwable fault) {
            terminal.error((fault instanceof Failure ? "" : "errand failed: ") + Faults.describe(fault));
            verdict = Verdict.INCOMPLETE;
        }
        return (terminal.finish() ? verdict : Verdict.INCOMPLETE).exitCode();
    }

    private static Verdict dispatch(Invocation invocation) {
        List<String> args = invocation.args();
        String first = args.isEmpty() ? "" : args.get(0);
        if (first.equals("-V") || first.equals("--version")) {
            invocation.terminal().print("errand " + Release.version() + "\n");
            return Verdict.PASSED;
        }
        boolean help = first.equals("help") || first.equals("-h") || first.equals("--help");
        if (first.equals("help") && args.size() > 1 && !args.get(1).startsWith("-")) {
            List<String> turned = new ArrayList<>(args.subList(1, args.size()));
            turned.add(1, "--help");
            return dispatch(invocation.with(turned));
        }
        try (Dispatcher line = new Dispatcher(invocation.with(args.subList(Math.min(1, args.size()), args.size())))) {
            return help ? line.overview() : line.run(first);
        }
    }
}
