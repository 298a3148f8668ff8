package dev.errand.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** When and how often a folder or a request runs. Experimental. */
public final class Schedule {
    /** Once, in its turn. */
    public static final Schedule PLAIN = builder().build();

    /** Its place in the folder that holds it. */
    public enum When {
        /** Whenever the run enters that folder. */
        ON_ENTERING,
        IN_TURN,
        /** Whenever the run leaves that folder, however it went. */
        ON_LEAVING
    }

    /** Rows of data, read only if their owner is to run. */
    @FunctionalInterface
    public interface Rows {
        /**
         * At least one row. Lanes read the list at the same time.
         *
         * @throws Failure naming the place, which stops errand with exit code 2
         */
        List<Map<String, Value>> read();
    }

    private final When when;
    private final boolean enabled;
    private final @Nullable Rows rows;

    private Schedule(Builder builder) {
        when = builder.when;
        enabled = builder.enabled;
        rows = builder.rows;
    }

    /** A builder that starts from {@link #PLAIN}. */
    public static Builder builder() {
        return new Builder();
    }

    public When when() {
        return when;
    }

    /** False reports it, and all that it holds, as skipped. */
    public boolean enabled() {
        return enabled;
    }

    /** It runs once for each of these; null for just once. */
    public @Nullable Rows rows() {
        return rows;
    }

    /** Each method sets what the method of the same name on {@link Schedule} returns. Not thread-safe. */
    public static final class Builder {
        private When when = When.IN_TURN;
        private boolean enabled = true;
        private @Nullable Rows rows;

        private Builder() {}

        public Builder when(When when) {
            this.when = when;
            return this;
        }

        public Builder enabled(boolean enabled) {
            this.enabled = enabled;
            return this;
        }

        public Builder rows(@Nullable Rows rows) {
            this.rows = rows;
            return this;
        }

        public Schedule build() {
            return new Schedule(this);
        }
    }
}
