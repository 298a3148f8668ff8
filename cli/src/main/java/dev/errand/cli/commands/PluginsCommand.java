package dev.errand.cli.commands;

import dev.errand.cli.process.Invocation;
import dev.errand.host.PluginJar;
import dev.errand.host.Plugins;
import dev.errand.launch.Command;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.plugin.Option;
import dev.errand.report.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code errand plugins}. */
final class PluginsCommand implements Command {
    private final Invocation invocation;
    private final Plugins plugins;

    PluginsCommand(Invocation invocation, Plugins plugins) {
        this.invocation = invocation;
        this.plugins = plugins;
    }

    @Override
    public String summary() {
        return "List every adapter and what it provides.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<String> examples = List.of("errand plugins", "errand plugins --plugin my-report.jar");
        return new Syntax("", List.of(), examples);
    }

    @Override
    public Verdict run(Context context) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("ID", "VERSION", "STATE", "ORIGIN", "PROVIDES"));
        for (Plugins.Loaded adapter : plugins.loaded()) {
            PluginJar jar = adapter.jar();
            List<String> ports = context.launcher().providedBy(adapter.adapter());
            rows.add(List.of(
                    adapter.adapter().id(),
                    jar == null ? context.session().host().version() : jar.version(),
                    "on",
                    jar == null ? "built-in" : origin(jar),
                    ports.isEmpty() ? "declarations only" : String.join("; ", ports)));
        }
        for (PluginJar jar : plugins.switchedOff()) {
            String provides = jar.description() + " (switch on with --plugin " + jar.id() + ")";
            rows.add(List.of(jar.id(), jar.version(), "off", "bundled", provides.strip()));
        }
        invocation.terminal().print(table(rows));
        return Verdict.PASSED;
    }

    private String origin(PluginJar jar) {
        return jar.file().startsWith(invocation.home().resolve("plugins"))
                ? "bundled"
                : jar.file().toString();
    }

    private static String table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row ->
                Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
        StringBuilder out = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
            }
            out.append(PlainText.escape(line.toString().stripTrailing())).append('\n');
        }
        return out.toString();
    }
}
