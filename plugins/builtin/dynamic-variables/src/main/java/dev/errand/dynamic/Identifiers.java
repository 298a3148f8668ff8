package dev.errand.dynamic;

import java.util.HexFormat;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Ids. Those that sort by time keep rising, even when the clock stands still or steps back. Thread-safe. */
final class Identifiers {
    private static final long SNOWFLAKE_EPOCH = 1_288_834_974_657L;
    private static final String CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int COUNTER_BITS = 12;

    private final AtomicLong lastTick = new AtomicLong();
    private int worker = -1;

    @Nullable
    String value(Call call) {
        return switch (call.name()) {
            case "guid", "uuid" -> uuid(call.random());
            case "uuidv7" -> timeOrderedUuid(call);
            case "ulid" -> ulid(call);
            case "nanoid" -> call.characters(Texts.LETTERS_AND_DIGITS + "_-", call.length(21));
            case "objectid" ->
                HexFormat.of().toHexDigits((int) call.now().getEpochSecond()) + call.characters(Texts.HEX, 16);
            case "snowflake" -> snowflake(call);
            case "traceparent" -> "00-" + call.characters(Texts.HEX, 32) + "-" + call.characters(Texts.HEX, 16) + "-01";
            default -> null;
        };
    }

    static String uuid(RandomGenerator random) {
        return uuid(4, random.nextLong(), random.nextLong());
    }

    private static String uuid(long version, long high, long low) {
        return new UUID((high & ~0xF000L) | (version << 12), (low >>> 2) | Long.MIN_VALUE).toString();
    }

    private String timeOrderedUuid(Call call) {
        long tick = tick(call);
        return uuid(7, (millis(tick) << 16) | counter(tick), call.random().nextLong());
    }

    private String ulid(Call call) {
        long tick = tick(call);
        return base32(millis(tick), 10)
                + base32((counter(tick) << 3) | call.random().nextInt(8), 3)
                + call.characters(CROCKFORD, 13);
    }

    private String snowflake(Call call) {
        long tick = tick(call);
        long elapsed = millis(tick) - SNOWFLAKE_EPOCH;
        return Long.toString((elapsed << 22) | (worker(call.random().nextInt(1 << 10)) << 12) | counter(tick));
    }

    /** The first that is offered. Each call draws one, so that what follows it does not depend on who came first. */
    private synchronized long worker(int offered) {
        worker = worker < 0 ? offered : worker;
        return worker;
    }

    /** Milliseconds, then a counter that carries into them. */
    private long tick(Call call) {
        long now = call.now().toEpochMilli() << COUNTER_BITS;
        return lastTick.updateAndGet(last -> Math.max(now, last + 1));
    }

    private static long millis(long tick) {
        return tick >>> COUNTER_BITS;
    }

    private static long counter(long tick) {
        return tick & ((1 << COUNTER_BITS) - 1);
    }

    private static String base32(long number, int length) {
        char[] digits = new char[length];
        for (int i = 0; i < length; i++) {
            digits[length - 1 - i] = CROCKFORD.charAt((int) (number >>> (5 * i)) & 31);
        }
        return new String(digits);
    }
}
