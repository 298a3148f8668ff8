package dev.errand.kernel.discovery;

import static java.util.Objects.requireNonNull;

import dev.errand.load.Folder;
import dev.errand.model.Request;
import dev.errand.plan.PlanNode;
import dev.errand.report.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one unit runs in an iteration.
 *
 * @param around the folders, outermost first, that it shares with other units, and whose phases run around them all
 * @param nodes its part of the suite's tree, without the phases of those folders
 * @param scenario what drives them; null for list order
 */
public record Group(
        List<PlanNode> around,
        List<PlanNode> nodes,
        @Nullable ChosenScenario scenario) {
    Group(List<PlanNode> around, List<PlanNode> nodes) {
        this(around, nodes, null);
    }

    /** All of a suite but its phases. */
    static Group whole(PlanNode suite) {
        return new Group(List.of(), suite.children(Phase.MAIN));
    }

    /** One for each top-level folder of the selection, and one for the loose requests. */
    static List<Group> byFolder(PlanNode suite, List<Folder> chosen) {
        Map<String, List<List<PlanNode>>> members = new LinkedHashMap<>();
        for (PlanNode node : suite.children(Phase.MAIN)) {
            sort(List.of(node), "", chosen, members);
        }
        Map<PlanNode, Set<String>> keysInside = new HashMap<>();
        members.forEach((key, routes) -> routes.forEach(route -> route.forEach(
                node -> keysInside.computeIfAbsent(node, any -> new HashSet<>()).add(key))));
        List<Group> groups = new ArrayList<>();
        for (List<List<PlanNode>> routes : members.values()) {
            List<PlanNode> around = new ArrayList<>(routes.get(0));
            around.removeIf(node ->
                    !hasPhases(node) || requireNonNull(keysInside.get(node)).size() == 1);
            groups.add(new Group(List.copyOf(around), join(routes, 0, around)));
        }
        return groups;
    }

    /**
     * Files the last node of a route under its unit's key, or looks inside it. A folder that has rows or is disabled
     * stays whole, and loose requests are kept apart from those outside a folder that has phases.
     */
    private static void sort(
            List<PlanNode> route, String looseKey, List<Folder> chosen, Map<String, List<List<PlanNode>>> members) {
        PlanNode node = route.get(route.size() - 1);
        List<PlanNode> main = node.children(Phase.MAIN);
        boolean isCut = !main.isEmpty()
                && node.enabled()
                && node.rows().isEmpty()
                && node.leaves().stream().anyMatch(leaf -> topLevel(leaf, chosen) > route.size());
        if (!isCut) {
            members.computeIfAbsent(node.request() == null ? node.id() : looseKey, key -> new ArrayList<>())
                    .add(route);
            return;
        }
        for (PlanNode child : main) {
            List<PlanNode> longer = new ArrayList<>(route);
            longer.add(child);
            sort(longer, hasPhases(node) ? node.id() : looseKey, chosen, members);
        }
    }

    /** One chosen folder is the root of the run; several are its top level. */
    private static int topLevel(PlanNode leaf, List<Folder> chosen) {
        Request request = requireNonNull(leaf.request());
        for (int depth = 1; depth < request.parents().size(); depth++) {
            for (Folder folder : chosen) {
                if (folder.name().equals(request.parents().get(depth).name())
                        && folder.contains().test(request)) {
                    return chosen.size() == 1 ? depth + 1 : depth;
                }
            }
        }
        return 1;
    }

    private static boolean hasPhases(PlanNode folder) {
        List<PlanNode> children = folder.children();
        return !children.isEmpty()
                && (children.get(0).phase() != Phase.MAIN
                        || children.get(children.size() - 1).phase() != Phase.MAIN);
    }

    /** The tree that routes from the suite make together. */
    private static List<PlanNode> join(List<List<PlanNode>> routes, int depth, List<PlanNode> around) {
        Map<PlanNode, List<List<PlanNode>>> byNode = new LinkedHashMap<>();
        routes.forEach(route -> byNode.computeIfAbsent(route.get(depth), node -> new ArrayList<>())
                .add(route));
        List<PlanNode> nodes = new ArrayList<>();
        byNode.forEach((node, through) -> {
            if (through.get(0).size() == depth + 1) {
                nodes.add(node);
                return;
            }
            List<PlanNode> children = new ArrayList<>(join(through, depth + 1, around));
            if (!around.contains(node)) {
                children.addAll(0, node.children(Phase.SETUP));
                children.addAll(node.children(Phase.TEARDOWN));
            }
            nodes.add(node.toBuilder().children(children).build());
        });
        return nodes;
    }

    /** Every request that it needs, the phases around it included. */
    List<PlanNode> leaves() {
        List<PlanNode> leaves = new ArrayList<>();
        for (PlanNode folder : around) {
            folder.children(Phase.SETUP).forEach(node -> leaves.addAll(node.leaves()));
            folder.children(Phase.TEARDOWN).forEach(node -> leaves.addAll(node.leaves()));
        }
        nodes.forEach(node -> leaves.addAll(node.leaves()));
        return leaves;
    }
}
