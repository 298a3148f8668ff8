package dev.errand.jsonpath;

import dev.errand.model.Failure;
import dev.errand.support.Json;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a query over one document. It counts the work, and keeps what need not be done twice. */
final class Evaluation {
    static final long MAX_STEPS = 50_000_000;
    static final int MAX_NODES = 2_000_000;

    private final Located root;
    private final IdentityHashMap<Query, List<Located>> fromRoot = new IdentityHashMap<>();
    private final IdentityHashMap<Expression, Compiled> patterns = new IdentityHashMap<>();
    private long steps;

    private record Compiled(String source, @Nullable Automaton automaton) {}

    Evaluation(Located root) {
        this.root = root;
    }

    void spend(long work) {
        steps += work;
        if (steps > MAX_STEPS) {
            throw new Failure("The JSONPath took more than " + MAX_STEPS + " steps; make it more specific");
        }
    }

    void add(List<Located> nodes, Located node) {
        spend(1);
        if (nodes.size() == MAX_NODES) {
            throw new Failure("The JSONPath selected more than " + MAX_NODES + " values; make it more specific");
        }
        nodes.add(node);
    }

    /** Counts a visit to a value that lies in that many others. */
    void visit(int depth) {
        spend(1);
        if (depth > Json.MAX_DEPTH) {
            throw new Failure("The JSON is nested more than " + Json.MAX_DEPTH + " levels deep");
        }
    }

    /** What a query that starts with {@code $} selects, which is the same for every node that a filter tests. */
    List<Located> fromRoot(Query query) {
        List<Located> nodes = fromRoot.get(query);
        if (nodes == null) {
            nodes = query.walk(root, this);
            fromRoot.put(query, nodes);
        }
        return nodes;
    }

    /** Null when the source is no I-Regexp. Each call of a function keeps the pattern that it last had. */
    @Nullable
    Automaton pattern(Expression call, String source) {
        spend(source.length());
        Compiled known = patterns.get(call);
        if (known == null || !known.source().equals(source)) {
            known = new Compiled(source, IRegexp.compile(source, this));
            patterns.put(call, known);
        }
        return known.automaton();
    }
}
