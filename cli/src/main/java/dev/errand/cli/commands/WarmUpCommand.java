package dev.errand.cli.commands;

import dev.errand.cli.process.Invocation;
import dev.errand.cli.warmup.StartupCache;
import dev.errand.launch.Command;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.plugin.Option;
import dev.errand.report.PlainText;
import java.nio.file.Path;
import java.util.List;

/** {@code errand warm-up}. */
final class WarmUpCommand implements Command {
    private final Invocation invocation;

    WarmUpCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public String summary() {
        return "Make the start-up cache for this install and this Java.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        return new Syntax("", List.of(), List.of("errand warm-up", "ERRAND_CACHE_DIR=.cache errand warm-up"));
    }

    @Override
    public Verdict run(Context context) {
        if (StartupCache.isBuiltIn()) {
            invocation.terminal().note("This bundle has its start-up cache inside, so there is nothing to do\n");
            return Verdict.PASSED;
        }
        Path cache = new StartupCache(invocation).make();
        invocation.terminal().note("Made the start-up cache " + PlainText.escape(cache.toString()) + "\n");
        return Verdict.PASSED;
    }
}
