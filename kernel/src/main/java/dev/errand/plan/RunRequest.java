package dev.errand.plan;

import dev.errand.plugin.Options;
import dev.errand.plugin.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What to run, and how: paths and {@link Settings}. Immutable. Its values are checked when a launcher opens it. */
public final class RunRequest implements Options {
    private final List<String> paths;
    private final Map<String, List<String>> values = new LinkedHashMap<>();

    private RunRequest(Builder builder) {
        paths = builder.paths;
        builder.values.forEach((name, given) -> values.put(name, List.copyOf(given)));
    }

    /** A builder with no path and no setting. */
    public static Builder builder() {
        return new Builder();
    }

    /** The suites, as the user would type them. For a command other than a run, its operands. */
    public List<String> paths() {
        return paths;
    }

    /** The names of the options that were given, in order. */
    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    @Override
    public List<String> values(String name) {
        return values.getOrDefault(name, List.of());
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        Builder builder = builder().paths(paths);
        values.forEach((name, given) -> given.forEach(value -> builder.option(name, value)));
        return builder;
    }

    /** Not thread-safe. */
    public static final class Builder {
        private List<String> paths = List.of();
        private final Map<String, List<String>> values = new LinkedHashMap<>();

        private Builder() {}

        public Builder paths(List<String> paths) {
            this.paths = List.copyOf(paths);
            return this;
        }

        /** Gives a setting this value in place of any others. False takes a flag away. */
        public <T> Builder set(Setting<T> setting, T value) {
            values.remove(setting.option().name());
            return Boolean.FALSE.equals(value) ? this : add(setting, value);
        }

        /** Gives a repeatable setting one more value. */
        public <T> Builder add(Setting<T> setting, T value) {
            return option(setting.option().name(), setting.print(value));
        }

        /** Adds a value as the command line would, by any name of any option, an adapter's too. A flag's is empty. */
        public Builder option(String name, String value) {
            values.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
            return this;
        }

        public RunRequest build() {
            return new RunRequest(this);
        }
    }
}
