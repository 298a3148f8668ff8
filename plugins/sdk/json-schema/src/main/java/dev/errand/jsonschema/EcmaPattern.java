package dev.errand.jsonschema;

import dev.errand.model.Failure;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regular expression as JavaScript reads it. It gives up on runaway backtracking. Thread-safe. */
public final class EcmaPattern {
    private static final long BASE_STEPS = 10_000_000;
    private static final long STEPS_PER_CHARACTER = 100;
    private static final long MAX_STACK_BYTES = 512L << 20;

    private final String source;
    private final Pattern pattern;

    /** It is a {@link Failure} if the source cannot be read. */
    public EcmaPattern(String source) {
        this.source = source;
        try {
            pattern = Pattern.compile(EcmaSyntax.toJava(source));
        } catch (PatternSyntaxException e) {
            throw failure("can't be read: " + e.getDescription());
        } catch (StackOverflowError e) {
            throw failure("can't be read: it nests too many groups");
        }
    }

    /** Whether any part of the text matches. It is a {@link Failure} if finding out takes too much work. */
    public boolean isFoundIn(String text) {
        try {
            return search(text);
        } catch (StackOverflowError e) {
            return searchOnDeepStack(text);
        }
    }

    private boolean search(String text) {
        return pattern.matcher(new Metered(text)).find();
    }

    /** Java's matcher recurses for each repeat of a group. A stack takes memory only as far as it is used. */
    private boolean searchOnDeepStack(String text) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> search(text), work -> new Thread(null, work, "pattern", MAX_STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Failure own ? own : failure("repeats a group too often for a text this long");
        }
    }

    private Failure failure(String what) {
        return new Failure("The pattern '" + source + "' " + what);
    }

    /** A matcher cannot be interrupted, but it has to read the text. */
    private final class Metered implements CharSequence {
        private final String text;
        private long steps;

        Metered(String text) {
            this.text = text;
            steps = BASE_STEPS + STEPS_PER_CHARACTER * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--steps < 0) {
                throw failure("takes too long on a text of " + text.length() + " characters");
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
