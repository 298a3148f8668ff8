package dev.errand.kernel.discovery;

import dev.errand.kernel.files.Places;
import dev.errand.load.Suite;
import dev.errand.model.Level;
import dev.errand.model.Position;
import dev.errand.model.Request;
import dev.errand.model.Schedule;
import dev.errand.plan.PlanNode;
import dev.errand.report.Phase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the tree of a whole suite from its requests and their folders, and gives each node its id. */
final class Outline {
    private final Path workingDirectory;
    private final String prefix;
    private final List<Request> requests;
    private final Set<String> paths = new HashSet<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private int next;

    private Outline(String prefix, List<Request> requests, Path workingDirectory) {
        this.workingDirectory = workingDirectory;
        this.prefix = prefix;
        this.requests = requests;
        requests.forEach(request -> paths.add(prefix + request.path()));
    }

    /** The suite's node, with no rows read yet. {@code prefix} keeps its ids apart from those of other suites. */
    static PlanNode of(Suite suite, String prefix, Position place, Path workingDirectory) {
        String id = prefix.isEmpty() ? "/" : prefix;
        return PlanNode.builder(PlanNode.Type.SUITE, id, suite.name())
                .path(prefix)
                .place(place)
                .children(new Outline(prefix, suite.requests(), workingDirectory).childrenOf(id, null, 0))
                .build();
    }

    /** Takes requests for as long as they are inside the folder, which is the level at that depth. */
    private List<PlanNode> childrenOf(String parent, @Nullable Level folder, int depth) {
        List<PlanNode> children = new ArrayList<>();
        while (next < requests.size() && isInside(requests.get(next), folder, depth)) {
            Request request = requests.get(next);
            if (request.parents().size() > depth + 1) {
                children.add(folder(request.parents().get(depth + 1), parent, depth + 1));
            } else {
                children.add(request(request, parent));
                next++;
            }
        }
        children.sort((a, b) -> a.phase().compareTo(b.phase()));
        return children;
    }

    private static boolean isInside(Request request, @Nullable Level folder, int depth) {
        List<Level> parents = request.parents();
        return folder == null
                || (parents.size() > depth && parents.get(depth).path().equals(folder.path()));
    }

    private PlanNode folder(Level level, String parent, int depth) {
        String id = unique(prefix + level.path(), "/");
        return scheduled(PlanNode.builder(PlanNode.Type.FOLDER, id, level.name()), level.schedule())
                .path(prefix + level.path())
                .parent(parent)
                .place(Places.from(workingDirectory, level.place()))
                .children(childrenOf(id, level, depth))
                .build();
    }

    private PlanNode request(Request request, String parent) {
        String path = prefix.isEmpty() ? request.path() : prefix + request.path();
        return scheduled(PlanNode.builder(PlanNode.Type.REQUEST, unique(path, ""), request.name()), request.schedule())
                .path(path)
                .parent(parent)
                .place(Places.from(workingDirectory, request.place()))
                .request(request)
                .build();
    }

    private static PlanNode.Builder scheduled(PlanNode.Builder node, Schedule schedule) {
        return node.enabled(schedule.enabled())
                .phase(
                        switch (schedule.when()) {
                            case ON_ENTERING -> Phase.SETUP;
                            case IN_TURN -> Phase.MAIN;
                            case ON_LEAVING -> Phase.TEARDOWN;
                        });
    }

    /** A number is skipped where a request's own path already ends in it. */
    private String unique(String path, String ending) {
        String plain = ending.isEmpty() ? path : path + ending;
        int count = uses.merge(plain, 1, Integer::sum);
        if (count == 1) {
            return plain;
        }
        String numbered = path + " #" + count + ending;
        return paths.contains(numbered) ? unique(path, ending) : numbered;
    }
}
