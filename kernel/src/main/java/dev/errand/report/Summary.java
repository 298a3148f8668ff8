package dev.errand.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The totals of a run, results that reports omit included. */
public final class Summary {
    private final String name;
    private final @Nullable String environment;
    private final double startedAt;
    private final double durationMs;
    private final int iterations;
    private final long requests;
    private final long failed;
    private final long skipped;
    private final long testsPassed;
    private final long testsFailed;
    private final long testsSkipped;
    private final boolean stopped;
    private final boolean bailed;
    private final @Nullable String error;
    private final List<IterationSummary> perIteration;
    private final long omitted;
    private final @Nullable Long flaky;
    private final @Nullable Shard shard;
    private final List<String> unreached;
    private final List<Unfinished> unfinished;
    private final @Nullable String plan;
    private final List<Section> sections;

    private Summary(Builder builder) {
        name = builder.name;
        environment = builder.environment;
        startedAt = builder.startedAt;
        durationMs = builder.durationMs;
        iterations = builder.iterations;
        requests = builder.requests;
        failed = builder.failed;
        skipped = builder.skipped;
        testsPassed = builder.testsPassed;
        testsFailed = builder.testsFailed;
        testsSkipped = builder.testsSkipped;
        stopped = builder.stopped;
        bailed = builder.bailed;
        error = builder.error;
        perIteration = builder.perIteration;
        omitted = builder.omitted;
        flaky = builder.flaky;
        shard = builder.shard;
        unreached = builder.unreached;
        unfinished = builder.unfinished;
        plan = builder.plan;
        sections = builder.sections;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** The folder's name, or the collection's. */
    public String name() {
        return name;
    }

    /** The environment's name, or null. */
    public @Nullable String environment() {
        return environment;
    }

    /** Unix epoch milliseconds. */
    public double startedAt() {
        return startedAt;
    }

    /** The whole run. */
    public double durationMs() {
        return durationMs;
    }

    /** Iterations planned. */
    public int iterations() {
        return iterations;
    }

    /** Requests sent or tried; skipped ones are not counted. */
    public long requests() {
        return requests;
    }

    /** Requests that failed. */
    public long failed() {
        return failed;
    }

    /** Requests that were skipped. */
    public long skipped() {
        return skipped;
    }

    /** Tests that passed. */
    public long testsPassed() {
        return testsPassed;
    }

    /** Tests that failed. */
    public long testsFailed() {
        return testsFailed;
    }

    /** Tests that were skipped. */
    public long testsSkipped() {
        return testsSkipped;
    }

    /** Whether a signal stopped the run. */
    public boolean stopped() {
        return stopped;
    }

    /** Whether {@code --bail} stopped it. */
    public boolean bailed() {
        return bailed;
    }

    /** Why it failed otherwise, or null. */
    public @Nullable String error() {
        return error;
    }

    /** The iterations that ran, in order. */
    public List<IterationSummary> perIteration() {
        return perIteration;
    }

    /** Results that reports leave out. */
    public long omitted() {
        return omitted;
    }

    /** Requests that passed on a retry; null without {@code --retries}. */
    public @Nullable Long flaky() {
        return flaky;
    }

    /** Null without {@code --shard}. */
    public @Nullable Shard shard() {
        return shard;
    }

    /** No request failed and there is no error. A stopped run may still have passed so far. */
    public boolean passed() {
        return failed == 0 && error == null;
    }

    /** The ids of selected requests that {@code setNextRequest} kept from ever being visited. */
    public List<String> unreached() {
        return unreached;
    }

    /** Where the run was cut short in a loop, which its results alone would not show. */
    public List<Unfinished> unfinished() {
        return unfinished;
    }

    /** For a shard, a digest of the whole plan and its units; else null. */
    public @Nullable String plan() {
        return plan;
    }

    /** What adapters have measured of the whole run; mostly nothing. */
    public List<Section> sections() {
        return sections;
    }

    /** The section with that key, or null. */
    public @Nullable Section section(String key) {
        return sections.stream()
                .filter(section -> section.key().equals(key))
                .findFirst()
                .orElse(null);
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(name)
                .environment(environment)
                .startedAt(startedAt)
                .durationMs(durationMs)
                .iterations(iterations)
                .requests(requests)
                .failed(failed)
                .skipped(skipped)
                .testsPassed(testsPassed)
                .testsFailed(testsFailed)
                .testsSkipped(testsSkipped)
                .stopped(stopped)
                .bailed(bailed)
                .error(error)
                .perIteration(perIteration)
                .omitted(omitted)
                .flaky(flaky)
                .shard(shard)
                .unreached(unreached)
                .unfinished(unfinished)
                .plan(plan)
                .sections(sections);
    }

    /** Each method sets what the method of the same name on {@link Summary} returns. Not thread-safe. */
    public static final class Builder {
        private String name;
        private @Nullable String environment;
        private double startedAt;
        private double durationMs;
        private int iterations = 1;
        private long requests;
        private long failed;
        private long skipped;
        private long testsPassed;
        private long testsFailed;
        private long testsSkipped;
        private boolean stopped;
        private boolean bailed;
        private @Nullable String error;
        private List<IterationSummary> perIteration = List.of();
        private long omitted;
        private @Nullable Long flaky;
        private @Nullable Shard shard;
        private List<String> unreached = List.of();
        private List<Unfinished> unfinished = List.of();
        private @Nullable String plan;
        private List<Section> sections = List.of();

        private Builder(String name) {
            this.name = name;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder environment(@Nullable String environment) {
            this.environment = environment;
            return this;
        }

        public Builder startedAt(double startedAt) {
            this.startedAt = startedAt;
            return this;
        }

        public Builder durationMs(double durationMs) {
            this.durationMs = durationMs;
            return this;
        }

        public Builder iterations(int iterations) {
            this.iterations = iterations;
            return this;
        }

        public Builder requests(long requests) {
            this.requests = requests;
            return this;
        }

        public Builder failed(long failed) {
            this.failed = failed;
            return this;
        }

        public Builder skipped(long skipped) {
            this.skipped = skipped;
            return this;
        }

        public Builder testsPassed(long testsPassed) {
            this.testsPassed = testsPassed;
            return this;
        }

        public Builder testsFailed(long testsFailed) {
            this.testsFailed = testsFailed;
            return this;
        }

        public Builder testsSkipped(long testsSkipped) {
            this.testsSkipped = testsSkipped;
            return this;
        }

        public Builder stopped(boolean stopped) {
            this.stopped = stopped;
            return this;
        }

        public Builder bailed(boolean bailed) {
            this.bailed = bailed;
            return this;
        }

        public Builder error(@Nullable String error) {
            this.error = error;
            return this;
        }

        public Builder perIteration(List<IterationSummary> perIteration) {
            this.perIteration = List.copyOf(perIteration);
            return this;
        }

        public Builder omitted(long omitted) {
            this.omitted = omitted;
            return this;
        }

        public Builder flaky(@Nullable Long flaky) {
            this.flaky = flaky;
            return this;
        }

        public Builder shard(@Nullable Shard shard) {
            this.shard = shard;
            return this;
        }

        public Builder unreached(List<String> unreached) {
            this.unreached = List.copyOf(unreached);
            return this;
        }

        public Builder unfinished(List<Unfinished> unfinished) {
            this.unfinished = List.copyOf(unfinished);
            return this;
        }

        public Builder plan(@Nullable String plan) {
            this.plan = plan;
            return this;
        }

        public Builder sections(List<Section> sections) {
            this.sections = List.copyOf(sections);
            return this;
        }

        public Summary build() {
            return new Summary(this);
        }
    }
}
