package dev.errand.cli.commands;

import dev.errand.cli.process.Terminal;
import dev.errand.launch.Command;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Option;
import java.util.List;

/** {@code errand merge}. */
final class MergeCommand implements Command {
    private final Terminal terminal;

    MergeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public String summary() {
        return "Make one set of reports from one or more JSON reports.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<String> examples = List.of(
                "errand merge shard-*.json --junit results.xml --reporter html=report.html",
                "errand merge run.json --reporter html=report.html");
        return new Syntax(
                "<report.json>...",
                runOptions.stream()
                        .filter(option -> option.reporting() && option.loader() == null)
                        .toList(),
                examples);
    }

    @Override
    public Verdict run(Context context) {
        return RunCommand.conclude(context.session().merge(new RunListener() {}, context.stop()), terminal);
    }
}
