package dev.errand.cli.commands;

import dev.errand.cli.options.Manual;
import dev.errand.cli.options.Parser;
import dev.errand.cli.process.Interruption;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.host.PluginChoice;
import dev.errand.host.Plugins;
import dev.errand.host.Release;
import dev.errand.launch.Command;
import dev.errand.launch.Launcher;
import dev.errand.launch.Session;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.model.Failure;
import dev.errand.plan.RunRequest;
import dev.errand.plan.Settings;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Option;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Loads the plugins that the arguments name, finds the command, and calls it with its parsed arguments. */
public final class Dispatcher implements AutoCloseable {
    private final Invocation invocation;
    private final Plugins plugins;
    private boolean called;

    /** The invocation's arguments are those after the command's name. */
    public Dispatcher(Invocation invocation) {
        this.invocation = invocation;
        this.plugins = new Plugins(invocation.home(), invocation.terminal()::warning);
    }

    /** What each command accepts. */
    public Map<String, Syntax> syntaxes() {
        Launcher launcher = launcher();
        try (Session blank = launcher.open(RunRequest.builder().build())) {
            return Commands.syntaxes(blank.host(), launcher);
        }
    }

    public Verdict overview() {
        try (Session blank = launcher().open(RunRequest.builder().build())) {
            invocation.terminal().print(Commands.overview(blank.host()));
            return Verdict.PASSED;
        }
    }

    public Verdict run(String name) {
        try {
            Launcher launcher = launcher();
            try (Session blank = launcher.open(RunRequest.builder().build())) {
                return call(name, Commands.named(name, blank.host()), launcher);
            }
        } catch (Failure failure) {
            if (!called && Commands.WRITE_REPORTS.contains(name)) {
                discardReports();
            }
            throw failure;
        }
    }

    private Verdict call(String name, Command command, Launcher launcher) {
        Syntax syntax = Commands.syntaxOf(command, launcher);
        RunRequest request = new Parser(name, syntax).parse(invocation.args());
        if (request == null) {
            invocation.terminal().print(Manual.help(name, command.summary(), syntax));
            return Verdict.PASSED;
        }
        try (Session session = launcher.open(request, syntax.options())) {
            called = true;
            return command.run(new Call(request, session, launcher, invocation));
        }
    }

    public Launcher launcher() {
        Launcher.Builder launcher = builtIns(plugins);
        plugins.addChosen(
                new PluginChoice(invocation::valuesOf, invocation.environment(), invocation.workingDirectory()),
                launcher);
        return launcher.build();
    }

    private Launcher.Builder builtIns(Plugins from) {
        Terminal terminal = invocation.terminal();
        Launcher.Builder launcher = Launcher.builder()
                .environment(invocation.environment())
                .workingDirectory(invocation.workingDirectory())
                .version(Release.version())
                .streams(terminal)
                .warnings(terminal::warning)
                .defaultReport("text")
                .builtIn(new Commands(invocation, from));
        from.addBuiltIns(launcher);
        return launcher;
    }

    /** A command line that is wrong in one place still names its reports. Any other word of it may be an input. */
    private void discardReports() {
        try (Plugins none = new Plugins(invocation.home(), invocation.terminal()::warning)) {
            Launcher launcher = builtIns(none).build();
            RunRequest.Builder request = RunRequest.builder();
            List<String> others = new ArrayList<>(invocation.args());
            List<Option> asking = new ArrayList<>();
            for (Option option : launcher.options()) {
                if (!option.label().isEmpty()
                        && (option.report() != null
                                || option.name()
                                        .equals(Settings.REPORTER.option().name()))) {
                    asking.add(option.toBuilder().repeatable(true).build());
                    for (String value : invocation.valuesOf(option.name())) {
                        request.option(option.name(), value);
                        others.remove(
                                others.contains(option.name() + "=" + value) ? option.name() + "=" + value : value);
                    }
                }
            }
            others.replaceAll(word -> word.replaceFirst("^--[^=]*=", ""));
            try (Session session = launcher.open(request.paths(others).build(), asking)) {
                session.discardReports();
            }
        }
    }

    @Override
    public void close() {
        plugins.close();
    }

    private record Call(RunRequest request, Session session, Launcher launcher, Invocation invocation)
            implements Command.Context {
        @Override
        public InputStream stdin() {
            return invocation.terminal().in();
        }

        @Override
        public Cancellation stop() {
            Interruption interruption = invocation.interruption();
            if (!interruption.hasWorkToSave()) {
                interruption.beginWorkToSave(session.host().options().get(Settings.TEARDOWN_GRACE, Duration.ZERO));
                interruption.canceller().onCancel(invocation.terminal()::hurry);
            }
            return interruption.canceller();
        }

        @Override
        public Cancellation stopAgain() {
            return invocation.interruption().again();
        }
    }
}
