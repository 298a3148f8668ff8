package dev.errand.support;

import dev.errand.model.Failure;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Searches with a pattern that may backtrack without end. A matcher cannot be interrupted, but it has to read the text.
 *
 * @param stackBytes for a second try: each round of a group takes stack, so a few kilobytes exhaust an ordinary thread's
 * @param tooDeep the failure when that is not enough either
 */
public record WatchedSearch(Pattern pattern, long stackBytes, Supplier<Failure> tooDeep) {
    private static final int READS_PER_CHECK = 1 << 16;

    /**
     * The first match, or null.
     *
     * @param watch is told now and then how many characters have been read, and ends the search by a {@link Failure}
     */
    public @Nullable Matcher find(String text, LongConsumer watch) {
        Matcher matcher = pattern.matcher(new Watched(text, watch));
        try {
            return matcher.find() ? matcher : null;
        } catch (StackOverflowError e) {
            return findOnDeepStack(matcher.reset()) ? matcher : null;
        }
    }

    private boolean findOnDeepStack(Matcher matcher) {
        try {
            return CompletableFuture.supplyAsync(
                            matcher::find, task -> new Thread(null, task, "errand-regex", stackBytes).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Failure failure ? failure : tooDeep.get();
        }
    }

    private static final class Watched implements CharSequence {
        private final String text;
        private final LongConsumer watch;
        private long reads;

        Watched(String text, LongConsumer watch) {
            this.text = text;
            this.watch = watch;
        }

        @Override
        public char charAt(int index) {
            if (++reads % READS_PER_CHECK == 0) {
                watch.accept(reads);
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
