package dev.errand.workspace;

import static dev.errand.plugin.FileKey.Place.FOLDER;
import static dev.errand.plugin.FileKey.Place.REQUEST;
import static dev.errand.plugin.FileKey.Type.ANY;
import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.NUMBER;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Schedule;
import dev.errand.plan.Settings;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys that say when and how often a folder or a request runs. Each gives way to a plugin that has its name. */
final class PlanKeys {
    private static final List<FileKey> KEYS = keys();

    private final LoadContext context;
    private final Set<String> inFolders = new HashSet<>();
    private final Set<String> inRequests = new HashSet<>();

    PlanKeys(LoadContext context) {
        this.context = context;
        // By identity, as the first comparison of records costs start-up time.
        Set<FileKey> inUse = Collections.newSetFromMap(new IdentityHashMap<>());
        inUse.addAll(context.host().keys());
        for (FileKey key : KEYS) {
            if (inUse.contains(key)) {
                (key.place() == FOLDER ? inFolders : inRequests).add(key.path());
            }
        }
    }

    static void offer(Registry registry) {
        for (FileKey key : KEYS) {
            registry.offer(key);
        }
    }

    private static List<FileKey> keys() {
        List<FileKey> keys = new ArrayList<>();
        for (FileKey.Place place : List.of(REQUEST, FOLDER)) {
            keys.add(FileKey.of(
                    place,
                    "phase",
                    TEXT,
                    "Runs it whenever the run enters, or leaves, the folder that holds it.",
                    "setup",
                    "teardown"));
            keys.add(FileKey.of(place, "enabled", FLAG, "False reports it as skipped. Default: true."));
            keys.add(FileKey.of(place, "data", ANY, "A list of maps. It runs once for each, with those variables."));
            keys.add(FileKey.of(place, "dataFile", TEXT, "As data, from a CSV or JSON file in the workspace."));
        }
        keys.add(FileKey.of(
                REQUEST,
                "settings.retries",
                NUMBER,
                "How often to send it again after a failure. Replaces --retries."));
        keys.add(FileKey.of(
                FOLDER, "variables", GROUP, "Values for {{name}} in this folder. The environment beats them."));
        keys.addAll(VariableList.keys(FOLDER));
        return keys;
    }

    boolean hasFolderVariables() {
        return inFolders.contains("variables");
    }

    @Nullable
    Integer retries(Fields settings) {
        if (!inRequests.contains("settings.retries") || !settings.has("retries")) {
            return null;
        }
        long retries = settings.number("retries", 0);
        if (retries > Settings.MAX_RETRIES) {
            throw new Failure(new Problem(
                    settings.node().get("retries").position(),
                    "settings.retries must be at most " + Settings.MAX_RETRIES));
        }
        return (int) retries;
    }

    /** An unreadable file keeps its phase if that can be told, so that what depends on it does not run without it. */
    Schedule schedule(YamlFile file, boolean isFolder) {
        Set<String> known = isFolder ? inFolders : inRequests;
        Function<String, Node> value = key -> known.contains(key) ? file.root().get(key) : Node.MISSING;
        Schedule.Builder schedule = Schedule.builder()
                .when(
                        switch (value.apply("phase").text()) {
                            case "setup" -> Schedule.When.ON_ENTERING;
                            case "teardown" -> Schedule.When.ON_LEAVING;
                            default -> Schedule.When.IN_TURN;
                        });
        if (file.problem() == null) {
            Node data = value.apply("data");
            Node dataFile = value.apply("dataFile");
            schedule.enabled(!value.apply("enabled").text().equalsIgnoreCase("false"));
            if (data.type() != Node.Type.MISSING || !dataFile.text().isBlank()) {
                schedule.rows(new DataRows(data, dataFile, context));
            }
        }
        return schedule.build();
    }
}
