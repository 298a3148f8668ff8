package dev.errand.support;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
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
    private static final int READS_PER_CHECK = 1 << 16;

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
        Matcher matcher = pattern.matcher(new Watched(text, Deadline.after(limit)));
        boolean found;
        try {
            found = matcher.find();
        } catch (StackOverflowError e) {
            found = findOnDeepStack(matcher.reset());
        }
        return found ? matcher : null;
    }

    /** Each round of a group such as {@code (.|\n)*} takes stack, so a few kilobytes exhaust an ordinary thread's. */
    private static boolean findOnDeepStack(Matcher matcher) {
        try {
            return CompletableFuture.supplyAsync(
                            matcher::find, task -> new Thread(null, task, "errand-regex", DEEP_STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Failure failure
                    ? failure
                    : new Failure("The regular expression repeats a group too often for a text this long; simplify it");
        }
    }

    /** A matcher cannot be interrupted, but it has to read the text. */
    private static final class Watched implements CharSequence {
        private final String text;
        private final Deadline deadline;
        private int reads;

        Watched(String text, Deadline deadline) {
            this.text = text;
            this.deadline = deadline;
        }

        @Override
        public char charAt(int index) {
            if (++reads % READS_PER_CHECK == 0 && deadline.hasPassed()) {
                throw new Failure("The regular expression took more than " + deadline + " on one text; simplify it");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
