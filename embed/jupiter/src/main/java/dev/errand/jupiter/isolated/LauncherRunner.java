package dev.errand.jupiter.isolated;

import dev.errand.host.PluginChoice;
import dev.errand.host.Plugins;
import dev.errand.host.Release;
import dev.errand.jupiter.link.Case;
import dev.errand.jupiter.link.Runner;
import dev.errand.launch.Launcher;
import dev.errand.launch.Outcome;
import dev.errand.launch.Session;
import dev.errand.model.Failure;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Canceller;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Does what {@code errand run} does, and tells of it in cases. */
public final class LauncherRunner implements Runner {
    private final Canceller stop = new Canceller();

    public LauncherRunner() {}

    @Override
    public void run(Order order, Path home, Consumer<Case> sink) {
        List<String> errors = new ArrayList<>();
        try {
            Outcome outcome = execute(order, home, sink);
            if (outcome.summary().error() != null) {
                errors.add(outcome.summary().error());
            }
            if (outcome.summary().stopped()) {
                errors.add("The run was stopped");
            }
            errors.addAll(outcome.errors());
        } catch (Failure failure) {
            errors.add(failure.getMessage());
        }
        if (!errors.isEmpty()) {
            sink.accept(Cases.failedRun(errors));
        }
    }

    private Outcome execute(Order order, Path home, Consumer<Case> sink) {
        RunRequest.Builder builder = RunRequest.builder().paths(order.paths());
        order.options().forEach(option -> builder.option(option.getKey(), option.getValue()));
        RunRequest request = builder.build();
        StandardStreams streams = new StandardStreams();
        try (Plugins plugins = new Plugins(home, streams::warning)) {
            Launcher.Builder launcher = Launcher.builder()
                    .environment(order.environment())
                    .workingDirectory(order.workingDirectory())
                    .version(Release.version())
                    .streams(streams)
                    .warnings(streams::warning);
            plugins.addBuiltIns(launcher);
            plugins.addChosen(
                    new PluginChoice(request::values, order.environment(), order.workingDirectory()), launcher);
            try (Session session = launcher.build().open(request, Plugins.OPTIONS)) {
                return session.execute(new Cases(session.host(), sink), stop);
            }
        } finally {
            streams.flush();
        }
    }

    @Override
    public void stop() {
        stop.cancel();
    }
}
