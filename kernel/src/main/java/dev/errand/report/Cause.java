package dev.errand.report;

import dev.errand.model.Node;
import dev.errand.model.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reason why a request failed. An adapter gives what it knows, such as the place and the two values. errand fills
 * in the rest, and masks all of it whatever {@code --mask} says. Experimental.
 */
public final class Cause {
    private final @Nullable Integer test;
    private final String title;
    private final String message;
    private final Position place;
    private final List<Position> calls;
    private final String source;
    private final int caret;
    private final @Nullable Node expected;
    private final @Nullable Node actual;
    private final String path;
    private final List<Difference> differences;

    private Cause(Builder builder) {
        test = builder.test;
        title = builder.title;
        message = builder.message;
        place = builder.place;
        calls = builder.calls;
        source = builder.source;
        caret = builder.caret;
        expected = builder.expected;
        actual = builder.actual;
        path = builder.path;
        differences = builder.differences;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** The index of its failed test in the result; null for an error or a status. */
    public @Nullable Integer test() {
        return test;
    }

    /** The name of that test, or empty. */
    public String title() {
        return title;
    }

    /** It may have several lines. */
    public String message() {
        return message;
    }

    /** In the user's own file, from the working directory; by default the request's. */
    public Position place() {
        return place;
    }

    /** The calls that led there, innermost first. */
    public List<Position> calls() {
        return calls;
    }

    /** The line at that place, or the part of a long one around it; empty when it is not known. */
    public String source() {
        return source;
    }

    /** Where in the {@link #source()} the place is, from 0. */
    public int caret() {
        return caret;
    }

    /** Null when nothing was compared, or the values are too large to keep. */
    public @Nullable Node expected() {
        return expected;
    }

    /** As {@link #expected()}; {@link Node#MISSING} when nothing was found. */
    public @Nullable Node actual() {
        return actual;
    }

    /** Where the compared value is in what it was taken from. The differences start there. */
    public String path() {
        return path;
    }

    /** If an adapter gives none, errand compares the two values. The last may only say that there are more. */
    public List<Difference> differences() {
        return differences;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder()
                .test(test)
                .title(title)
                .message(message)
                .place(place)
                .calls(calls)
                .source(source)
                .caret(caret)
                .expected(expected)
                .actual(actual)
                .path(path)
                .differences(differences);
    }

    /** Each method sets what the method of the same name on {@link Cause} returns. Not thread-safe. */
    public static final class Builder {
        private @Nullable Integer test;
        private String title = "";
        private String message = "";
        private Position place = Position.UNKNOWN;
        private List<Position> calls = List.of();
        private String source = "";
        private int caret;
        private @Nullable Node expected;
        private @Nullable Node actual;
        private String path = "$";
        private List<Difference> differences = List.of();

        private Builder() {}

        public Builder test(@Nullable Integer test) {
            this.test = test;
            return this;
        }

        public Builder title(String title) {
            this.title = title;
            return this;
        }

        public Builder message(String message) {
            this.message = message;
            return this;
        }

        public Builder place(Position place) {
            this.place = place;
            return this;
        }

        public Builder calls(List<Position> calls) {
            this.calls = List.copyOf(calls);
            return this;
        }

        public Builder source(String source) {
            this.source = source;
            return this;
        }

        public Builder caret(int caret) {
            this.caret = caret;
            return this;
        }

        public Builder expected(@Nullable Node expected) {
            this.expected = expected;
            return this;
        }

        public Builder actual(@Nullable Node actual) {
            this.actual = actual;
            return this;
        }

        public Builder path(String path) {
            this.path = path;
            return this;
        }

        public Builder differences(List<Difference> differences) {
            this.differences = List.copyOf(differences);
            return this;
        }

        public Cause build() {
            return new Cause(this);
        }
    }
}
