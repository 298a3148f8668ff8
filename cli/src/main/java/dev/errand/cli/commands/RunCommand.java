package dev.errand.cli.commands;

import dev.errand.cli.live.LiveView;
import dev.errand.cli.process.HeavyRun;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.cli.watch.Watch;
import dev.errand.launch.Command;
import dev.errand.launch.Outcome;
import dev.errand.launch.Session;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.plugin.Option;
import java.util.ArrayList;
import java.util.List;

/** {@code errand run}. */
final class RunCommand implements Command {
    private final Terminal terminal;
    private final HeavyRun heavy;

    RunCommand(Invocation invocation) {
        this.terminal = invocation.terminal();
        this.heavy = new HeavyRun(invocation);
    }

    @Override
    public String summary() {
        return "Run workspace folders and Postman collections.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<String> examples = List.of(
                "errand run ./api --env staging --junit results.xml",
                "errand run ./api -f Orders -d customers.csv --verbose",
                "errand run orders/ billing.json --parallel 8 --retries 2 --reporter html=report.html",
                "errand run ./api --shard 2/4 --reporter json=shard-2.json",
                "errand run collection.json -e environment.json");
        List<Option> options = new ArrayList<>(runOptions);
        for (Option own : List.of(Watch.SETTING.option(), HeavyRun.SETTING.option())) {
            if (runOptions.stream()
                    .noneMatch(option ->
                            option.name().equals(own.name()) || option.aliases().contains(own.name()))) {
                options.add(own);
            }
        }
        return new Syntax("<workspace or collection>...", options, examples);
    }

    @Override
    public Verdict run(Context context) {
        if (context.session().host().options().has(HeavyRun.SETTING)) {
            heavy.begin();
        }
        if (context.session().host().options().has(Watch.SETTING)) {
            return new Watch(
                            context,
                            terminal,
                            Commands.syntaxOf(this, context.launcher()).options())
                    .run();
        }
        return run(context.session(), context);
    }

    Verdict run(Session session, Context context) {
        heavy.beginIfLarge(session.discover());
        try (LiveView live = new LiveView(session.host(), terminal)) {
            return conclude(session.execute(live, context.stop(), context.stopAgain()), terminal);
        }
    }

    static Verdict conclude(Outcome outcome, Terminal terminal) {
        outcome.errors().forEach(terminal::error);
        return outcome.verdict();
    }
}
