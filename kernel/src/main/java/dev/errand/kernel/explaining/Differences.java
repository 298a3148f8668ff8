package dev.errand.kernel.explaining;

import static java.util.Objects.requireNonNull;

import dev.errand.model.Node;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds where two values differ, by path. */
final class Differences {
    static final int MAX = 50;

    /** Past this many pairs of differing lines, they are compared in order and not aligned. */
    private static final long MAX_CELLS = 1_000_000;

    private final List<Difference> found = new ArrayList<>();
    private final Mask mask;

    private Differences(Mask mask) {
        this.mask = mask;
    }

    /** Compares the values as they are, and gives the differences masked. */
    static List<Difference> of(Cause cause, Mask mask) {
        Differences differences = new Differences(mask);
        Node expected = cause.expected();
        Node actual = cause.actual();
        if (!cause.differences().isEmpty()) {
            cause.differences().forEach(given -> differences.add(given.path(), given.expected(), given.actual()));
        } else if (expected != null && actual != null) {
            differences.compare(cause.path(), expected, actual);
        }
        return differences.found;
    }

    private void add(String path, Node expected, Node actual) {
        boolean named = mask.hidesPath(path);
        if (found.size() < MAX) {
            found.add(new Difference(
                    mask.text(path),
                    Causes.bounded(mask.node(expected, named)),
                    Causes.bounded(mask.node(actual, named))));
        } else if (found.size() == MAX) {
            found.add(new Difference("… and more differences", Node.MISSING, Node.MISSING));
        }
    }

    private void compare(String path, Node expected, Node actual) {
        if (found.size() > MAX) {
            return;
        }
        if (expected.type() != actual.type()) {
            add(path, expected, actual);
        } else if (expected.type() == Node.Type.MAP) {
            Set<String> keys = new LinkedHashSet<>(expected.entries().keySet());
            keys.addAll(actual.entries().keySet());
            keys.forEach(key -> compare(path + step(key), expected.get(key), actual.get(key)));
        } else if (expected.type() == Node.Type.LIST) {
            for (int i = 0; i < Math.max(expected.items().size(), actual.items().size()); i++) {
                compare(path + "[" + i + "]", item(expected.items(), i), item(actual.items(), i));
            }
        } else if (!expected.text().equals(actual.text())) {
            boolean byLine = expected.text().contains("\n") && actual.text().contains("\n") && !mask.hidesPath(path);
            int before = found.size();
            if (byLine) {
                // A secret may span lines.
                lines(
                        path,
                        List.of(mask.text(expected.text()).split("\n", -1)),
                        List.of(mask.text(actual.text()).split("\n", -1)));
            }
            if (found.size() == before) {
                add(path, expected, actual);
            }
        }
    }

    private static String step(String key) {
        return key.matches("[\\p{L}_][\\p{L}\\w]*")
                ? "." + key
                : "['" + key.replace("\\", "\\\\").replace("'", "\\'") + "']";
    }

    private static Node item(List<Node> items, int index) {
        return index < items.size() ? items.get(index) : Node.MISSING;
    }

    /** Lines are numbered as in the actual text. */
    private void lines(String path, List<String> expected, List<String> actual) {
        int head = 0;
        int tail = 0;
        int shorter = Math.min(expected.size(), actual.size());
        while (head < shorter && expected.get(head).equals(actual.get(head))) {
            head++;
        }
        while (head + tail < shorter
                && expected.get(expected.size() - 1 - tail).equals(actual.get(actual.size() - 1 - tail))) {
            tail++;
        }
        List<String> a = expected.subList(head, expected.size() - tail);
        List<String> b = actual.subList(head, actual.size() - tail);
        int[][] common = (long) a.size() * b.size() <= MAX_CELLS ? commonLengths(a, b) : null;
        for (int i = 0, j = 0; (i < a.size() || j < b.size()) && found.size() <= MAX; ) {
            boolean both = i < a.size() && j < b.size();
            boolean paired =
                    both && (common == null || a.get(i).equals(b.get(j)) || common[i + 1][j + 1] == common[i][j]);
            boolean lacks =
                    !paired && (j == b.size() || (both && requireNonNull(common)[i + 1][j] >= common[i][j + 1]));
            String where = path + " line " + (head + j + 1);
            Node wanted = paired || lacks ? Node.of(a.get(i++)) : Node.MISSING;
            Node got = paired || !lacks ? Node.of(b.get(j++)) : Node.MISSING;
            if (!paired || !wanted.text().equals(got.text())) {
                add(where, wanted, got);
            }
        }
    }

    private static int[][] commonLengths(List<String> a, List<String> b) {
        int[][] common = new int[a.size() + 1][b.size() + 1];
        for (int i = a.size() - 1; i >= 0; i--) {
            for (int j = b.size() - 1; j >= 0; j--) {
                common[i][j] = a.get(i).equals(b.get(j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        return common;
    }
}
