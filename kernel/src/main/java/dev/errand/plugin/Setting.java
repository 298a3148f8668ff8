package dev.errand.plugin;

import dev.errand.model.Failure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * An option with a type. Read it with {@link Options#get(Setting)}, and declare its {@link #option()} with
 * {@link Registry#option}. Experimental.
 *
 * @param <T> one value
 */
public final class Setting<T> {
    private final Option option;
    private final Function<String, T> parser;
    private final Function<T, String> printer;

    private Setting(Option option, Function<String, T> parser, Function<T, String> printer) {
        this.option = option;
        this.parser = parser;
        this.printer = printer;
    }

    /** A setting of any type. The parser throws a {@link Failure} for what it cannot read. */
    public static <T> Setting<T> of(Option.Builder option, Function<String, T> parser, Function<T, String> printer) {
        return new Setting<>(option.build(), parser, printer);
    }

    /** True when it is given. */
    public static Setting<Boolean> flag(Option.Builder option) {
        return of(option, text -> true, value -> "");
    }

    public static Setting<String> text(Option.Builder option) {
        return of(option, Function.identity(), Function.identity());
    }

    /** A whole number in a range. */
    public static Setting<Long> number(Option.Builder option, long min, long max) {
        return of(option.label("N").min(min).max(max), Long::valueOf, String::valueOf);
    }

    /** A time, typed in milliseconds. */
    public static Setting<Duration> time(Option.Builder option, long maxMs) {
        return of(
                option.label("MS").max(maxMs),
                text -> Duration.ofMillis(Long.parseLong(text)),
                time -> String.valueOf(time.toMillis()));
    }

    /** One of the constants, typed in lower case. */
    public static <E extends Enum<E>> Setting<E> choice(Option.Builder option, E[] constants) {
        List<String> names = new ArrayList<>();
        for (E constant : constants) {
            names.add(constant.name().toLowerCase(Locale.ROOT));
        }
        return of(
                option.choices(names),
                text -> constants[names.indexOf(text)],
                value -> value.name().toLowerCase(Locale.ROOT));
    }

    /** How it is typed, checked and explained on the command line. */
    public Option option() {
        return option;
    }

    T parse(String text) {
        return parser.apply(text);
    }

    /** The value as it would be typed. */
    public String print(T value) {
        return printer.apply(value);
    }
}
