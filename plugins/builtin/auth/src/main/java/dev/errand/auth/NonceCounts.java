package dev.errand.auth;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;

/** How often each Digest nonce has been answered. A server may hand one out again, and takes a repeated count for a replay. */
final class NonceCounts {
    static final int REMEMBERED = 1000;

    private final Map<String, Integer> counts = new LinkedHashMap<>(16, 0.75f, true);

    /** The {@code nc} of the next answer. */
    synchronized String next(String origin, String nonce) {
        int count = counts.merge(origin + " " + nonce, 1, Integer::sum);
        if (counts.size() > REMEMBERED) {
            counts.remove(counts.keySet().iterator().next());
        }
        return HexFormat.of().toHexDigits(count);
    }
}
