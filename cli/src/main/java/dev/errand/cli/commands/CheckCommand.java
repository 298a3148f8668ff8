package dev.errand.cli.commands;

import dev.errand.cli.process.Terminal;
import dev.errand.launch.Command;
import dev.errand.launch.Findings;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.plugin.Option;
import java.util.List;

/** {@code errand check}. */
final class CheckCommand implements Command {
    private final Terminal terminal;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public String summary() {
        return "Read every file and compile every script, without sending anything.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<String> examples = List.of("errand check ./api", "errand check collection.json");
        return new Syntax("<workspace or collection>...", List.of(), examples);
    }

    @Override
    public Verdict run(Context context) {
        Diagnostics diagnostics = new Diagnostics(context.session().host().workingDirectory());
        Findings findings;
        try {
            findings = context.session().check();
        } catch (Failure failure) {
            if (failure.problem().position().line() > 0) {
                terminal.print(diagnostics.show(failure.problem()));
                terminal.flush();
            }
            throw failure;
        }
        List<Problem> found = findings.problems();
        found.forEach(problem -> terminal.print(diagnostics.show(problem)));
        terminal.print((found.isEmpty() ? "No problems" : count(found.size(), "problem")) + " in "
                + count(findings.requests(), "request") + ".\n");
        return found.isEmpty() ? Verdict.PASSED : Verdict.FAILED;
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
