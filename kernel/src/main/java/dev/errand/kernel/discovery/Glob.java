package dev.errand.kernel.discovery;

import java.util.BitSet;

/** A pattern for request paths: {@code *} and {@code ?} stay within a name, and {@code **} crosses folders. */
final class Glob {
    private final String pattern;

    Glob(String pattern) {
        this.pattern = Accents.joined(pattern).replace('\\', '/').replaceAll("^(\\.?/)+|/+$", "");
    }

    /** Whether it matches the path or one of its folders. A pattern without a slash matches at any depth. */
    boolean covers(String saved) {
        String path = Accents.joined(saved);
        BitSet starts = new BitSet();
        starts.set(0);
        if (pattern.indexOf('/') < 0) {
            skipFolders(starts, path);
        }
        return ends(starts, path).stream().anyMatch(end -> end == path.length() || path.charAt(end) == '/');
    }

    // Follows every way of matching at once, so that no pattern takes long.
    private BitSet ends(BitSet starts, String path) {
        BitSet reached = starts;
        int at = 0;
        while (at < pattern.length() && !reached.isEmpty()) {
            if (pattern.startsWith("**/", at)) {
                skipFolders(reached, path);
                at += 3;
            } else if (pattern.startsWith("**", at)) {
                reached.set(reached.nextSetBit(0), path.length() + 1);
                at += 2;
            } else {
                reached = step(reached, pattern.charAt(at++), path);
            }
        }
        return reached;
    }

    private static BitSet step(BitSet reached, char wanted, String path) {
        BitSet next = wanted == '*' ? reached : new BitSet();
        for (int i = reached.nextSetBit(0); i >= 0 && i < path.length(); i = reached.nextSetBit(i + 1)) {
            if ((wanted == '*' || wanted == '?') ? path.charAt(i) != '/' : path.charAt(i) == wanted) {
                next.set(i + 1);
            }
        }
        return next;
    }

    private static void skipFolders(BitSet reached, String path) {
        for (int i = path.indexOf('/', reached.nextSetBit(0)); i >= 0; i = path.indexOf('/', i + 1)) {
            reached.set(i + 1);
        }
    }
}
