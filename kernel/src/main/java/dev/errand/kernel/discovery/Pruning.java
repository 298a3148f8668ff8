package dev.errand.kernel.discovery;

import static java.util.Objects.requireNonNull;

import dev.errand.load.Folder;
import dev.errand.model.Request;
import dev.errand.model.Schedule;
import dev.errand.model.Value;
import dev.errand.plan.PlanNode;
import dev.errand.plan.Settings;
import dev.errand.report.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cuts a suite's tree down to a selection, with the phases that this needs, and reads the rows of what is left. */
final class Pruning {
    private final Map<Schedule.Rows, List<Map<String, Value>>> rows = new HashMap<>();
    private final Set<Request> taken = new HashSet<>();

    private Pruning() {}

    /** The folders of {@link Settings#SETUP} and {@link Settings#TEARDOWN} become phases, inside the suite's own. */
    static PlanNode of(PlanNode suite, Selection selection) {
        Pruning pruning = new Pruning();
        List<PlanNode> main = suite.children(Phase.MAIN);
        List<PlanNode> children = new ArrayList<>(pruning.whole(suite.children(Phase.SETUP), 1));
        children.addAll(pruning.asPhase(main, selection.setup, selection, Phase.SETUP));
        List<PlanNode> teardown = pruning.asPhase(main, selection.teardown, selection, Phase.TEARDOWN);
        children.addAll(pruning.chosen(main, selection.wanted, selection.excluded, 1));
        children.addAll(teardown);
        children.addAll(pruning.whole(suite.children(Phase.TEARDOWN), 1));
        return suite.toBuilder().children(children).build();
    }

    private List<PlanNode> asPhase(List<PlanNode> main, List<Folder> folders, Selection selection, Phase phase) {
        List<PlanNode> nodes = new ArrayList<>();
        for (Folder folder : folders) {
            Set<Request> inside = selection.inside(List.of(folder));
            for (PlanNode node : chosen(main, inside, Set.of(), 1)) {
                nodes.add(node.toBuilder().phase(phase).build());
            }
            taken.addAll(inside);
        }
        return nodes;
    }

    private List<PlanNode> chosen(List<PlanNode> nodes, Set<Request> wanted, Set<Request> excluded, int depth) {
        List<PlanNode> kept = new ArrayList<>();
        for (PlanNode node : nodes) {
            if (!runs(node, wanted, excluded)) {
                continue;
            }
            List<PlanNode> children = new ArrayList<>(whole(node.children(Phase.SETUP), depth + 1));
            children.addAll(chosen(node.children(Phase.MAIN), wanted, excluded, depth + 1));
            children.addAll(whole(node.children(Phase.TEARDOWN), depth + 1));
            kept.add(withRows(node, children, depth));
        }
        return kept;
    }

    /** Phases do not keep a folder in the run when all else that was wanted of it is excluded. */
    private boolean runs(PlanNode node, Set<Request> wanted, Set<Request> excluded) {
        Request request = node.request();
        if (request != null) {
            return wanted.contains(request) && !excluded.contains(request) && !taken.contains(request);
        }
        List<PlanNode> main = node.children(Phase.MAIN);
        boolean wantsMain = main.stream()
                .flatMap(child -> child.leaves().stream())
                .anyMatch(leaf -> wanted.contains(leaf.request()));
        return (wantsMain ? main : node.children()).stream().anyMatch(child -> runs(child, wanted, excluded));
    }

    private List<PlanNode> whole(List<PlanNode> nodes, int depth) {
        List<PlanNode> kept = new ArrayList<>();
        for (PlanNode node : nodes) {
            kept.add(withRows(node, whole(node.children(), depth + 1), depth));
        }
        return kept;
    }

    private PlanNode withRows(PlanNode node, List<PlanNode> children, int depth) {
        Request first = requireNonNull(node.leaves().get(0).request());
        Schedule own = node.request() != null
                ? first.schedule()
                : first.parents().get(depth).schedule();
        boolean enabled = own.enabled();
        for (int outer = 1; outer < depth; outer++) {
            enabled &= first.parents().get(outer).schedule().enabled();
        }
        Schedule.Rows source = enabled ? own.rows() : null;
        return node.toBuilder()
                .children(children)
                .rows(source == null ? List.of() : rows.computeIfAbsent(source, Schedule.Rows::read))
                .build();
    }
}
