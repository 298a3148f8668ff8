package dev.errand.model;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request as it is saved. */
public final class Request {
    /** The {@link #format()} of a workspace's requests, and of any whose loader names none. */
    public static final String WORKSPACE = "workspace";

    private final String path;
    private final String name;
    private final String id;
    private final String kind;
    private final String format;
    private final Node fields;
    private final List<Level> parents;
    private final List<Script> preRequest;
    private final List<Script> postResponse;
    private final List<Script> otherScripts;
    private final Set<String> tags;
    private final @Nullable Duration timeout;
    private final @Nullable Repeat repeat;
    private final StreamSettings stream;
    private final @Nullable Problem problem;
    private final @Nullable String skipReason;
    private final Schedule schedule;
    private final Position place;
    private final @Nullable Integer retries;
    private final @Nullable Duration retryDelay;

    private Request(Builder builder) {
        retryDelay = builder.retryDelay;
        path = builder.path;
        name = builder.name;
        id = builder.id;
        kind = builder.kind;
        format = builder.format;
        fields = builder.fields;
        parents = builder.parents;
        preRequest = builder.preRequest;
        postResponse = builder.postResponse;
        otherScripts = builder.otherScripts;
        tags = builder.tags;
        timeout = builder.timeout;
        repeat = builder.repeat;
        stream = builder.stream;
        problem = builder.problem;
        skipReason = builder.skipReason;
        schedule = builder.schedule;
        place = builder.place.file().isEmpty() ? fields.position() : builder.place;
        retries = builder.retries;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String path, String name) {
        return new Builder(path, name);
    }

    /** How reports identify it, with slashes: {@code Billing/Void.yaml}. */
    public String path() {
        return path;
    }

    /** The display name. */
    public String name() {
        return name;
    }

    /** What scripts see as its id. Loaders whose format has none give the path. */
    public String id() {
        return id;
    }

    /** Chooses the transport. */
    public String kind() {
        return kind;
    }

    /**
     * The collection format whose rules it is sent by, for a claim to tell a format's requests. One that a script sends
     * has that of the script's own.
     */
    public String format() {
        return format;
    }

    /** The request in the shape of a workspace request file. Reports show its {@code method} and {@code url}. */
    public Node fields() {
        return fields;
    }

    /**
     * The collection, then each folder that holds it, outermost first. One that a script sends has only the collection,
     * without its fields and scripts.
     */
    public List<Level> parents() {
        return parents;
    }

    /** Its own pre-request scripts, none of them blank. */
    public List<Script> preRequest() {
        return preRequest;
    }

    /** Its own post-response scripts, none of them blank. */
    public List<Script> postResponse() {
        return postResponse;
    }

    /** Scripts that its transport runs, listed so that {@code errand check} compiles them. */
    public List<Script> otherScripts() {
        return otherScripts;
    }

    /** Whether it has a script of any kind, or inherits one. */
    public boolean hasScripts() {
        boolean found = !preRequest.isEmpty() || !postResponse.isEmpty() || !otherScripts.isEmpty();
        for (Level level : parents) {
            found |= !level.preRequest().isEmpty() || !level.postResponse().isEmpty();
        }
        return found;
    }

    /** Its own tags and those that it inherits. */
    public Set<String> tags() {
        return tags;
    }

    /** Its own time limit, or null; zero is unlimited. */
    public @Nullable Duration timeout() {
        return timeout;
    }

    /** Null when it is sent once. */
    public @Nullable Repeat repeat() {
        return repeat;
    }

    /** When a stream is no longer read. */
    public StreamSettings stream() {
        return stream;
    }

    /** Why it cannot be read, or null. Such a request fails without being sent. */
    public @Nullable Problem problem() {
        return problem;
    }

    /** Why its loader has it reported as skipped, whatever transport there is; null to send it. */
    public @Nullable String skipReason() {
        return skipReason;
    }

    /** When and how often it runs. */
    public Schedule schedule() {
        return schedule;
    }

    /** Where it is written; by default where its fields start. */
    public Position place() {
        return place;
    }

    /** How often it is sent again after a failure; null for the run's setting. */
    public @Nullable Integer retries() {
        return retries;
    }

    /** The wait before each of those; null for the run's setting. */
    public @Nullable Duration retryDelay() {
        return retryDelay;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(path, name)
                .id(id)
                .kind(kind)
                .format(format)
                .fields(fields)
                .parents(parents)
                .preRequest(preRequest)
                .postResponse(postResponse)
                .otherScripts(otherScripts)
                .tags(tags)
                .timeout(timeout)
                .repeat(repeat)
                .stream(stream)
                .problem(problem)
                .skipReason(skipReason)
                .schedule(schedule)
                .place(place)
                .retries(retries)
                .retryDelay(retryDelay);
    }

    /** Each method sets what the method of the same name on {@link Request} returns. Not thread-safe. */
    public static final class Builder {
        private final String path;
        private final String name;
        private String id = "";
        private String kind = "http";
        private String format = WORKSPACE;
        private Node fields = Node.MISSING;
        private List<Level> parents = List.of();
        private List<Script> preRequest = List.of();
        private List<Script> postResponse = List.of();
        private List<Script> otherScripts = List.of();
        private Set<String> tags = Set.of();
        private @Nullable Duration timeout;
        private @Nullable Repeat repeat;
        private StreamSettings stream = StreamSettings.DEFAULT;
        private @Nullable Problem problem;
        private @Nullable String skipReason;
        private Schedule schedule = Schedule.PLAIN;
        private Position place = Position.UNKNOWN;
        private @Nullable Integer retries;
        private @Nullable Duration retryDelay;

        private Builder(String path, String name) {
            this.path = path;
            this.name = name;
        }

        public Builder id(String id) {
            this.id = id;
            return this;
        }

        public Builder kind(String kind) {
            this.kind = kind;
            return this;
        }

        public Builder format(String format) {
            this.format = format;
            return this;
        }

        public Builder fields(Node fields) {
            this.fields = fields;
            return this;
        }

        public Builder parents(List<Level> parents) {
            this.parents = List.copyOf(parents);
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

        public Builder otherScripts(List<Script> otherScripts) {
            this.otherScripts = List.copyOf(otherScripts);
            return this;
        }

        public Builder tags(Set<String> tags) {
            this.tags = Set.copyOf(tags);
            return this;
        }

        public Builder timeout(@Nullable Duration timeout) {
            this.timeout = timeout;
            return this;
        }

        public Builder repeat(@Nullable Repeat repeat) {
            this.repeat = repeat;
            return this;
        }

        public Builder stream(StreamSettings stream) {
            this.stream = stream;
            return this;
        }

        public Builder problem(@Nullable Problem problem) {
            this.problem = problem;
            return this;
        }

        public Builder skipReason(@Nullable String skipReason) {
            this.skipReason = skipReason;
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

        public Builder retries(@Nullable Integer retries) {
            this.retries = retries;
            return this;
        }

        public Builder retryDelay(@Nullable Duration retryDelay) {
            this.retryDelay = retryDelay;
            return this;
        }

        public Request build() {
            return new Request(this);
        }
    }
}
