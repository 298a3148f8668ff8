package dev.errand.cli.commands;

import dev.errand.cli.demo.DemoApi;
import dev.errand.cli.demo.DemoChat;
import dev.errand.cli.process.Invocation;
import dev.errand.host.Plugins;
import dev.errand.launch.Command;
import dev.errand.launch.Session;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.plan.RunRequest;
import dev.errand.plan.Settings;
import dev.errand.plugin.Option;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@code errand demo}. */
final class DemoCommand implements Command {
    private final Invocation invocation;

    DemoCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public String summary() {
        return "Run the example workspace against a small built-in API.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<String> examples = List.of("errand demo", "errand demo --verbose --reporter html=report.html");
        return new Syntax("", runOptions, examples);
    }

    @Override
    public Verdict run(Context context) {
        Path examples = invocation.home().resolve("examples");
        RunRequest typed = context.request();
        try (DemoApi api = DemoApi.start();
                DemoChat chat = DemoChat.start()) {
            RunRequest.Builder request = typed.toBuilder()
                    .paths(List.of(examples.toString()))
                    .set(Settings.VARIABLE, Map.entry("base", api.url()))
                    .add(Settings.VARIABLE, Map.entry("chat", chat.url()))
                    .add(Settings.VARIABLE, Map.entry("password", DemoApi.PASSWORD));
            typed.all(Settings.VARIABLE).forEach(variable -> request.add(Settings.VARIABLE, variable));
            request.set(
                    Settings.DATA,
                    typed.get(
                            Settings.DATA,
                            examples.resolve("data/customers.csv").toString()));
            request.set(Settings.ENVIRONMENT, typed.get(Settings.ENVIRONMENT, "local"));
            try (Session session = context.launcher().open(request.build(), Plugins.OPTIONS)) {
                return new RunCommand(invocation).run(session, context);
            }
        }
    }
}
