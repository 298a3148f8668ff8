package dev.errand.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Header lines in wire order. Names keep their letter case and are compared without it.
 *
 * @param all every line, repeats included
 */
public record Headers(List<Header> all) {
    /** No lines. */
    public static final Headers NONE = new Headers(List.of());

    public Headers {
        all = List.copyOf(all);
    }

    /** The first value of the name, or null. */
    public @Nullable String first(String name) {
        for (Header header : all) {
            if (header.name().equalsIgnoreCase(name)) {
                return header.value();
            }
        }
        return null;
    }

    /** Every value of the name, in order. */
    public List<String> values(String name) {
        List<String> values = new ArrayList<>();
        for (Header header : all) {
            if (header.name().equalsIgnoreCase(name)) {
                values.add(header.value());
            }
        }
        return values;
    }

    public boolean has(String name) {
        return first(name) != null;
    }

    /** These lines and one more. */
    public Headers plus(String name, String value) {
        List<Header> more = new ArrayList<>(all);
        more.add(new Header(name, value));
        return new Headers(more);
    }

    /** These lines, and one more unless the name is there. */
    public Headers withDefault(String name, String value) {
        return has(name) ? this : plus(name, value);
    }

    /** These lines less those of the name. */
    public Headers without(String name) {
        List<Header> fewer = new ArrayList<>(all);
        return fewer.removeIf(header -> header.name().equalsIgnoreCase(name)) ? new Headers(fewer) : this;
    }

    /** These lines with {@link Header#readable} values. */
    public Headers readable() {
        for (Header header : all) {
            if (Header.mayHaveEscapes(header.value())) {
                return new Headers(all.stream()
                        .map(line -> new Header(line.name(), Header.readable(line.value())))
                        .toList());
            }
        }
        return this;
    }
}
