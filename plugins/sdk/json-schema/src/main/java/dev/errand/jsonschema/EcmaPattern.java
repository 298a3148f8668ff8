package dev.errand.jsonschema;

import dev.errand.model.Failure;
import dev.errand.support.WatchedSearch;
import java.util.function.LongConsumer;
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
        WatchedSearch search = new WatchedSearch(
                pattern, MAX_STACK_BYTES, () -> failure("repeats a group too often for a text this long"));
        LongConsumer meter = reads -> {
            if (reads > BASE_STEPS + STEPS_PER_CHARACTER * text.length()) {
                throw failure("takes too long on a text of " + text.length() + " characters");
            }
        };
        return search.find(text, meter) != null;
    }

    private Failure failure(String what) {
        return new Failure("The pattern '" + source + "' " + what);
    }
}
