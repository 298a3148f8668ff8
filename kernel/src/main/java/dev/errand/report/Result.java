package dev.errand.report;

import dev.errand.model.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of one request in one iteration. */
public final class Result {
    private final int iteration;
    private final String path;
    private final String name;
    private final String kind;
    private final String method;
    private final String url;
    private final @Nullable Integer status;
    private final @Nullable Double durationMs;
    private final @Nullable Long size;
    private final List<TestResult> tests;
    private final List<ConsoleLine> console;
    private final @Nullable String error;
    private final List<String> scriptErrors;
    private final List<String> unresolved;
    private final boolean passed;
    private final @Nullable String skipReason;
    private final @Nullable Integer attempts;
    private final Phase phase;
    private final @Nullable Integer unit;
    private final List<String> retryErrors;
    private final List<Attempt> attemptLog;
    private final @Nullable Double startOffsetMs;
    private final @Nullable String id;
    private final String parent;
    private final List<String> folders;
    private final Position place;
    private final @Nullable Integer row;
    private final @Nullable String phaseOf;
    private final @Nullable Integer suite;
    private final List<Cause> causes;
    private final List<Exchange> exchanges;
    private final @Nullable String command;
    private final @Nullable Exchange head;
    private final @Nullable Result masked;
    private final @Nullable Step step;

