package dev.errand.kernel.scheduling;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.sending.NextRequest;
import dev.errand.kernel.sending.SuiteRun;
import dev.errand.model.Request;
import dev.errand.plan.PlanNode;
import dev.errand.report.Phase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order of one list of nodes, such as an iteration or a set-up: as listed, unless a script chooses the next
 * request. The phases of the folders in it are lists of their own.
 */
final class ListOrder implements NextRequest {
    private final SuiteRun suite;
    private final List<PlanNode> roots;
    private final boolean isExcerpt;
    private final List<Request> requests = new ArrayList<>();
    private final List<List<PlanNode>> routes = new ArrayList<>();

    /** The nodes down to the chosen request; empty for the end of the list, and null while nothing is chosen. */
    private @Nullable List<PlanNode> target;

    ListOrder(SuiteRun suite, List<PlanNode> roots) {
        this(suite, roots, false);
    }

    /** {@code isExcerpt} says that the other requests are only left out, so that choosing one is no fault. */
    ListOrder(SuiteRun suite, List<PlanNode> roots, boolean isExcerpt) {
        this.isExcerpt = isExcerpt;
        this.suite = suite;
        this.roots = roots;
    }

    boolean isJumping() {
        return target != null;
    }

    /** Where to go on among some nodes at that depth, after the one at {@code done}; -1 to leave them. */
    int next(List<PlanNode> nodes, int depth, int done) {
        if (target == null) {
            return done + 1 < nodes.size() ? done + 1 : -1;
        }
        return depth < target.size() ? nodes.indexOf(target.get(depth)) : -1;
    }

    boolean leadsTo(PlanNode node) {
        return target != null && target.contains(node);
    }

    /** The chosen request is reached, or can no longer be. */
    void forgetChoice() {
        target = null;
    }

    void end() {
        target = List.of();
    }

    int size() {
        index();
        return requests.size();
    }

    @Override
    public Answer choose(@Nullable String name) {
        end();
        if (name == null) {
            return Answer.FOLLOWED;
        }
        index();
        int index = suite.dialect().indexOf(name, requests);
        if (index >= 0) {
            target = routes.get(index);
            return Answer.FOLLOWED;
        }
        if (isExcerpt) {
            return Answer.FOLLOWED;
        }
        List<Request> all = new ArrayList<>();
        suite.plan().node().leaves().forEach(leaf -> all.add(requireNonNull(leaf.request())));
        return suite.dialect().indexOf(name, all) >= 0 ? Answer.OUT_OF_REACH : Answer.UNKNOWN;
    }

    private void index() {
        if (routes.isEmpty()) {
            index(roots, List.of());
        }
    }

    private void index(List<PlanNode> nodes, List<PlanNode> above) {
        for (PlanNode node : nodes) {
            List<PlanNode> route = new ArrayList<>(above);
            route.add(node);
            Request request = node.request();
            if (request != null) {
                requests.add(request);
                routes.add(route);
            }
            index(node.children(Phase.MAIN), route);
        }
    }
}
