package dev.errand.cli.options;

import dev.errand.launch.Syntax;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command's arguments with picocli. */
public final class Parser {
    static {
        // Every value is read as text, and picocli would look up dozens of converters by reflection.
        System.setProperty("picocli.converters.excludes", ".*");
    }

    private final String command;
    private final Syntax syntax;

    public Parser(String command, Syntax syntax) {
        this.command = command;
        this.syntax = syntax;
    }

    /** The operands and options; null when help was asked for. */
    public @Nullable RunRequest parse(List<String> args) {
        RunRequest.Builder values = RunRequest.builder();
        ParseResult parsed = tokenize(withoutFamilies(withoutBareNames(args), values), values);
        if (parsed.isUsageHelpRequested()) {
            return null;
        }
        for (Option option : syntax.options()) {
            OptionSpec matched = parsed.matchedOption(option.name());
            if (matched != null && matched.parameterConsumer() == null) {
                List<String> given = option.label().isEmpty() ? List.of("") : matched.getValue();
                given.forEach(value -> values.option(option.name(), value));
            }
        }
        List<String> operands = parsed.matchedPositionalValue(0, List.of());
        int most = syntax.operand().isEmpty() ? 0 : syntax.operand().contains("...") ? Integer.MAX_VALUE : 1;
        if (operands.size() > most) {
            throw usage("unexpected argument '" + operands.get(most) + "'", "");
        }
        if (operands.isEmpty() && most > 0 && !syntax.operand().startsWith("[")) {
            throw usage("errand " + command + " needs " + syntax.operand().replace("...", ""), "");
        }
        return values.paths(operands).build();
    }

    private List<String> withoutBareNames(List<String> args) {
        List<String> bareNames = new ArrayList<>();
        for (Option option : syntax.options()) {
            bareNames.addAll(option.bareNames());
        }
        List<String> rest = new ArrayList<>();
        for (int i = 0; i < args.size(); i++) {
            if (!bareNames.contains(args.get(i))
                    || (i + 1 < args.size() && !args.get(i + 1).matches("(?s)-\\D.*"))) {
                rest.add(args.get(i));
            }
        }
        return rest;
    }

    /** Takes out the unknown options that a {@code *} stands for, each with a value unless an option follows. */
    private List<String> withoutFamilies(List<String> args, RunRequest.Builder values) {
        List<String> rest = new ArrayList<>();
        Deque<String> left = new ArrayDeque<>(args);
        while (!left.isEmpty()) {
            String arg = left.remove();
            String family = familyOf(arg.split("=", 2)[0]);
            if (family == null) {
                rest.add(arg);
            } else {
                boolean valueFollows =
                        !arg.contains("=") && !left.isEmpty() && !left.element().startsWith("-");
                values.option(family, valueFollows ? arg + "=" + left.remove() : arg);
            }
        }
        return rest;
    }

    private @Nullable String familyOf(String typed) {
        String family = null;
        for (Option option : syntax.options()) {
            String name = option.name();
            if (name.equals(typed) || option.aliases().contains(typed)) {
                return null;
            }
            if (name.endsWith("*") && typed.startsWith(name.substring(0, name.length() - 1))) {
                family = name;
            }
        }
        return family;
    }

    private ParseResult tokenize(List<String> args, RunRequest.Builder values) {
        CommandSpec spec = CommandSpec.create()
                .interpolateVariables(false)
                .addOption(OptionSpec.builder("-h", "--help").usageHelp(true).build())
                .addPositional(PositionalParamSpec.builder()
                        .arity("0..*")
                        .type(List.class)
                        .auxiliaryTypes(String.class)
                        .build());
        // Building the model is a large part of start-up, so it gets only the options that an argument could name.
        for (Option option : syntax.options()) {
            if (mayOccur(option, args)) {
                spec.addOption(specOf(option, values));
            }
        }
        try {
            return new CommandLine(spec)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(args.toArray(new String[0]));
        } catch (UnmatchedArgumentException e) {
            String name = e.getUnmatched().get(0).split("=", 2)[0];
            List<String> known = syntax.options().stream()
                    .flatMap(option -> namesOf(option).stream())
                    .filter(other -> name.length() > 2 && other.length() > 2)
                    .toList();
            throw usage("unknown option '" + name + "'", Spelling.hint(name, known));
        } catch (MissingParameterException e) {
            OptionSpec option = (OptionSpec) e.getMissing().get(0);
            throw usage(option.names()[0] + " needs a value: " + option.paramLabel(), "");
        } catch (ParameterException e) {
            throw usage(String.valueOf(e.getMessage()), "");
        }
    }

    static List<String> namesOf(Option option) {
        List<String> names = new ArrayList<>(List.of(option.name()));
        names.addAll(option.aliases());
        return names;
    }

    private static boolean mayOccur(Option option, List<String> args) {
        for (String name : namesOf(option)) {
            for (String arg : args) {
                boolean inCluster = name.length() == 2 && arg.startsWith("-") && arg.indexOf(name.charAt(1)) > 0;
                if (arg.startsWith(name) || (inCluster && !arg.startsWith("--"))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static OptionSpec specOf(Option option, RunRequest.Builder values) {
        OptionSpec.Builder spec = OptionSpec.builder(namesOf(option).toArray(new String[0]));
        if (!option.label().isEmpty()) {
            spec.arity("1").type(List.class).auxiliaryTypes(String.class).paramLabel(option.label());
        } else if (option.choices().isEmpty()) {
            spec.arity("0").type(boolean.class);
        } else {
            spec.arity("0..1")
                    .type(String.class)
                    .parameterConsumer((rest, flag, owner) -> values.option(option.name(), choice(option, rest)));
        }
        return spec.build();
    }

    /** Takes the next argument only if it is one of the flag's choices, as it may be the path to run. */
    @SuppressWarnings("JdkObsolete")
    private static String choice(Option option, Stack<String> rest) {
        return !rest.isEmpty() && option.choices().contains(rest.peek()) ? rest.pop() : "";
    }

    private Failure usage(String message, String hint) {
        return new Failure(
                new Problem(Position.UNKNOWN, message, hint.isEmpty() ? "see errand " + command + " --help" : hint));
    }
}
