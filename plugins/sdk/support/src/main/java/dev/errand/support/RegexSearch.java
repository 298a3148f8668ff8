package dev.errand.support;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Searches with a user's regular expression, in the syntax of Rust's {@code regex} with look-around and
 * back-references added. Those may backtrack without end, so a search that goes too far is a {@link Failure}.
 */
public final class RegexSearch implements Predicate<String> {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);
    private static final long DEEP_STACK_BYTES = 64L << 20;

    private final Pattern pattern;
    private final Duration limit;

    /** Throws a {@link Failure} when the expression is not valid. */
    public RegexSearch(String regex) {
        this(regex, TIME_LIMIT);
    }

    RegexSearch(String regex, Duration limit) {
        this.limit = limit;
        try {
            pattern = Pattern.compile(RustRegex.toJava(regex), Pattern.UNICODE_CHARACTER_CLASS);
        } catch (PatternSyntaxException e) {
            throw new Failure("The pattern is not a valid regular expression: " + e.getDescription(), e);
        }
    }

    @Override
    public boolean test(String text) {
        return search(text) != null;
    }

    /** The first match's first group, or else the whole match. Null when nothing matches. */
    public @Nullable String extract(String text) {
        Matcher found = search(text);
        if (found == null) {
            return null;
        }
        return found.group(found.groupCount() > 0 && found.start(1) >= 0 ? 1 : 0);
    }

    private @Nullable Matcher search(String text) {
        Deadline deadline = Deadline.after(limit);
        return new WatchedSearch(
                        pattern,
                        DEEP_STACK_BYTES,
                        () -> new Failure(
                                "The regular expression repeats a group too often for a text this long; simplify it"))
                .find(text, reads -> {
                    if (deadline.hasPassed()) {
                        throw new Failure(
                                "The regular expression took more than " + deadline + " on one text; simplify it");
                    }
                });
    }
}
