package dev.errand.cli.commands;

import dev.errand.cli.options.Manual;
import dev.errand.cli.process.Terminal;
import dev.errand.launch.Command;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.model.Failure;
import dev.errand.plugin.Option;
import java.util.List;

/** {@code errand completion}. */
final class CompletionCommand implements Command {
    private final Terminal terminal;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public String summary() {
        return "Print a completion script for bash or zsh.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<String> examples = List.of("source <(errand completion bash)", "source <(errand completion zsh)");
        return new Syntax("bash|zsh", List.of(), examples);
    }

    @Override
    public Verdict run(Context context) {
        String shell = context.request().paths().get(0);
        if (!shell.equals("bash") && !shell.equals("zsh")) {
            throw new Failure("errand completion expects bash or zsh, got '" + shell + "'");
        }
        terminal.print(Manual.completion(Commands.syntaxes(context.session().host(), context.launcher())));
        return Verdict.PASSED;
    }
}
