package dev.errand.postman;

import dev.errand.load.OptionEditor;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import dev.errand.plugin.Registry;
import dev.errand.report.ConsoleLine;
import dev.errand.report.PlainText;
import dev.errand.report.ReportFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** newman's options for what a run prints. As a listener, it shows console lines when {@code -r} names {@code cli}. */
final class NewmanOutput implements RunListener {
    /** Whatever option a reporter of newman's may have. */
    static final String OF_REPORTERS = "--reporter-*";

    private static final String CLI = "--reporter-cli-";
    private static final String SILENT = "--silent";
    private static final String NO_UNICODE = "--disable-unicode";
    private static final List<String> CLI_FLAGS = List.of(
            "silent",
            "show-timestamps",
            "no-summary",
            "no-failures",
            "no-assertions",
            "no-success-assertions",
            "no-console",
            "no-banner");

    private final Host host;
    private @Nullable PlanNode root;

    NewmanOutput(Host host) {
        this.host = host;
    }

    static void declare(Registry registry) {
        registry.option(NewmanOptions.own(SILENT, "", "Print no text report.").build());
        registry.option(NewmanOptions.own(NO_UNICODE, "", "Mark results with ASCII characters.")
                .build());
        for (String flag : CLI_FLAGS) {
            registry.option(NewmanOptions.own(CLI + flag, "", "").build());
        }
        registry.option(
                NewmanOptions.own(OF_REPORTERS, "OPTION", "").repeatable(true).build());
        registry.offer(ReportFormat.class, NewmanJson.NAME, host -> new NewmanJson.Format(host));
        registry.offer(ReportFormat.class, HtmlExtra.NAME, host -> new HtmlExtra(host));
        registry.offer(RunListener.class, PostmanAdapter.ID, host -> new NewmanOutput(host));
    }

    private static boolean isSilent(Options options) {
        return options.has(SILENT) || options.has(CLI + "silent");
    }

    static void translate(OptionEditor options, Host host) {
        List<String> omitted = new ArrayList<>(isSilent(options) ? List.of("requests", "summary") : List.of());
        addIf(options.has(CLI + "no-summary"), omitted, "summary");
        addIf(options.has(CLI + "no-assertions"), omitted, "requests");
        addIf(options.has(CLI + "no-success-assertions"), omitted, "passedTests");
        if ((isSilent(options) || options.has(CLI + "no-failures"))
                && host.names(RunListener.class).contains("recap")) {
            options.set("--no-recap", List.of(""));
        }
        List<String> settings = new ArrayList<>();
        addIf(!omitted.isEmpty(), settings, "text.omit=" + String.join(",", omitted));
        addIf(options.has(NO_UNICODE), settings, "text.ascii=true");
        addIf(options.has(CLI + "show-timestamps"), settings, "text.timestamps=true");
        List<String> reporters = new ArrayList<>(options.values("--reporter"));
        boolean stdoutTaken = options.has("--json")
                || reporters.stream().anyMatch(name -> !name.contains("=") && !name.equals("text"));
        if (!settings.isEmpty() && !stdoutTaken) {
            reporters.add("text");
            options.set("--reporter", reporters);
            settings.addAll(options.values("--reporter-option"));
            options.set("--reporter-option", settings);
        }
    }

    private static void addIf(boolean wanted, List<String> list, String item) {
        if (wanted) {
            list.add(item);
        }
    }

    @Override
    public void started(TestPlan plan) {
        root = plan.root();
    }

    /** For {@link NewmanJson}, since a report is not told the plan. */
    @Nullable
    PlanNode root() {
        return root;
    }

    @Override
    public boolean wantsDetail() {
        Options options = host.options();
        return options.has(NewmanOptions.REPORTERS)
                && NewmanReporters.named(options).contains("cli")
                && !isSilent(options)
                && !options.has(CLI + "no-console")
                && !options.has("--verbose");
    }

    @Override
    public void console(PlanNode request, ConsoleLine line) {
        StringBuilder lines = new StringBuilder();
        for (String part : line.message().split("\n", -1)) {
            lines.append(PlainText.escape("[" + request.name() + "] " + line.level() + ": " + part))
                    .append('\n');
        }
        host.streams().note(lines.toString());
    }
}
