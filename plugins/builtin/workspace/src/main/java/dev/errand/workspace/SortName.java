package dev.errand.workspace;

import java.util.Arrays;
import java.util.Locale;

/** A name as siblings and environments are sorted: in lower case, by code point, which is not UTF-16's order. */
final class SortName implements Comparable<SortName> {
    private final int[] codePoints;

    SortName(String name) {
        codePoints = name.toLowerCase(Locale.ROOT).codePoints().toArray();
    }

    @Override
    public int compareTo(SortName other) {
        return Arrays.compare(codePoints, other.codePoints);
    }
}
