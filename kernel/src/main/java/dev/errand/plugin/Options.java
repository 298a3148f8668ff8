package dev.errand.plugin;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parsed command line, by an option's {@link Option#name() name}. Values have passed the option's checks. */
public interface Options {
    /** Every value given, in order. A flag has one empty value each time that it is given. */
    List<String> values(String name);

    default boolean has(String name) {
        return !values(name).isEmpty();
    }

    /** The last value given, or null. */
    default @Nullable String value(String name) {
        List<String> values = values(name);
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    /** Every value of a setting, in order. It has none once its option has {@link Option#givesWay() given way}. */
    default <T> List<T> all(Setting<T> setting) {
        List<T> all = new ArrayList<>();
        for (String value : values(setting.option().name())) {
            all.add(setting.parse(value));
        }
        return all;
    }

    default boolean has(Setting<?> setting) {
        return has(setting.option().name());
    }

    /** The last value of a setting, or null. */
    default <T> @Nullable T get(Setting<T> setting) {
        List<T> all = all(setting);
        return all.isEmpty() ? null : all.get(all.size() - 1);
    }

    default <T> T get(Setting<T> setting, T absent) {
        return requireNonNullElse(get(setting), absent);
    }

    /** The value of an option that has a range. */
    default long number(String name, long absent) {
        String value = value(name);
        return value == null ? absent : Long.parseLong(value);
    }
}
