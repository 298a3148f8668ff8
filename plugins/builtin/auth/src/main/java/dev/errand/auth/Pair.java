package dev.errand.auth;

import static java.util.Objects.requireNonNullElse;

import dev.errand.support.Percent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A name and a value, both as {@link Percent#strict} writes them. An escape in a URL need not be UTF-8. */
record Pair(String name, String value) {
    static Pair of(String name, String value) {
        return new Pair(Percent.strict(name), Percent.strict(value));
    }

    /** The pairs of a query or a form. */
    static List<Pair> parse(@Nullable String query) {
        List<Pair> pairs = new ArrayList<>();
        for (String pair : requireNonNullElse(query, "").replace('+', ' ').split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                pairs.add(new Pair(normal(parts[0]), parts.length == 1 ? "" : normal(parts[1])));
            }
        }
        return pairs;
    }

    static String normal(String encoded) {
        return Percent.strict(Percent.decodeBytes(encoded));
    }

    /** The pairs as a query, in the order that both OAuth 1.0 and AWS sign. */
    static String sorted(List<Pair> pairs) {
        return pairs.stream()
                .sorted(Comparator.comparing(Pair::name).thenComparing(Pair::value))
                .map(pair -> pair.name() + "=" + pair.value())
                .collect(Collectors.joining("&"));
    }
}
