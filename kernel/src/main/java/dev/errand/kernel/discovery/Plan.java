package dev.errand.kernel.discovery;

import static java.util.Objects.requireNonNull;

import dev.errand.plan.PlanNode;
import dev.errand.plan.TestPlan;
import dev.errand.report.Phase;
import dev.errand.report.Shard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@link TestPlan}, with what only the run needs of it. */
public final class Plan implements TestPlan {
    private final List<Units> suites;
    private final boolean split;
    private final boolean severalPaths;
    private final @Nullable Shard shard;
    private final PlanNode root;

    private record Stop(
            List<PlanNode> nodes, Phase phase, @Nullable Long unit) implements Entry {}

    Plan(List<Units> suites, boolean split, boolean severalPaths, @Nullable Shard shard) {
        this.suites = suites;
        this.split = split;
        this.severalPaths = severalPaths;
        this.shard = shard;
        Set<String> names = new LinkedHashSet<>();
        List<PlanNode> running = new ArrayList<>();
        for (Units units : suites) {
            names.add(units.suite().name());
            if (units.iterator().hasNext()) {
                running.add(split ? runningPart(units) : units.suite().node());
            }
        }
        root = PlanNode.builder(PlanNode.Type.RUN, "", String.join(" + ", names))
                .children(running)
                .build();
    }

    private static PlanNode runningPart(Units units) {
        Set<Group> groups = Collections.newSetFromMap(new IdentityHashMap<>());
        for (long n = units.nextChosen(units.first()); n >= 0; n = units.nextChosen(n + 1)) {
            groups.add(units.unit(n).group());
        }
        Set<PlanNode> leaves = new HashSet<>();
        groups.forEach(group -> leaves.addAll(group.scenario() == null ? group.leaves() : group.nodes()));
        PlanNode suite = units.suite().node();
        List<PlanNode> children = new ArrayList<>(suite.children(Phase.SETUP));
        children.addAll(holding(suite.children(Phase.MAIN), leaves));
        children.addAll(suite.children(Phase.TEARDOWN));
        return suite.toBuilder().children(children).build();
    }

    private static List<PlanNode> holding(List<PlanNode> nodes, Set<PlanNode> leaves) {
        List<PlanNode> kept = new ArrayList<>();
        for (PlanNode node : nodes) {
            List<PlanNode> children = holding(node.children(), leaves);
            if (leaves.contains(node)) {
                kept.add(node);
            } else if (!children.isEmpty()) {
                kept.add(node.toBuilder().children(children).build());
            }
        }
        return kept;
    }

    /** A plan of these requests alone, each a unit, with no phases around them. */
    public Plan only(Set<PlanNode> requests) {
        List<Units> few = new ArrayList<>();
        long units = 0;
        for (SuitePlan suite : suites()) {
            List<PlanNode> nodes = new ArrayList<>();
            for (PlanNode leaf : suite.node().leaves()) {
                if (requests.contains(leaf)) {
                    nodes.add(leaf.toBuilder().phase(Phase.MAIN).build());
                }
            }
            SuitePlan part = new SuitePlan(
                    suite.number(),
                    suite.source(),
                    suite.suite(),
                    suite.name(),
                    suite.node().toBuilder().children(nodes).build(),
                    suite.variables(),
                    suite.overrides(),
                    suite.rows(),
                    suite.iterations(),
                    List.of());
            List<Group> groups = nodes.stream()
                    .map(node -> new Group(List.of(), List.of(node)))
                    .toList();
            few.add(new Units(part, groups, units, part.iterations(), number -> true, false));
            units += groups.size();
        }
        return new Plan(few, true, severalPaths, null);
    }

    /** Every suite that the selectors left in, whether or not this process has a unit of it. */
    public List<SuitePlan> suites() {
        return suites.stream().map(Units::suite).toList();
    }

    /** The units that this process runs, in order. */
    public Iterator<Unit> units() {
        Iterator<Units> rest = suites.iterator();
        return new Iterator<>() {
            private Iterator<Unit> current = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!current.hasNext() && rest.hasNext()) {
                    current = rest.next().iterator();
                }
                return current.hasNext();
            }

