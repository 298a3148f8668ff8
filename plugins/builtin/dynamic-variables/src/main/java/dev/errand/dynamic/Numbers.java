package dev.errand.dynamic;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Numbers in a range, both ends included. */
final class Numbers {
    static final int MAX_DECIMALS = 10;
    static final long MAX_PRICE = 1_000_000_000_000_000L;
    static final int MAX_AGE = 150;

    private Numbers() {}

    static @Nullable String value(String name, Call call) {
        return switch (name) {
            case "int" -> Long.toString(call.between(anyWhole(call, 0), anyWhole(call, 1000)));
            case "int64" -> Long.toString(call.random().nextLong());
            case "boolean" -> Boolean.toString(call.random().nextBoolean());
            case "age" -> Long.toString(call.between(call.whole(18, 0, MAX_AGE), call.whole(80, 0, MAX_AGE)));
            case "float" -> decimal(call, call.decimal(0), call.decimal(1000), (int) call.whole(2, 0, MAX_DECIMALS));
            case "price" -> decimal(call, within(call, 0, 0, MAX_PRICE), within(call, 1000, 0, MAX_PRICE), 2);
            case "latitude" -> degrees(call, 90);
            case "longitude" -> degrees(call, 180);
            default -> null;
        };
    }

    private static long anyWhole(Call call, long absent) {
        return call.whole(absent, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static String degrees(Call call, int limit) {
        return decimal(call, within(call, -limit, -limit, limit), within(call, limit, -limit, limit), 4);
    }

    private static BigDecimal within(Call call, long absent, long min, long max) {
        BigDecimal number = call.decimal(absent);
        Undefined.unless(
                number.compareTo(BigDecimal.valueOf(min)) >= 0 && number.compareTo(BigDecimal.valueOf(max)) <= 0);
        return number;
    }

    /** Drawn from the numbers with that many decimals, so that no rounding can leave the range. */
    private static String decimal(Call call, BigDecimal min, BigDecimal max, int decimals) {
        BigInteger first = min.setScale(decimals, RoundingMode.CEILING).unscaledValue();
        BigInteger last = max.setScale(decimals, RoundingMode.FLOOR).unscaledValue();
        BigInteger count = last.subtract(first).add(BigInteger.ONE);
        Undefined.unless(count.signum() > 0);
        byte[] bytes = new byte[count.bitLength() / Byte.SIZE + Long.BYTES];
        call.random().nextBytes(bytes);
        return new BigDecimal(first.add(new BigInteger(1, bytes).mod(count)), decimals).toPlainString();
    }

    static String padded(long number, int width) {
        String digits = Long.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
