package dev.errand.kernel.reporting;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.files.OutputFile;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.host.Faults;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.report.ReportFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One report that the options ask for.
 *
 * @param name its format
 * @param file as typed, or null for stdout
 * @param options its {@code --reporter-option}s
 */
public record ReportChoice(String name, @Nullable String file, Map<String, String> options) {

    /** Every report of this run, the one on stdout first; a wrong or contradictory option is a {@link Failure}. */
    public static List<ReportChoice> all(AdapterHost host, @Nullable String onStdoutByDefault) {
        Set<String> asked = asked(host);
        List<String> onStdout = new ArrayList<>(asked);
        onStdout.removeIf(report -> report.contains("="));
        if (onStdout.size() > 1) {
            throw new Failure("the reports " + String.join(" and ", onStdout)
                    + " both want stdout; give one a file with --reporter NAME=FILE");
        }
        asked.removeAll(onStdout);
        List<ReportChoice> choices = new ArrayList<>();
        String first = onStdout.isEmpty() ? onStdoutByDefault : onStdout.get(0);
        if (first != null) {
            choices.add(parse(first, host));
        }
        List<Path> files = new ArrayList<>();
        for (String report : asked) {
            ReportChoice choice = parse(report, host);
            Path file = host.file(requireNonNull(choice.file()), false).path();
            boolean replaced = Files.isRegularFile(file) || !Files.exists(file);
            if (replaced && files.stream().anyMatch(other -> isSame(file, other))) {
                throw new Failure("two reports want the file " + choice.file());
            }
            files.add(file);
            choices.add(choice);
        }
        host.options().all(Settings.REPORTER_OPTION).forEach(option -> apply(option, choices, host));
        return choices;
    }

    private static Set<String> asked(AdapterHost host) {
        Set<String> asked = new LinkedHashSet<>(host.options().all(Settings.REPORTER));
        for (Option option : host.options().given()) {
            for (String file :
                    option.report() == null ? List.<String>of() : host.options().values(option.name())) {
                asked.add(option.report() + (option.label().isEmpty() ? "" : "=" + file));
            }
        }
        return asked;
    }

    /** Removes what an earlier run left in the files of these reports. */
    public static void discardFiles(AdapterHost host, List<String> paths) {
        for (String report : asked(host)) {
            String[] parts = report.split("=", 2);
            if (parts.length == 2
                    && !parts[1].isEmpty()
                    && host.names(ReportFormat.class).contains(parts[0])) {
                discard(parts[1], paths, host);
            }
        }
    }

    /** A file is spared if one of the paths, or an option that the run reads its input from, names it too. */
    static void discard(String typed, List<String> paths, AdapterHost host) {
        List<String> inputs = new ArrayList<>(paths);
        for (Option option : host.options().given()) {
            if (!option.reporting()) {
                inputs.addAll(host.options().values(option.name()));
            }
        }
        try {
            Path file = host.workingDirectory().resolve(typed);
            if (inputs.stream()
                    .noneMatch(input -> isSame(file, host.workingDirectory().resolve(input)))) {
                OutputFile.removeStale(file);
            }
        } catch (IOException | InvalidPathException e) {
            host.warn("could not remove the last run's " + typed + ": " + Faults.describe(e));
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notThereYet) {
            return one.normalize().equals(other.normalize());
        }
    }

    private static ReportChoice parse(String report, Host host) {
        String[] parts = report.split("=", 2);
        List<String> known = host.names(ReportFormat.class);
        if (!known.contains(parts[0])) {
            throw unknown("there is no reporter '" + parts[0] + "'", parts[0], known);
        }
        if (parts.length == 2 && parts[1].isEmpty()) {
            throw new Failure("the " + parts[0] + " report's file name is empty");
        }
        return new ReportChoice(parts[0], parts.length == 2 ? parts[1] : null, new HashMap<>());
    }

    private static void apply(String option, List<ReportChoice> choices, AdapterHost host) {
        int dot = option.indexOf('.');
        int equals = option.indexOf('=');
        if (dot <= 0 || equals < dot) {
            throw new Failure("--reporter-option expects NAME.KEY=VALUE, got '" + option + "'");
        }
        String name = option.substring(0, dot);
        String key = option.substring(dot + 1, equals);
        List<ReportChoice> named =
                choices.stream().filter(choice -> choice.name().equals(name)).toList();
        if (named.isEmpty()) {
            throw new Failure("--reporter-option " + name + "." + key + " is for a report that this run does not write;"
                    + " add --reporter " + name + "=FILE");
        }
        Set<String> declared = new TreeSet<>(
                host.call(ReportFormat.class, name, ReportFormat::options).keySet());
        if (!declared.contains(key)) {
            throw unknown("the " + name + " reporter has no option '" + key + "'", key, declared);
        }
        named.forEach(choice -> choice.options().put(key, option.substring(equals + 1)));
    }

    private static Failure unknown(String message, String typed, Collection<String> known) {
        String hint = Spelling.hint(typed, known);
        String all = known.isEmpty() ? "" : "there are: " + String.join(", ", known);
        return new Failure(new Problem(Position.UNKNOWN, message, hint.isEmpty() ? all : hint));
    }
}