            @Override
            public Unit next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return current.next();
            }
        };
    }

    public boolean hasSeveralPaths() {
        return severalPaths;
    }

    public @Nullable Shard shard() {
        return shard;
    }

    /** What tells the shards of this run from those of another; null unless this is a shard. */
    public @Nullable String digest() {
        return shard == null ? null : Digest.of(suites);
    }

    public boolean failuresExitZero() {
        return suites.stream().anyMatch(units -> units.suite().suite().failuresExitZero());
    }

    @Override
    public PlanNode root() {
        return root;
    }

    @Override
    public int iterations() {
        return Units.iterationsOf(suites);
    }

    @Override
    public boolean isSplit() {
        return split;
    }

    @Override
    public long expectedResults() {
        long[] results = {0};
        inOrder((unit, above, nodes, ofRun) ->
                results[0] += resultsOf(nodes) * (above.isEmpty() ? unit.iterations() : 1));
        return results[0];
    }

    /** How many results the nodes give when no script changes the order. */
    private static long resultsOf(List<PlanNode> nodes) {
        long results = 0;
        for (PlanNode node : nodes) {
            results += Math.max(1, node.rows().size()) * (isTaken(node) ? 1 : resultsOf(node.children()));
        }
        return results;
    }

    private static boolean isTaken(PlanNode node) {
        return node.request() != null
                || (node.type() == PlanNode.Type.STEP && node.children().isEmpty());
    }

    @Override
    public void forEach(Consumer<Entry> action) {
        inOrder((unit, above, nodes, ofRun) -> {
            List<PlanNode> route = above.isEmpty() ? List.of(unit.suite().node()) : above;
            tell(route, nodes, Phase.MAIN, ofRun ? null : Long.valueOf(unit.number()), action);
        });
    }

    private static void tell(
            List<PlanNode> above, List<PlanNode> nodes, Phase outer, @Nullable Long unit, Consumer<Entry> action) {
        for (PlanNode node : nodes) {
            List<PlanNode> route = new ArrayList<>(above);
            route.add(node);
            Phase phase = outer == Phase.MAIN ? node.phase() : outer;
            if (isTaken(node)) {
                action.accept(new Stop(List.copyOf(route), phase, unit));
            }
            tell(route, node.children(), phase, unit, action);
        }
    }

    /** Some nodes that run together. {@code above} is empty for a unit's own, and else leads to the phase's owner. */
    private interface Part {
        void accept(Unit unit, List<PlanNode> above, List<PlanNode> nodes, boolean ofRun);
    }

    private void inOrder(Part part) {
        for (Units units : suites) {
            PlanNode suite = units.suite().node();
            Unit before = null;
            for (Iterator<Unit> all = units.iterator(); before != null || all.hasNext(); ) {
                Unit unit = all.hasNext() ? all.next() : null;
                if (before == null) {
                    part.accept(requireNonNull(unit), List.of(suite), suite.children(Phase.SETUP), true);
                } else {
                    phasesAround(before, before.foldersSharedWith(unit), Phase.TEARDOWN, part);
                }
                if (unit == null) {
                    part.accept(requireNonNull(before), List.of(suite), suite.children(Phase.TEARDOWN), true);
                } else {
                    phasesAround(unit, unit.foldersSharedWith(before), Phase.SETUP, part);
                    part.accept(unit, List.of(), unit.group().nodes(), false);
                }
                before = unit;
            }
        }
    }

    private static void phasesAround(Unit unit, int shared, Phase phase, Part part) {
        List<PlanNode> around = unit.group().around();
        for (int i = shared; i < around.size(); i++) {
            PlanNode folder = around.get(phase == Phase.SETUP ? i : around.size() - 1 - (i - shared));
            part.accept(unit, routeTo(folder, unit.suite().node()), folder.children(phase), false);
        }
    }

    private static List<PlanNode> routeTo(PlanNode wanted, PlanNode from) {
        List<PlanNode> route = new ArrayList<>();
        for (int i = 0; i < from.children().size() && route.isEmpty() && !from.equals(wanted); i++) {
            route.addAll(routeTo(wanted, from.children().get(i)));
        }
        if (from.equals(wanted) || !route.isEmpty()) {
            route.add(0, from);
        }
        return route;
    }
}