    private Result(Builder builder) {
        step = builder.step;
        masked = builder.masked;
        command = builder.command;
        head = builder.head;
        exchanges = builder.exchanges;
        causes = builder.causes;
        iteration = builder.iteration;
        path = builder.path;
        name = builder.name;
        kind = builder.kind;
        method = builder.method;
        url = builder.url;
        status = builder.status;
        durationMs = builder.durationMs;
        size = builder.size;
        tests = builder.tests;
        console = builder.console;
        error = builder.error;
        scriptErrors = builder.scriptErrors;
        unresolved = builder.unresolved;
        passed = builder.passed;
        skipReason = builder.skipReason;
        attempts = builder.attempts;
        phase = builder.phase;
        unit = builder.unit;
        retryErrors = builder.retryErrors;
        attemptLog = builder.attemptLog;
        startOffsetMs = builder.startOffsetMs;
        id = builder.id;
        parent = builder.parent;
        folders = builder.folders;
        place = builder.place;
        row = builder.row;
        phaseOf = builder.phaseOf;
        suite = builder.suite;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(int iteration, String path, String name) {
        return new Builder(iteration, path, name);
    }

    /** From 0. The run's set-up and tear-down have 0. */
    public int iteration() {
        return iteration;
    }

    /** The request's path in its collection. */
    public String path() {
        return path;
    }

    /** The request's name. */
    public String name() {
        return name;
    }

    /** The request's kind. */
    public String kind() {
        return kind;
    }

    /** Empty when the request was unreadable or skipped for its kind. */
    public String method() {
        return method;
    }

    /** As sent, with secrets masked; as saved when no connection was attempted. */
    public String url() {
        return url;
    }

    /** Null when nothing came back. */
    public @Nullable Integer status() {
        return status;
    }

    /** Null when the request was skipped or unreadable. */
    public @Nullable Double durationMs() {
        return durationMs;
    }

    /** The body's bytes; null when nothing came back. */
    public @Nullable Long size() {
        return size;
    }

    /** In the order in which they were declared. */
    public List<TestResult> tests() {
        return tests;
    }

    /** At most 200 lines and a note of the rest. */
    public List<ConsoleLine> console() {
        return console;
    }

    /** Why there is no usable response, or why polling gave up. */
    public @Nullable String error() {
        return error;
    }

    /** Scripts that failed without keeping the request from being sent. */
    public List<String> scriptErrors() {
        return scriptErrors;
    }

    /** Variables that were used and not defined. */
    public List<String> unresolved() {
        return unresolved;
    }

    /** True for a skipped request too. */
    public boolean passed() {
        return passed;
    }

    /** Null unless it was skipped. */
    public @Nullable String skipReason() {
        return skipReason;
    }

    /** How often a polled request was sent; null for any other. */
    public @Nullable Integer attempts() {
        return attempts;
    }

    /** The part of the run, or of {@link #phaseOf() a folder}. */
    public Phase phase() {
        return phase;
    }

    /** In a shard, the unit's number in the whole run, from 0; null elsewhere, and in the run's phases. */
    public @Nullable Integer unit() {
        return unit;
    }

    /** Why each earlier try failed, when {@code --retries} sent it again. */
    public List<String> retryErrors() {
        return retryErrors;
    }

    /** The sends of a polled request: the first 99 and the last. Saved reports do not keep it. */
    public List<Attempt> attemptLog() {
        return attemptLog;
    }

    /** Its start, counted from the run's. Saved reports do not keep it. */
    public @Nullable Double startOffsetMs() {
        return startOffsetMs;
    }

    /** Whether it belongs to the set-up or tear-down of the whole run, and so to no iteration and no unit. */
    public boolean inRunPhase() {
        return phase != Phase.MAIN && phaseOf == null;
    }

    /** Its name as reports show it: with its row, counted from 1, if it has one. */
    public String title() {
        return row == null ? name : name + " (row " + (row + 1) + ")";
    }

    /** False for a step that only directs others and did not fail, which the totals leave out. */
    public boolean counts() {
        return step == null || !step.directsOthers() || !passed || skipped();
    }

    public boolean skipped() {
        return skipReason != null;
    }

    /** How many extra tries it took. */
    public int retries() {
        return retryErrors.size();
    }

    /** Whether it passed only on a retry. */
    public boolean flaky() {
        return passed && !skipped() && !retryErrors.isEmpty();
    }

    /** Its node in the plan: the path, with {@code #2} and so on after it for later requests of one path. */
    public String id() {
        return id != null ? id : step != null ? step.id() : path;
    }

    /** The id of the container that holds it. Saved reports do not keep it. */
    public String parent() {
        return parent;
    }

    /** The display names of the folders around it, outermost first; empty where a saved report does not tell. */
    public List<String> folders() {
        return folders;
    }

    /** Where its request is written; {@link Position#UNKNOWN} where a saved report does not tell. */
    public Position place() {
        return place;
    }

    /** The innermost row of a folder's or its own data, from 0; null when there is none. */
    public @Nullable Integer row() {
        return row;
    }

    /** The id of the folder whose set-up or tear-down it is; null for any other result, the run's own phases included. */
    public @Nullable String phaseOf() {
        return phaseOf;
    }

    /** In a shard of several suites, its suite's number from 0; null elsewhere. */
    public @Nullable Integer suite() {
        return suite;
    }

    /** Why it failed: its error, script errors and failed tests, or else its status. Saved reports may not keep it. */
    public List<Cause> causes() {
        return causes;
    }

    /** In sending order, those of earlier tries first; empty unless {@code --exchanges} keeps them. */
    public List<Exchange> exchanges() {
        return exchanges;
    }

    /** For a failure, the {@code errand run} line for a POSIX shell that sends the request again; else null. */
    public @Nullable String command() {
        return command;
    }

    /** The request's own last hop without its bodies, if a report {@link ReportFormat#wantsHeads() asks}; else null. */
    public @Nullable Exchange head() {
        return head;
    }

    /**
     * This result with its texts masked as its causes are. errand prepares that for failures, and for all results when a
     * report {@link ReportFormat#masksAll() asks}; any other result gives itself.
     */
    public Result masked() {
        Result texts = masked;
        return texts == null
                ? this
                : toBuilder()
                        .name(texts.name)
                        .path(texts.path)
                        // A request's texts are masked before it is given its step.
                        .step(texts.step == null ? step : texts.step)
                        .url(texts.url)
                        .tests(texts.tests)
                        .console(texts.console)
                        .error(texts.error)
                        .scriptErrors(texts.scriptErrors)
                        .retryErrors(texts.retryErrors)
                        .attemptLog(texts.attemptLog)
                        .masked(null)
                        .build();
    }

    /** Null outside a scenario. */
    public @Nullable Step step() {
        return step;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(iteration, path, name)
                .kind(kind)
                .method(method)
                .url(url)
                .status(status)
                .durationMs(durationMs)
                .size(size)
                .tests(tests)
                .console(console)
                .error(error)
                .scriptErrors(scriptErrors)
                .unresolved(unresolved)
                .passed(passed)
                .skipReason(skipReason)
                .attempts(attempts)
                .phase(phase)
                .unit(unit)
                .retryErrors(retryErrors)
                .attemptLog(attemptLog)
                .startOffsetMs(startOffsetMs)
                .id(id)
                .parent(parent)
                .folders(folders)
                .place(place)
                .row(row)
                .phaseOf(phaseOf)
                .suite(suite)
                .causes(causes)
                .exchanges(exchanges)
                .command(command)
                .head(head)
                .masked(masked)
                .step(step);
    }

    /** Each method sets what the method of the same name on {@link Result} returns. Not thread-safe. */
    public static final class Builder {
        private final int iteration;
        private String path;
        private String name;
        private String kind = "http";
        private String method = "";
        private String url = "";
        private @Nullable Integer status;
        private @Nullable Double durationMs;
        private @Nullable Long size;
        private List<TestResult> tests = List.of();
        private List<ConsoleLine> console = List.of();
        private @Nullable String error;
        private List<String> scriptErrors = List.of();
        private List<String> unresolved = List.of();
        private boolean passed;
        private @Nullable String skipReason;
        private @Nullable Integer attempts;
        private Phase phase = Phase.MAIN;
        private @Nullable Integer unit;
        private List<String> retryErrors = List.of();
        private List<Attempt> attemptLog = List.of();
        private @Nullable Double startOffsetMs;
        private @Nullable String id;
        private String parent = "";
        private List<String> folders = List.of();
        private Position place = Position.UNKNOWN;
        private @Nullable Integer row;
        private @Nullable String phaseOf;
        private @Nullable Integer suite;
        private List<Cause> causes = List.of();
        private List<Exchange> exchanges = List.of();
        private @Nullable String command;
        private @Nullable Exchange head;
        private @Nullable Result masked;
        private @Nullable Step step;

        private Builder(int iteration, String path, String name) {
            this.iteration = iteration;
            this.path = path;
            this.name = name;
        }

        public Builder path(String path) {
            this.path = path;
            return this;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder kind(String kind) {
            this.kind = kind;
            return this;
        }

        public Builder method(String method) {
            this.method = method;
            return this;
        }

        public Builder url(String url) {
            this.url = url;
            return this;
        }

        public Builder status(@Nullable Integer status) {
            this.status = status;
            return this;
        }

        public Builder durationMs(@Nullable Double durationMs) {
            this.durationMs = durationMs;
            return this;
        }

        public Builder size(@Nullable Long size) {
            this.size = size;
            return this;
        }

        public Builder tests(List<TestResult> tests) {
            this.tests = List.copyOf(tests);
            return this;
        }

        public Builder console(List<ConsoleLine> console) {
            this.console = List.copyOf(console);
            return this;
        }

        public Builder error(@Nullable String error) {
            this.error = error;
            return this;
        }

        public Builder scriptErrors(List<String> scriptErrors) {
            this.scriptErrors = List.copyOf(scriptErrors);
            return this;
        }

        public Builder unresolved(List<String> unresolved) {
            this.unresolved = List.copyOf(unresolved);
            return this;
        }

        public Builder passed(boolean passed) {
            this.passed = passed;
            return this;
        }

        public Builder skipReason(@Nullable String skipReason) {
            this.skipReason = skipReason;
            return this;
        }

        public Builder attempts(@Nullable Integer attempts) {
            this.attempts = attempts;
            return this;
        }

        public Builder phase(Phase phase) {
            this.phase = phase;
            return this;
        }

        public Builder unit(@Nullable Integer unit) {
            this.unit = unit;
            return this;
        }

        public Builder retryErrors(List<String> retryErrors) {
            this.retryErrors = List.copyOf(retryErrors);
            return this;
        }

        public Builder attemptLog(List<Attempt> attemptLog) {
            this.attemptLog = List.copyOf(attemptLog);
            return this;
        }

        public Builder startOffsetMs(@Nullable Double startOffsetMs) {
            this.startOffsetMs = startOffsetMs;
            return this;
        }

        public Builder id(@Nullable String id) {
            this.id = id;
            return this;
        }

        public Builder parent(String parent) {
            this.parent = parent;
            return this;
        }

        public Builder folders(List<String> folders) {
            this.folders = List.copyOf(folders);
            return this;
        }

        public Builder place(Position place) {
            this.place = place;
            return this;
        }

        public Builder row(@Nullable Integer row) {
            this.row = row;
            return this;
        }

        public Builder phaseOf(@Nullable String phaseOf) {
            this.phaseOf = phaseOf;
            return this;
        }

        public Builder suite(@Nullable Integer suite) {
            this.suite = suite;
            return this;
        }

        public Builder causes(List<Cause> causes) {
            this.causes = List.copyOf(causes);
            return this;
        }

        public Builder exchanges(List<Exchange> exchanges) {
            this.exchanges = List.copyOf(exchanges);
            return this;
        }

        public Builder command(@Nullable String command) {
            this.command = command;
            return this;
        }

        public Builder head(@Nullable Exchange head) {
            this.head = head;
            return this;
        }

        public Builder masked(@Nullable Result masked) {
            this.masked = masked;
            return this;
        }

        public Builder step(@Nullable Step step) {
            this.step = step;
            return this;
        }

        public Result build() {
            return new Result(this);
        }
    }
}
