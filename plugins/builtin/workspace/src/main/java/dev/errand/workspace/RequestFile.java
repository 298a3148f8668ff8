package dev.errand.workspace;

import dev.errand.model.Fields;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Repeat;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.StreamSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Gives the keys of a request file their meaning. */
final class RequestFile {
    private static final long DEFAULT_INTERVAL_MS = 1_000;
    private static final long DEFAULT_GIVE_UP_MS = 30_000;

    private RequestFile() {}

    /** The request as its own file and the settings of its levels say. An unreadable one is named after that file. */
    static Request.Builder toRequest(YamlFile file, String path, String stem, List<Level> levels, PlanKeys planKeys) {
        Problem problem = file.problem();
        Request.Builder request = Request.builder(path, problem == null ? file.name(stem) : stem)
                .id(path)
                .parents(levels)
                .schedule(planKeys.schedule(file, false))
                .preRequest(file.scripts("preRequest"))
                .postResponse(file.scripts("postResponse"))
                .otherScripts(messageScripts(file));
        if (problem != null) {
            return request.problem(problem);
        }
        Fields fields = Fields.verbatim(InheritedSettings.applyTo(file.root(), levels));
        Fields settings = fields.get("settings");
        return request
                .kind(fields.literal("kind", "http"))
                .fields(fields.node())
                .retries(planKeys.retries(settings))
                .timeout(settings.has("timeoutMs") ? Duration.ofMillis(settings.number("timeoutMs", 0)) : null)
                .repeat(settings.has("repeat") ? repeat(settings.get("repeat"), file) : null)
                .stream(stream(settings.get("stream")));
    }

    private static Repeat repeat(Fields repeat, YamlFile file) {
        return new Repeat(
                file.script(repeat.node().get("condition")),
                repeat.number("intervalMs", DEFAULT_INTERVAL_MS),
                repeat.number("timeoutMs", DEFAULT_GIVE_UP_MS));
    }

    private static StreamSettings stream(Fields stream) {
        return new StreamSettings(
                stream.literal("event", "").strip(),
                stream.number("maxEvents", StreamSettings.DEFAULT.maxEvents()),
                stream.number("timeoutMs", StreamSettings.DEFAULT.timeoutMs()));
    }

    /** Whichever map holds them: its name is the business of the plugin that sends the kind. */
    private static List<Script> messageScripts(YamlFile file) {
        List<Script> scripts = new ArrayList<>();
        file.root().entries().forEach((key, options) -> {
            for (Node handler : key.startsWith("x-")
                    ? List.<Node>of()
                    : options.get("onMessage").items()) {
                Script script = file.script(handler.get("script"));
                if (script != null) {
                    scripts.add(script);
                }
            }
        });
        return scripts;
    }
}
