package dev.errand.jsonpath;

import dev.errand.model.Failure;
import dev.errand.support.Json;
import java.util.ArrayList;
import java.util.List;

/** A query of RFC 9535, for the values of {@link Json}. Immutable. */
public final class JsonPath {
    private final String text;
    private final Query query;

    private JsonPath(String text, Query query) {
        this.text = text;
        this.query = query;
    }

    /** Reads exactly what the RFC allows, or throws {@link InvalidPath}. */
    public static JsonPath parse(String text) {
        return new JsonPath(text, new Parser(new Tokens(text, 0)).whole());
    }

    /** As {@link #parse}, but the leading {@code $} or {@code $.} may be left out. */
    public static JsonPath parseWithOptionalRoot(String text) {
        if (text.isEmpty() || text.startsWith("$")) {
            return parse(text);
        }
        String root = text.startsWith("[") || text.startsWith(".") ? "$" : "$.";
        return new JsonPath(text, new Parser(new Tokens(root + text, root.length())).whole());
    }

    /** Whether it is made of single names and indexes alone, and so selects one value at most. */
    public boolean isSingular() {
        return query.isSingular();
    }

    /** The values selected, in order. A query that goes past the limits on work is a {@link Failure}. */
    public List<Object> select(Object document) {
        List<Object> values = new ArrayList<>();
        for (Located node : locate(document)) {
            values.add(node.value());
        }
        return values;
    }

    /** As {@link #select}, with each value's place. */
    public List<Located> locate(Object document) {
        Located root = Located.root(document);
        return query.nodes(root, new Evaluation(root));
    }

    /** The query as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
