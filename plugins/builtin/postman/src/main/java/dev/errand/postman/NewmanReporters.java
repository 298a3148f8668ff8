package dev.errand.postman;

import static java.util.Objects.requireNonNullElse;

import dev.errand.load.OptionEditor;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import dev.errand.report.ReportFormat;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns {@code -r} and the {@code --reporter-…-export} options into {@code --reporter}. */
final class NewmanReporters {
    private static final List<String> WITH_FILES = List.of("json", "junit", "html", "htmlextra");

    private NewmanReporters() {}

    static Set<String> named(Options options) {
        Set<String> names = new LinkedHashSet<>();
        for (String list : options.values(NewmanOptions.REPORTERS)) {
            for (String name : list.split(",", -1)) {
                names.add(name.strip());
            }
        }
        return names;
    }

    static void translate(OptionEditor options, Host host) {
        Set<String> names = named(options);
        for (String typed : options.values(NewmanOutput.OF_REPORTERS)) {
            String option = typed.split("=", 2)[0];
            if (!HtmlExtra.honours(option)) {
                NewmanOptions.warn(host, option + " is ignored", "errand's reports have no such option");
            } else if (!names.contains(HtmlExtra.NAME)) {
                NewmanOptions.warn(host, option + " is ignored, as in newman", "add htmlextra to -r");
            }
        }
        names.removeAll(List.of("", "cli"));
        for (String name : WITH_FILES) {
            if (options.has(export(name)) && !names.contains(name)) {
                NewmanOptions.warn(host, export(name) + " is ignored, as in newman", "add " + name + " to -r");
            }
        }
        if (names.isEmpty()) {
            return;
        }
        List<String> reporters = new ArrayList<>(options.values("--reporter"));
        for (String name : names) {
            String ours = name.equals("json") ? NewmanJson.NAME : name;
            if (!host.names(ReportFormat.class).contains(ours)) {
                NewmanOptions.warn(
                        host,
                        "There is no reporter '" + name + "', so its report is not written",
                        "errand has " + String.join(", ", host.names(ReportFormat.class)));
                continue;
            }
            if (name.equals(HtmlExtra.NAME) && host.get(ReportFormat.class, name) instanceof HtmlExtra) {
                NewmanOptions.warn(host, "-r htmlextra writes errand's own HTML report", "use -r html");
            }
            String typed = WITH_FILES.contains(name) ? requireNonNullElse(options.value(export(name)), "") : "";
            String extension = Map.of("junit", "xml", HtmlExtra.NAME, "html").getOrDefault(name, name);
            reporters.add(ours + "=" + Exports.path(typed, "newman-run-report", extension, host));
        }
        options.set("--reporter", reporters);
    }

    private static String export(String name) {
        return "--reporter-" + name + "-export";
    }
}
