package dev.errand.dynamic;

import static java.time.temporal.ChronoField.MILLI_OF_SECOND;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates and times, all in UTC. Spelt out by hand, since loading the JDK's formatters would slow a short run. */
final class Dates {
    static final int MAX_DAYS = 36_525;

    private static final long DAY_MS = 86_400_000;
    private static final long FIRST_MS = -62_135_596_800_000L;
    private static final long LAST_MS = 253_402_300_799_999L;

    private Dates() {}

    /** The names without {@code random}. */
    static @Nullable String current(Call call) {
        return switch (call.name()) {
            case "timestamp" -> Long.toString(Math.floorDiv(shifted(call, "0"), 1000));
            case "timestampms" -> Long.toString(shifted(call, "0"));
            case "isotimestamp" -> isoTimestamp(at(shifted(call, "0")));
            case "isodate" -> isoDate(shifted(call, "0"));
            case "today" -> isoDate(now(call));
            case "tomorrow" -> isoDate(now(call) + DAY_MS);
            case "yesterday" -> isoDate(now(call) - DAY_MS);
            case "httpdate" -> httpDate(at(shifted(call, "0")));
            default -> null;
        };
    }

    static @Nullable String random(String name, Call call) {
        return switch (name) {
            case "datetime" -> isoTimestamp(at(betweenOffsets(call)));
            case "date" -> isoDate(betweenOffsets(call));
            case "datepast" -> javaScriptDate(at(now(call) - withinDays(call, 365)));
            case "daterecent" -> javaScriptDate(at(now(call) - withinDays(call, 1)));
            case "datefuture" -> javaScriptDate(at(now(call) + withinDays(call, 365)));
            case "time" -> time(at(call.between(0, DAY_MS - 1)));
            case "birthdate" -> birthdate(call);
            case "creditcardexpiry" -> expiry(at(now(call)).plusMonths(call.between(1, 60)));
            default -> null;
        };
    }

    private static long now(Call call) {
        return call.now().toEpochMilli();
    }

    private static long shifted(Call call, String absent) {
        return shift(now(call), call.text(absent));
    }

    private static long betweenOffsets(Call call) {
        long now = now(call);
        return call.between(shift(now, call.text("-365d")), shift(now, call.text("+365d")));
    }

    /** Adds an offset such as {@code -2h30m}. */
    private static long shift(long now, String offset) {
        if (offset.equals("0") || offset.equalsIgnoreCase("now")) {
            return now;
        }
        boolean back = offset.startsWith("-");
        int first = back || offset.startsWith("+") ? 1 : 0;
        int start = first;
        long total = 0;
        long number = 0;
        for (int i = first; i < offset.length(); i++) {
            char c = offset.charAt(i);
            if (c >= '0' && c <= '9') {
                number = number * 10 + (c - '0');
                Undefined.unless(number <= LAST_MS);
            } else {
                Undefined.unless(i > start && number <= (LAST_MS - total) / unitMs(c));
                total += number * unitMs(c);
                number = 0;
                start = i + 1;
            }
        }
        long moment = back ? now - total : now + total;
        Undefined.unless(start > first && start == offset.length() && moment >= FIRST_MS && moment <= LAST_MS);
        return moment;
    }

    private static long unitMs(char unit) {
        return switch (unit) {
            case 's' -> 1000;
            case 'm' -> 60_000;
            case 'h' -> 3_600_000;
            case 'd' -> DAY_MS;
            case 'w' -> 7 * DAY_MS;
            default -> throw new Undefined();
        };
    }

    private static long withinDays(Call call, int absent) {
        return call.between(1000, call.count(absent, MAX_DAYS) * DAY_MS - 1000);
    }

    private static String birthdate(Call call) {
        long youngest = call.whole(18, 0, Numbers.MAX_AGE);
        long oldest = call.whole(80, 0, Numbers.MAX_AGE);
        LocalDate today = at(now(call)).toLocalDate();
        long first = today.minusYears(oldest + 1).toEpochDay() + 1;
        return isoDate(call.between(first, today.minusYears(youngest).toEpochDay()) * DAY_MS);
    }

    private static LocalDateTime at(long epochMs) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(epochMs), ZoneOffset.UTC);
    }

    private static String isoDate(long epochMs) {
        return at(epochMs).toLocalDate().toString();
    }

    private static String isoTimestamp(LocalDateTime at) {
        return at.toLocalDate() + "T" + time(at) + "." + Numbers.padded(at.get(MILLI_OF_SECOND), 3) + "Z";
    }

    private static String httpDate(LocalDateTime at) {
        return brief(at.getDayOfWeek()) + ", " + two(at.getDayOfMonth()) + " " + brief(at.getMonth()) + " "
                + Numbers.padded(at.getYear(), 4) + " " + time(at) + " GMT";
    }

    private static String javaScriptDate(LocalDateTime at) {
        return brief(at.getDayOfWeek()) + " " + brief(at.getMonth()) + " " + two(at.getDayOfMonth()) + " "
                + Numbers.padded(at.getYear(), 4) + " " + time(at) + " GMT+0000";
    }

    private static String expiry(LocalDateTime at) {
        return two(at.getMonthValue()) + "/" + two(at.getYear() % 100);
    }

    private static String time(LocalDateTime at) {
        return two(at.getHour()) + ":" + two(at.getMinute()) + ":" + two(at.getSecond());
    }

    private static String two(int number) {
        return Numbers.padded(number, 2);
    }

    private static String brief(Enum<?> dayOrMonth) {
        return dayOrMonth.name().charAt(0) + dayOrMonth.name().substring(1, 3).toLowerCase(Locale.ROOT);
    }
}
