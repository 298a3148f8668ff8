package dev.errand.cli.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One start of errand.
 *
 * @param args the command line
 * @param environment the process environment
 * @param workingDirectory absolute
 * @param home the folder that errand is installed in
 * @param terminal stdout and stderr
 * @param interruption Ctrl+C
 */
public record Invocation(
        List<String> args,
        Map<String, String> environment,
        Path workingDirectory,
        Path home,
        Terminal terminal,
        Interruption interruption) {

    /** The same process with other arguments. */
    public Invocation with(List<String> otherArgs) {
        return new Invocation(otherArgs, environment, workingDirectory, home, terminal, interruption);
    }

    /** The values of an option, read before the command line is parsed, or when it cannot be. */
    public List<String> valuesOf(String option) {
        List<String> values = new ArrayList<>();
        for (int i = 0; i < args.size() && !args.get(i).equals("--"); i++) {
            if (args.get(i).equals(option) && i + 1 < args.size()) {
                values.add(args.get(i + 1));
            } else if (args.get(i).startsWith(option + "=")) {
                values.add(args.get(i).substring(option.length() + 1));
            }
        }
        return values;
    }
}
