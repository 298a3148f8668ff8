package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Searches with a user's regular expression, which may backtrack without end. */
final class RegexSearch implements Predicate<String> {
    static final Duration TIME_LIMIT = Duration.ofSeconds(2);
    private static final int READS_PER_CHECK = 1 << 16;

    private final Pattern pattern;
    private final Duration limit;

    RegexSearch(String regex, Duration limit) {
        this.limit = limit;
        try {
            pattern = Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw new Failure("The pattern is not a valid regular expression: " + e.getDescription(), e);
        }
    }

    @Override
    public boolean test(String message) {
        try {
            return pattern.matcher(new Watched(message, Deadline.after(limit))).find();
        } catch (StackOverflowError e) {
            throw new Failure("The regular expression repeats a group too often for a message this long; simplify it");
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
                throw new Failure("The regular expression took more than " + deadline + " on one message; simplify it");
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
