package dev.errand.model;

import java.util.List;

/** The collection or a folder: something that requests inherit from. */
public final class Level {
    private final String path;
    private final String name;
    private final String owner;
    private final Node fields;
    private final List<Script> preRequest;
    private final List<Script> postResponse;

    private Level(Builder builder) {
        path = builder.path;
        name = builder.name;
        owner = builder.owner;
        fields = builder.fields;
        preRequest = builder.preRequest;
        postResponse = builder.postResponse;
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

    /** Each method sets what the method of the same name on {@link Level} returns. Not thread-safe. */
    public static final class Builder {
        private final String path;
        private final String name;
        private final String owner;
        private Node fields = Node.MISSING;
        private List<Script> preRequest = List.of();
        private List<Script> postResponse = List.of();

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

        public Level build() {
            return new Level(this);
        }
    }
}
