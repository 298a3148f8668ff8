package dev.errand.jsonpath;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks children of a node (RFC 9535, section 2.3). */
interface Selector {
    void select(Located node, List<Located> out, Evaluation run);

    static List<Located> children(Located node, Evaluation run) {
        List<Located> children = new ArrayList<>();
        if (node.value() instanceof Map<?, ?> members) {
            for (Map.Entry<?, ?> member : members.entrySet()) {
                children.add(node.child(member.getKey(), member.getValue()));
            }
        } else if (node.value() instanceof List<?> items) {
            for (Object item : items) {
                children.add(node.child(children.size(), item));
            }
        }
        run.spend(children.size());
        return children;
    }

    private static long fromStart(long index, int length) {
        return index < 0 ? length + index : index;
    }

    record Name(String name) implements Selector {
        @Override
        public void select(Located node, List<Located> out, Evaluation run) {
            Object value = node.value() instanceof Map<?, ?> members ? members.get(name) : null;
            if (value != null) {
                run.add(out, node.child(name, value));
            }
        }
    }

    record Index(long index) implements Selector {
        @Override
        public void select(Located node, List<Located> out, Evaluation run) {
            if (node.value() instanceof List<?> items) {
                long at = fromStart(index, items.size());
                if (at >= 0 && at < items.size()) {
                    run.add(out, node.child((int) at, items.get((int) at)));
                }
            }
        }
    }

    record Wildcard() implements Selector {
        @Override
        public void select(Located node, List<Located> out, Evaluation run) {
            for (Located child : children(node, run)) {
                run.add(out, child);
            }
        }
    }

    record Slice(@Nullable Long start, @Nullable Long end, long step) implements Selector {
        @Override
        public void select(Located node, List<Located> out, Evaluation run) {
            if (step != 0 && node.value() instanceof List<?> items) {
                int length = items.size();
                long first = start != null ? clamp(start, length) : step > 0 ? 0 : length - 1;
                long stop = end != null ? clamp(end, length) : step > 0 ? length : -1;
                for (long at = first; step > 0 ? at < stop : at > stop; at += step) {
                    run.add(out, node.child((int) at, items.get((int) at)));
                }
            }
        }

        private long clamp(long bound, int length) {
            int shift = step > 0 ? 0 : 1;
            return Math.max(-shift, Math.min(fromStart(bound, length), length - shift));
        }
    }

    record Filter(Expression.Test test) implements Selector {
        @Override
        public void select(Located node, List<Located> out, Evaluation run) {
            for (Located child : children(node, run)) {
                if (test.holds(child, run)) {
                    run.add(out, child);
                }
            }
        }
    }
}
