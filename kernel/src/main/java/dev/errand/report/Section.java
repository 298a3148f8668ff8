package dev.errand.report;

import dev.errand.model.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an adapter has measured of a whole run, as part of its {@link Summary}. Its texts are plain. Experimental. */
public final class Section {
    private final String key;
    private final Node data;
    private final String title;
    private final List<String> lines;
    private final Map<String, List<String>> lists;
    private final @Nullable String error;

    private Section(Builder builder) {
        key = builder.key;
        data = builder.data;
        title = builder.title;
        lines = List.copyOf(builder.lines);
        lists = Collections.unmodifiableMap(new LinkedHashMap<>(builder.lists));
        error = builder.error;
    }

    /** A builder with no texts. */
    public static Builder builder(String key, Node data) {
        return new Builder(key, data);
    }

    /** Its key in a saved summary: the name under which its measure is provided. */
    public String key() {
        return key;
    }

    /** A map, for programs and for a later merge. A section that is read from a saved report has nothing else. */
    public Node data() {
        return data;
    }

    /** Its heading, for people. */
    public String title() {
        return title;
    }

    /** The few lines that say the most. */
    public List<String> lines() {
        return lines;
    }

    /** The details, which may be long, by their headings and in order. No list is empty. */
    public Map<String, List<String>> lists() {
        return lists;
    }

    /** Why it fails the run, or null. errand adds this to {@link Summary#error()}. */
    public @Nullable String error() {
        return error;
    }

    /** Not thread-safe. */
    public static final class Builder {
        private final String key;
        private final Node data;
        private final List<String> lines = new ArrayList<>();
        private final Map<String, List<String>> lists = new LinkedHashMap<>();
        private String title = "";
        private @Nullable String error;

        private Builder(String key, Node data) {
            this.key = key;
            this.data = data;
        }

        public Builder title(String title) {
            this.title = title;
            return this;
        }

        public Builder addLine(String line) {
            lines.add(line);
            return this;
        }

        /** An empty list is left out. */
        public Builder addList(String heading, List<String> items) {
            if (!items.isEmpty()) {
                lists.put(heading, List.copyOf(items));
            }
            return this;
        }

        public Builder error(@Nullable String error) {
            this.error = error;
            return this;
        }

        public Section build() {
            return new Section(this);
        }
    }
}
