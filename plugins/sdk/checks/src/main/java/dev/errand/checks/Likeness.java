package dev.errand.checks;

import dev.errand.report.Difference;
import dev.errand.support.JsonNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares lists and objects by structure, numbers exactly, and all else as text. */
final class Likeness {
    /** More than any report shows. */
    private static final int MAX_DIFFERENCES = 100;

    private final boolean allowsMoreKeys;
    private final int wantedDifferences;
    private final List<Object> steps = new ArrayList<>();
    private final List<Difference> differences = new ArrayList<>();
    private final String root;
    private boolean differs;

    private Likeness(@Nullable Object found, @Nullable Object wanted, boolean allowsMoreKeys, @Nullable String root) {
        this.allowsMoreKeys = allowsMoreKeys;
        this.root = root == null ? "" : root;
        wantedDifferences = root == null ? 0 : MAX_DIFFERENCES;
        if (allowsMoreKeys || Values.isStructure(found) || Values.isStructure(wanted)) {
            compare(Values.structured(found), Values.structured(wanted));
        } else if (!sameScalar(found, wanted)) {
            note(found, wanted);
        }
    }

    static boolean equal(@Nullable Object found, @Nullable Object wanted) {
        return !new Likeness(found, wanted, false, null).differs;
    }

    static boolean includes(@Nullable Object found, @Nullable Object wanted) {
        return !new Likeness(found, wanted, true, null).differs;
    }

    static List<Difference> differences(String path, @Nullable Object found, Object wanted, boolean allowsMoreKeys) {
        return new Likeness(found, wanted, allowsMoreKeys, path).differences;
    }

    private static boolean sameScalar(@Nullable Object found, @Nullable Object wanted) {
        if (Values.text(found).equals(Values.text(wanted))) {
            return true;
        }
        JsonNumber number = Values.number(found);
        return number != null && number.equals(Values.number(wanted));
    }

    private void compare(@Nullable Object found, @Nullable Object wanted) {
        if (found instanceof Map<?, ?> has && wanted instanceof Map<?, ?> needs) {
            needs.forEach((key, member) -> enter(key, has.get(key), member));
            for (Object key : allowsMoreKeys ? List.of() : has.keySet()) {
                if (!needs.containsKey(key)) {
                    enter(key, has.get(key), null);
                }
            }
        } else if (found instanceof List<?> has && wanted instanceof List<?> needs) {
            for (int i = 0; i < Math.max(has.size(), needs.size()); i++) {
                enter(i, i < has.size() ? has.get(i) : null, i < needs.size() ? needs.get(i) : null);
            }
        } else if (found == null
                || wanted == null
                || Values.isStructure(found)
                || Values.isStructure(wanted)
                || !sameScalar(found, wanted)) {
            note(found, wanted);
        }
    }

    private void enter(Object step, @Nullable Object found, @Nullable Object wanted) {
        if (!differs || differences.size() < wantedDifferences) {
            steps.add(step);
            compare(found, wanted);
            steps.remove(steps.size() - 1);
        }
    }

    private void note(@Nullable Object found, @Nullable Object wanted) {
        differs = true;
        if (differences.size() < wantedDifferences) {
            StringBuilder path = new StringBuilder(root);
            steps.forEach(step -> path.append(written(step)));
            differences.add(new Difference(path.toString(), Values.node(wanted), Values.node(found)));
        }
    }

    private static String written(Object step) {
        if (!(step instanceof String key)) {
            return "[" + step + "]";
        }
        return key.matches("[\\p{L}_][\\p{L}\\w]*")
                ? "." + key
                : "['" + key.replace("\\", "\\\\").replace("'", "\\'") + "']";
    }
}
