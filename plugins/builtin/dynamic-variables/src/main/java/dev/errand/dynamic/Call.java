package dev.errand.dynamic;

import dev.errand.load.VariableSource;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One use of a variable. Arguments are taken in order; an empty or missing one has its default. */
final class Call {
    static final int MAX_LENGTH = 100_000;

    private static final int MAX_DIGITS = 40;

    private final String name;
    private final List<String> arguments;
    private final VariableSource.Query query;
    private int taken;

    private Call(String name, List<String> arguments, VariableSource.Query query) {
        this.name = name;
        this.arguments = arguments;
        this.query = query;
    }

    /** Reads {@code name} or {@code name(a, "b, c")}. */
    static Call parse(String expression, VariableSource.Query query) {
        int open = expression.indexOf('(');
        String name = (open < 0 ? expression : expression.substring(0, open)).stripTrailing();
        for (int i = 0; i < name.length(); i++) {
            Undefined.unless(name.charAt(i) < 0x80 && Character.isLetterOrDigit(name.charAt(i)));
        }
        Undefined.unless(open < 0 || expression.endsWith(")"));
        String inside = open < 0 ? "" : expression.substring(open + 1, expression.length() - 1);
        return new Call(name.toLowerCase(Locale.ROOT), inside.isBlank() ? List.of() : split(inside), query);
    }

    private static List<String> split(String text) {
        List<String> arguments = new ArrayList<>();
        for (int start = 0; start <= text.length(); ) {
            int end = commaOrEnd(text, start);
            String argument = text.substring(start, end).strip();
            if (argument.startsWith("\"") || argument.startsWith("'")) {
                int open = text.indexOf(argument.charAt(0), start);
                int close = text.indexOf(argument.charAt(0), open + 1);
                Undefined.unless(close >= 0);
                end = commaOrEnd(text, close);
                Undefined.unless(text.substring(close + 1, end).isBlank());
                argument = text.substring(open + 1, close);
            }
            arguments.add(argument);
            start = end + 1;
        }
        return arguments;
    }

    private static int commaOrEnd(String text, int from) {
        int comma = text.indexOf(',', from);
        return comma < 0 ? text.length() : comma;
    }

    /** In lower case, without the {@code $}. */
    String name() {
        return name;
    }

    /** A call with this one's clock and randomness. */
    Call inner(String expression) {
        return parse(expression, query);
    }

    /** The value, provided that there is one and that every argument was taken. */
    String checked(@Nullable String value) {
        if (value == null || taken < arguments.size()) {
            throw new Undefined();
        }
        return value;
    }

    RandomGenerator random() {
        return query.random();
    }

    Instant now() {
        return query.clock().instant();
    }

    /** Takes all the arguments, empty ones too. */
    List<String> all() {
        taken = arguments.size();
        return arguments;
    }

    String text(String absent) {
        String argument = taken < arguments.size() ? arguments.get(taken++) : "";
        return argument.isEmpty() ? absent : argument;
    }

    long whole(long absent, long min, long max) {
        try {
            long number = Long.parseLong(text(Long.toString(absent)));
            Undefined.unless(number >= min && number <= max);
            return number;
        } catch (NumberFormatException e) {
            throw new Undefined();
        }
    }

    /** A number from 1 to {@code max}. */
    int count(long absent, int max) {
        return (int) whole(absent, 1, max);
    }

    int length(int absent) {
        return count(absent, MAX_LENGTH);
    }

    BigDecimal decimal(long absent) {
        String text = text(Long.toString(absent));
        Undefined.unless(text.length() <= MAX_DIGITS);
        try {
            BigDecimal number = new BigDecimal(text);
            Undefined.unless(number.scale() >= -MAX_DIGITS && number.scale() <= MAX_DIGITS);
            return number;
        } catch (NumberFormatException e) {
            throw new Undefined();
        }
    }

    /** A random number, both ends included. */
    long between(long min, long max) {
        Undefined.unless(min <= max);
        if (max < Long.MAX_VALUE) {
            return random().nextLong(min, max + 1);
        }
        return min == Long.MIN_VALUE ? random().nextLong() : random().nextLong(min - 1, max) + 1;
    }

    String oneOf(List<String> choices) {
        Undefined.unless(!choices.isEmpty());
        return choices.get(random().nextInt(choices.size()));
    }

    String characters(String alphabet, int length) {
        char[] text = new char[length];
        for (int i = 0; i < length; i++) {
            text[i] = alphabet.charAt(random().nextInt(alphabet.length()));
        }
        return new String(text);
    }
}
