package dev.errand.cli.commands;

import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.host.Plugins;
import dev.errand.launch.Command;
import dev.errand.launch.Launcher;
import dev.errand.launch.Syntax;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Provides errand's own commands, and finds any command by its name. */
final class Commands implements Adapter {
    static final Set<String> WRITE_REPORTS = Set.of("run", "demo", "merge");

    /** These lead the help, in this order. */
    private static final List<String> FIRST = List.of("run", "demo", "check", "list", "merge");

    private final Invocation invocation;
    private final Plugins plugins;

    Commands(Invocation invocation, Plugins plugins) {
        this.invocation = invocation;
        this.plugins = plugins;
    }

    @Override
    public String id() {
        return "commands";
    }

    @Override
    public void register(Registry registry) {
        Terminal terminal = invocation.terminal();
        registry.offer(Command.class, "run", host -> new RunCommand(invocation));
        registry.offer(Command.class, "demo", host -> new DemoCommand(invocation));
        registry.offer(Command.class, "check", host -> new CheckCommand(terminal));
        registry.offer(Command.class, "list", host -> new ListCommand(terminal));
        registry.offer(Command.class, "merge", host -> new MergeCommand(terminal));
        registry.offer(Command.class, "plugins", host -> new PluginsCommand(invocation, plugins));
        registry.offer(Command.class, "warm-up", host -> new WarmUpCommand(invocation));
        registry.offer(Command.class, "completion", host -> new CompletionCommand(terminal));
    }

    private static Set<String> names(Host host) {
        Set<String> names = new LinkedHashSet<>(FIRST);
        names.addAll(host.names(Command.class));
        return names;
    }

    /** The command of that name, or a {@link Failure}. */
    static Command named(String name, Host host) {
        Command command = host.find(Command.class, name);
        if (command != null) {
            return command;
        }
        String hint = name.isEmpty() ? "" : Spelling.hint(name, names(host));
        throw new Failure(new Problem(
                Position.UNKNOWN,
                name.isEmpty() ? "give a command: " + String.join(", ", names(host)) : "unknown command '" + name + "'",
                hint.isEmpty() ? "see errand --help" : hint));
    }

    static Map<String, Syntax> syntaxes(Host host, Launcher launcher) {
        Map<String, Syntax> all = new LinkedHashMap<>();
        names(host).forEach(name -> all.put(name, syntaxOf(named(name, host), launcher)));
        return all;
    }

    /** What the command accepts, and the options that load plugins. */
    static Syntax syntaxOf(Command command, Launcher launcher) {
        Syntax own = command.syntax(launcher.options());
        List<Option> options = new ArrayList<>(own.options());
        options.addAll(Plugins.OPTIONS);
        return new Syntax(own.operand(), options, own.examples());
    }

    static String overview(Host host) {
        StringBuilder text = new StringBuilder("""
                errand runs API tests from a Zorvik workspace or a Postman collection.

                Usage: errand <command> [options]

                Commands:
                """);
        names(host)
                .forEach(name -> text.append(
                        "  %-12s%s\n".formatted(name, named(name, host).summary())));
        return text.append("""

                Options:
                  -h, --help     Show this help; after a command, that command's.
                  -V, --version  Show the version.

                Examples:
                  errand demo
                  errand run ./api --env staging --junit results.xml
                  errand run collection.json -e environment.json
                """).toString();
    }
}
