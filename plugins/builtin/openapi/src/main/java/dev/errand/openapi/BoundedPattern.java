package dev.errand.openapi;

import com.networknt.schema.regex.RegularExpression;
import com.networknt.schema.regex.RegularExpressions;
import dev.errand.model.Failure;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A schema's {@code pattern}. It gives up on runaway backtracking, which nothing else could interrupt. */
final class BoundedPattern implements RegularExpression {
    private static final long BASE_STEPS = 10_000_000;
    private static final long STEPS_PER_CHARACTER = 100;

    private final String source;
    private final Pattern pattern;

    BoundedPattern(String source) {
        this.source = source;
        try {
            pattern = Pattern.compile(RegularExpressions.replaceLongformCharacterProperties(
                    RegularExpressions.replaceDollarAnchors(source)));
        } catch (PatternSyntaxException e) {
            throw new Failure("The spec's pattern '" + source + "' can't be read: " + e.getDescription(), e);
        }
    }

    /** The source, if it compiles. */
    static String checked(String source) {
        return new BoundedPattern(source).source;
    }

    @Override
    public boolean matches(String value) {
        return pattern.matcher(new Metered(value)).find();
    }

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
                throw new Failure("The spec's pattern '" + source + "' takes too long on a value in the body");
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
