package dev.errand.recap;

import dev.errand.plan.RunListener;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.plugin.Setting;
import dev.errand.report.ReportFormat;

/** Provides the recap, the report format {@code markdown}, and {@code --github}. */
public final class RecapAdapter implements Adapter {
    private static final Setting<Boolean> NO_RECAP =
            flag("--no-recap", "Do not explain the failures on stderr after the run.");
    private static final Setting<Boolean> GITHUB =
            flag("--github", "Annotate failures, and add to the job's summary, in GitHub Actions.");

    private static Setting<Boolean> flag(String name, String help) {
        return Setting.flag(Option.builder(name, help).givesWay(true).reporting(true));
    }

    @Override
    public String id() {
        return "recap";
    }

    @Override
    public void register(Registry registry) {
        registry.option(NO_RECAP.option());
        registry.option(GITHUB.option());
        registry.offer(ReportFormat.class, "markdown", host -> MarkdownFormat.create());
        registry.offer(
                RunListener.class,
                "recap",
                host -> new Recap(
                        host, !host.options().has(NO_RECAP), host.options().has(GITHUB)));
    }
}
