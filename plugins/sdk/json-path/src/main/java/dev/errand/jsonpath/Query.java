package dev.errand.jsonpath;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Segments that start at {@code $} or {@code @}. As a test it asks for a node; as a value it gives its only one. */
record Query(boolean absolute, List<Segment> segments) implements Expression.Test, Expression.Value {
    /** Selectors that apply to a node, or to it and all its descendants. */
    record Segment(boolean descends, List<Selector> selectors) {
        void apply(Located node, List<Located> out, Evaluation run, int depth) {
            for (Selector selector : selectors) {
                run.visit(depth);
                selector.select(node, out, run);
            }
            if (descends) {
                for (Located child : Selector.children(node, run)) {
                    if (child.value() instanceof Map || child.value() instanceof List) {
                        apply(child, out, run, depth + 1);
                    }
                }
            }
        }

        boolean isSingular() {
            Selector first = selectors.get(0);
            return !descends
                    && selectors.size() == 1
                    && (first instanceof Selector.Name || first instanceof Selector.Index);
        }
    }

    boolean isSingular() {
        for (Segment segment : segments) {
            if (!segment.isSingular()) {
                return false;
            }
        }
        return true;
    }

    List<Located> nodes(Located current, Evaluation run) {
        run.spend(1);
        return absolute ? run.fromRoot(this) : walk(current, run);
    }

    List<Located> walk(Located start, Evaluation run) {
        List<Located> nodes = List.of(start);
        for (int i = 0; i < segments.size() && !nodes.isEmpty(); i++) {
            List<Located> next = new ArrayList<>();
            for (Located node : nodes) {
                segments.get(i).apply(node, next, run, 0);
            }
            nodes = next;
        }
        return nodes;
    }

    @Override
    public boolean holds(Located current, Evaluation run) {
        return !nodes(current, run).isEmpty();
    }

    @Override
    public @Nullable Object value(Located current, Evaluation run) {
        List<Located> nodes = nodes(current, run);
        return nodes.size() == 1 ? nodes.get(0).value() : null;
    }
}
