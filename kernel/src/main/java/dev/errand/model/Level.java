package dev.errand.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The collection or a folder: something that requests inherit from. */
public final class Level {
    private final String path;
    private final String name;
    private final String owner;
    private final Node fields;
    private final List<Script> preRequest;
    private final List<Script> postResponse;
    private final Schedule schedule;
    private final Position place;
    private final Map<String, Value> variables;

    private Level(Builder builder) {
        path = builder.path;
        name = builder.name;
        owner = builder.owner;
        fields = builder.fields;
        preRequest = builder.preRequest;
        postResponse = builder.postResponse;
        schedule = builder.schedule;
        place = builder.place.file().isEmpty() ? fields.position() : builder.place;
        variables = builder.variables;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String path, String name, String owner) {
        return new Builder(path, name, owner);
    }

    /** Unique among the folders; empty for the collection. */
    public String path() {
        return path;
    }

    /** The display name. */
    public String name() {
        return name;
    }

    /** How script errors name it, for people to read: {@code workspace}, {@code folder 'Billing'}. */
    public String owner() {
        return owner;
    }

    /** Its settings, such as {@code headers} and {@code auth}. */
    public Node fields() {
        return fields;
    }

    /** Its own pre-request scripts, none of them blank. */
    public List<Script> preRequest() {
        return preRequest;
    }

    /** Its own post-response scripts, none of them blank. */
    public List<Script> postResponse() {
        return postResponse;
    }

    /** When and how often it runs. */
    public Schedule schedule() {
        return schedule;
    }

    /** Where it is written; by default where its fields start. */
    public Position place() {
        return place;
    }

    /** A folder's variables. They beat the collection's and those of outer folders, and the environment beats them. */
    public Map<String, Value> variables() {
        return variables;
    }

    /** Each method sets what the method of the same name on {@link Level} returns. Not thread-safe. */
    public static final class Builder {
        private final String path;
        private final String name;
        private final String owner;
        private Node fields = Node.MISSING;
        private List<Script> preRequest = List.of();
        private List<Script> postResponse = List.of();
        private Schedule schedule = Schedule.PLAIN;
        private Position place = Position.UNKNOWN;
        private Map<String, Value> variables = Map.of();

        private Builder(String path, String name, String owner) {
            this.path = path;
            this.name = name;
            this.owner = owner;
        }

        public Builder fields(Node fields) {
            this.fields = fields;
            return this;
        }

        public Builder preRequest(List<Script> preRequest) {
            this.preRequest = List.copyOf(preRequest);
            return this;
        }

        public Builder postResponse(List<Script> postResponse) {
            this.postResponse = List.copyOf(postResponse);
            return this;
        }

        public Builder schedule(Schedule schedule) {
            this.schedule = schedule;
            return this;
        }

        public Builder place(Position place) {
            this.place = place;
            return this;
        }

        public Builder variables(Map<String, Value> variables) {
            this.variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
            return this;
        }

        public Level build() {
            return new Level(this);
        }
    }
}
