package dev.errand.support;

import dev.errand.model.Failure;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number that keeps its text, and compares by its exact value in time that grows only with its length. */
@SuppressWarnings("serial")
public final class JsonNumber extends Number implements Comparable<JsonNumber> {
    static final int MAX_EXPONENT_DIGITS = 18;

    /** Covers every double. */
    private static final int MAX_PLAIN_ZEROS = 400;

    private static final Pattern GRAMMAR = Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");

    /** The value is {@code sign × 0.digits × 10^exponent}; the digits have no zero at either end. */
    private record Exact(int sign, String digits, long exponent) {}

    private final String text;

    /** Worked out on first use, since most numbers of a document are never compared. */
    private transient @Nullable Exact exact;

    JsonNumber(String text) {
        this.text = text;
    }

    /** The number that the text is in JSON, or null when it is none. */
    public static @Nullable JsonNumber parse(String text) {
        return GRAMMAR.matcher(text).matches() ? new JsonNumber(text) : null;
    }

    /** The same value as a finite number of any class. */
    public static JsonNumber of(Number number) {
        if (number instanceof JsonNumber same) {
            return same;
        }
        boolean isWhole = number instanceof Integer || number instanceof Long;
        return new JsonNumber((isWhole ? number : new BigDecimal(number.toString())).toString());
    }

    public boolean isInteger() {
        return exact().exponent() >= exact().digits().length();
    }

    /** The shortest text without an exponent: 7.0 gives 7. A number that needs hundreds of zeros stays as written. */
    public String plain() {
        Exact value = exact();
        String digits = value.digits();
        if (value.exponent() < -MAX_PLAIN_ZEROS || value.exponent() > digits.length() + (long) MAX_PLAIN_ZEROS) {
            return text;
        }
        int point = (int) value.exponent();
        String sign = value.sign() < 0 ? "-" : "";
        if (point <= 0) {
            return digits.isEmpty() ? "0" : sign + "0." + "0".repeat(-point) + digits;
        }
        return point >= digits.length()
                ? sign + digits + "0".repeat(point - digits.length())
                : sign + digits.substring(0, point) + "." + digits.substring(point);
    }

    private Exact exact() {
        Exact known = exact;
        if (known == null) {
            known = normalize(text);
            exact = known;
        }
        return known;
    }

    private static Exact normalize(String text) {
        int e = Math.max(text.indexOf('e'), text.indexOf('E'));
        boolean negative = text.startsWith("-");
        String mantissa = text.substring(negative ? 1 : 0, e < 0 ? text.length() : e);
        String digits = mantissa.replace(".", "");
        int first = 0;
        int end = digits.length();
        while (first < end && digits.charAt(first) == '0') {
            first++;
        }
        if (first == end) {
            return new Exact(0, "", 0);
        }
        while (digits.charAt(end - 1) == '0') {
            end--;
        }
        int point = mantissa.indexOf('.');
        long exponent = e < 0 ? 0 : exponent(text.substring(e + 1));
        return new Exact(
                negative ? -1 : 1,
                digits.substring(first, end),
                exponent + (point < 0 ? digits.length() : point) - first);
    }

    private static long exponent(String written) {
        if (written.replaceFirst("^[+-]?0*", "").length() > MAX_EXPONENT_DIGITS) {
            throw new Failure("A number's exponent has more than " + MAX_EXPONENT_DIGITS + " digits");
        }
        return Long.parseLong(written);
    }

    @Override
    public int compareTo(JsonNumber other) {
        Exact a = exact();
        Exact b = other.exact();
        if (a.sign() != b.sign()) {
            return Integer.compare(a.sign(), b.sign());
        }
        int size = Long.compare(a.exponent(), b.exponent());
        return a.sign() * (size != 0 ? size : a.digits().compareTo(b.digits()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonNumber number && compareTo(number) == 0;
    }

    @Override
    public int hashCode() {
        return exact().digits().hashCode() + Long.hashCode(exact().exponent());
    }

    /** The number as it was written. */
    @Override
    public String toString() {
        return text;
    }

    @Override
    public int intValue() {
        return (int) doubleValue();
    }

    @Override
    public long longValue() {
        try {
            return Long.parseLong(plain());
        } catch (NumberFormatException fractionOrTooLarge) {
            return (long) doubleValue();
        }
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(text);
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(text);
    }
}
