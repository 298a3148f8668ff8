package dev.errand.report;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A result's place in a scenario. Experimental. */
public final class Step {
    private static final Set<String> DIRECTING = Set.of("if", "forEach", "repeat", "round", "parallel", "scenario");

    private final String path;
    private final String kind;
    private final int depth;
    private final String scenario;
    private final String scenarioName;
    private final @Nullable String note;
    private final List<Saved> saved;

    private Step(Builder builder) {
        path = builder.path;
        kind = builder.kind;
        depth = builder.depth;
        scenario = builder.scenario;
        scenarioName = builder.scenarioName;
        note = builder.note;
        saved = builder.saved;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String path, String kind, int depth) {
        return new Builder(path, kind, depth);
    }

    /** Where it is written, such as {@code steps/2/else/0}; inside a called scenario, after {@code steps/2>}. */
    public String path() {
        return path;
    }

    /** Its type, such as {@code request} or {@code if}; {@code round} for one round of a loop. */
    public String kind() {
        return kind;
    }

    /** How many steps are around it. */
    public int depth() {
        return depth;
    }

    /** The id of the scenario that was chosen, after its suite's name in a run of several. */
    public String scenario() {
        return scenario;
    }

    /** That scenario's name. */
    public String scenarioName() {
        return scenarioName;
    }

    /** What it did, such as {@code 2 items}; or null. */
    public @Nullable String note() {
        return note;
    }

    /** The values that it saved. */
    public List<Saved> saved() {
        return saved;
    }

    /** Its node in the plan, which the rounds of a loop share. */
    public String id() {
        return scenario + "#" + path;
    }

    /** Whether it only directs other steps, and so counts only when it fails. */
    public boolean directsOthers() {
        return DIRECTING.contains(kind);
    }

    /** A saved value: its start, or dots for a secret. */
    public record Saved(String key, String value, boolean secret) {}

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(path, kind, depth)
                .scenario(scenario)
                .scenarioName(scenarioName)
                .note(note)
                .saved(saved);
    }

    /** Each method sets what the method of the same name on {@link Step} returns. Not thread-safe. */
    public static final class Builder {
        private final String path;
        private final String kind;
        private final int depth;
        private String scenario = "";
        private String scenarioName = "";
        private @Nullable String note;
        private List<Saved> saved = List.of();

        private Builder(String path, String kind, int depth) {
            this.path = path;
            this.kind = kind;
            this.depth = depth;
        }

        public Builder scenario(String scenario) {
            this.scenario = scenario;
            return this;
        }

        public Builder scenarioName(String scenarioName) {
            this.scenarioName = scenarioName;
            return this;
        }

        public Builder note(@Nullable String note) {
            this.note = note;
            return this;
        }

        public Builder saved(List<Saved> saved) {
            this.saved = List.copyOf(saved);
            return this;
        }

        public Step build() {
            return new Step(this);
        }
    }
}
