package dev.errand.kernel.variables;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Named texts, indexed so that a search slows down neither as they accumulate nor with their length. */
final class Forms {
    interface Found {
        void at(int start, int end, String name);
    }

    /** That of {@link String#hashCode}, so that the hash of any range follows from those of two prefixes. */
    private static final int HASH_BASE = 31;

    private final NavigableMap<String, String> names = new TreeMap<>();
    private final Set<Integer> hashes = new HashSet<>();
    private final BitSet initials = new BitSet();

    /** For each first character, the lengths, each with the base to its power. */
    private final Map<Character, Map<Integer, Integer>> lengths = new HashMap<>();

    private int shortest = Integer.MAX_VALUE;

    void add(String form, String name) {
        if (names.putIfAbsent(form, name) == null) {
            int power = 1;
            for (int i = 0; i < form.length(); i++) {
                power *= HASH_BASE;
            }
            hashes.add(form.hashCode());
            initials.set(form.charAt(0));
            lengths.computeIfAbsent(form.charAt(0), initial -> new HashMap<>()).put(form.length(), power);
            shortest = Math.min(shortest, form.length());
        }
    }

    void addAll(Forms others) {
        others.names.forEach(this::add);
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    int shortest() {
        return shortest;
    }

    /** The name of a form that starts so. */
    @Nullable
    String startingWith(String start) {
        Map.Entry<String, String> form = names.ceilingEntry(start);
        return form != null && form.getKey().startsWith(start) ? form.getValue() : null;
    }

    /** Finds every form, except where it overlaps itself. */
    void find(String text, Found found) {
        int[] prefixes = new int[text.length() + 1];
        for (int i = 0; i < text.length(); i++) {
            prefixes[i + 1] = prefixes[i] * HASH_BASE + text.charAt(i);
        }
        Map<Integer, Integer> lastEnds = new HashMap<>();
        for (int start = 0; start < text.length(); start++) {
            if (!initials.get(text.charAt(start))) {
                continue;
            }
            for (Map.Entry<Integer, Integer> length :
                    lengths.getOrDefault(text.charAt(start), Map.of()).entrySet()) {
                int end = start + length.getKey();
                if (end > text.length()) {
                    continue;
                }
                int hash = prefixes[end] - prefixes[start] * length.getValue();
                String name = hashes.contains(hash) && lastEnds.getOrDefault(hash, 0) <= start
                        ? names.get(text.substring(start, end))
                        : null;
                if (name != null) {
                    lastEnds.put(hash, end);
                    found.at(start, end, name);
                }
            }
        }
    }
}
