package dev.errand.cli.options;

import dev.errand.launch.Syntax;
import dev.errand.plugin.Option;
import java.io.File;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Explains the commands: to people as help, and to shells as a completion script. */
public final class Manual {
    private static final int WIDTH = 110;
    private static final Set<String> FILE_LABELS = Set.of("FILE", "DIR", "REPORT", "NAME|FILE");

    private Manual() {}

    public static String help(String command, String summary, Syntax syntax) {
        CommandSpec spec = spec(syntax).name("errand " + command);
        spec.usageMessage()
                .customSynopsis(("errand " + command + " [options] " + syntax.operand()).strip())
                .description("", summary)
                .optionListHeading("%nOptions:%n")
                .sortOptions(false)
                .width(WIDTH)
                .longOptionsMaxWidth(36)
                .footerHeading("%nExamples:%n")
                .footer(syntax.examples().stream().map(line -> "  " + line).toArray(String[]::new));
        return new CommandLine(spec).setSeparator(" ").getUsageMessage(Help.Ansi.OFF);
    }

    /** A script for bash, which zsh also runs through its bash emulation. */
    public static String completion(Map<String, Syntax> commands) {
        CommandSpec root = CommandSpec.create().name("errand").mixinStandardHelpOptions(true);
        commands.forEach((name, syntax) -> root.addSubcommand(name, spec(syntax)));
        return AutoComplete.bash("errand", new CommandLine(root));
    }

    private static CommandSpec spec(Syntax syntax) {
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        Map<String, ArgGroupSpec.Builder> byLoader = new TreeMap<>();
        for (Option option : syntax.options()) {
            if (option.help().isEmpty()) {
                continue;
            }
            if (option.loader() == null) {
                spec.addOption(describe(option));
            } else {
                byLoader.computeIfAbsent(option.loader(), Manual::group).addArg(describe(option));
            }
        }
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        byLoader.values().forEach(group -> spec.addArgGroup(group.build()));
        if (!syntax.operand().isEmpty()) {
            spec.addPositional(PositionalParamSpec.builder()
                    .type(File.class)
                    .index("0..*")
                    .hidden(true)
                    .build());
        }
        return spec;
    }

    private static ArgGroupSpec.Builder group(String loader) {
        return ArgGroupSpec.builder().validate(false).heading("%nFor " + loader + " collections:%n");
    }

    private static OptionSpec describe(Option option) {
        String help = option.help().replace("%", "%%") + (option.repeatable() ? " Repeatable." : "");
        OptionSpec.Builder spec = OptionSpec.builder(Parser.namesOf(option).toArray(new String[0]))
                .description(help);
        if (option.label().isEmpty()) {
            return spec.build();
        }
        spec.type(FILE_LABELS.contains(option.label()) ? File.class : String.class)
                .paramLabel(option.choices().isEmpty() ? option.label() : String.join("|", option.choices()));
        return (option.choices().isEmpty() ? spec : spec.completionCandidates(option.choices())).build();
    }
}
