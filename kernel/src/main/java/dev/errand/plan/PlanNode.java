package dev.errand.plan;

import dev.errand.model.Position;
import dev.errand.model.Request;
import dev.errand.model.Value;
import dev.errand.report.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One node of a plan's tree. Immutable. */
public final class PlanNode {
    /** What a node is. More may come. */
    public enum Type {
        RUN,
        SUITE,
        FOLDER,
        SCENARIO,
        /** A step of a scenario that is no request. It may hold others. */
        STEP,
        REQUEST
    }

    private final Type type;
    private final String id;
    private final String name;
    private final String path;
    private final String parent;
    private final Position place;
    private final Phase phase;
    private final boolean enabled;
    private final List<Map<String, Value>> rows;
    private final List<PlanNode> children;
    private final @Nullable Request request;

    private PlanNode(Builder builder) {
        type = builder.type;
        id = builder.id;
        name = builder.name;
        path = builder.path;
        parent = builder.parent;
        place = builder.place;
        phase = builder.phase;
        enabled = builder.enabled;
        rows = builder.rows;
        children = builder.children;
        request = builder.request;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(Type type, String id, String name) {
        return new Builder(type, id, name);
    }

    public Type type() {
        return type;
    }

    /** Unique in its plan, and the same in every run whatever the selection. A folder's ends with a slash. */
    public String id() {
        return id;
    }

    /** The display name. */
    public String name() {
        return name;
    }

    /** Its children of one phase, in running order. */
    public List<PlanNode> children(Phase wanted) {
        List<PlanNode> some = new ArrayList<>(children);
        some.removeIf(child -> child.phase != wanted);
        return some;
    }

    /** The requests at or below it, in running order. */
    public List<PlanNode> leaves() {
        List<PlanNode> leaves = new ArrayList<>();
        addLeaves(leaves);
        return leaves;
    }

    private void addLeaves(List<PlanNode> leaves) {
        if (request != null) {
            leaves.add(this);
        }
        for (PlanNode child : children) {
            child.addLeaves(leaves);
        }
    }

    /** What results show as the path: a request's own, after its suite's name in a run of several. */
    public String path() {
        return path;
    }

    /** The id of the node that holds it. */
    public String parent() {
        return parent;
    }

    /** Where it is written. */
    public Position place() {
        return place;
    }

    /** Its part in the node that holds it. */
    public Phase phase() {
        return phase;
    }

    /** False when it, and all that it holds, is reported as skipped. */
    public boolean enabled() {
        return enabled;
    }

    /** It runs once for each; empty for just once. Not copied, as the list may build its rows on demand. */
    public List<Map<String, Value>> rows() {
        return rows;
    }

    /** In running order: set-up, the others, tear-down. */
    public List<PlanNode> children() {
        return children;
    }

    /** What it sends; null for a container. */
    public @Nullable Request request() {
        return request;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(type, id, name)
                .path(path)
                .parent(parent)
                .place(place)
                .phase(phase)
                .enabled(enabled)
                .rows(rows)
                .children(children)
                .request(request);
    }

    /** Each method sets what the method of the same name on {@link PlanNode} returns. Not thread-safe. */
    public static final class Builder {
        private final Type type;
        private final String id;
        private final String name;
        private String path = "";
        private String parent = "";
        private Position place = Position.UNKNOWN;
        private Phase phase = Phase.MAIN;
        private boolean enabled = true;
        private List<Map<String, Value>> rows = List.of();
        private List<PlanNode> children = List.of();
        private @Nullable Request request;

        private Builder(Type type, String id, String name) {
            this.type = type;
            this.id = id;
            this.name = name;
        }

        public Builder path(String path) {
            this.path = path;
            return this;
        }

        public Builder parent(String parent) {
            this.parent = parent;
            return this;
        }

        public Builder place(Position place) {
            this.place = place;
            return this;
        }

        public Builder phase(Phase phase) {
            this.phase = phase;
            return this;
        }

        public Builder enabled(boolean enabled) {
            this.enabled = enabled;
            return this;
        }

        public Builder rows(List<Map<String, Value>> rows) {
            this.rows = rows;
            return this;
        }

        public Builder children(List<PlanNode> children) {
            this.children = List.copyOf(children);
            return this;
        }

        public Builder request(@Nullable Request request) {
            this.request = request;
            return this;
        }

        public PlanNode build() {
            return new PlanNode(this);
        }
    }
}
