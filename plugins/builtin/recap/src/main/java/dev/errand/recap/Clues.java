package dev.errand.recap;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Node;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the lines of a JSON body that a failure is about. A difference's path starts at the value that a script
 * compared, which may be any part of the body, so the names in the source line and the value found help to place it.
 */
final class Clues {
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[ ]++)|\\[(\\d++)]|\\['((?:[^'\\\\]|\\\\.)*+)']");
    private static final Pattern NAME = Pattern.compile("(?<=[.\\['\"])[\\p{L}\\w-]++");
    private static final Set<String> OF_AN_ERROR = Set.of("error", "errors", "message", "detail");

    /** What each kind of evidence counts. From {@link #CERTAIN} on, a line is marked and not merely shown. */
    private static final int WHOLE_PATH = 100;

    private static final int END_OF_PATH = 20;
    private static final int SAME_VALUE = 20;
    private static final int NAMED = 10;
    private static final int CERTAIN = 30;

    /** One thing to look for, and the best line so far. */
    static final class Clue {
        private final List<String> path;
        private final String value;
        private final Set<String> names;
        private final String note;
        private int score;
        private int row;

        private Clue(List<String> path, String value, Set<String> names, String note) {
            this.path = path;
            this.value = value;
            this.names = names;
            this.note = note;
        }

        int row() {
            return row;
        }

        /** What to write beside the line; empty when it is only a guess. */
        String note() {
            return score >= CERTAIN ? note : "";
        }

        private int score(List<String> at, String shown) {
            int above = at.size() - path.size();
            if (above < 0 || !at.subList(above, at.size()).equals(path)) {
                return 0;
            }
            boolean same = shown.equals(value);
            boolean named = above > 0 && names.contains(at.get(above - 1));
            if (path.isEmpty() && !same && !named) {
                return 0;
            }
            int found = NAMED
                    * (int) at.subList(0, above).stream()
                            .distinct()
                            .filter(names::contains)
                            .count();
            boolean isAnyBracket = path.isEmpty() && !named && (value.equals("{") || value.equals("["));
            if (isAnyBracket || (!same && !value.isEmpty())) {
                return Math.min(found + 1, CERTAIN - 1);
            }
            return found
                    + (same ? SAME_VALUE : 0)
                    + (path.isEmpty() ? 0 : above == 0 && !named ? WHOLE_PATH : END_OF_PATH);
        }
    }

    private final List<Clue> all = new ArrayList<>();

    Clues(List<Cause> causes) {
        for (Cause cause : causes) {
            Set<String> names = NAME.matcher(cause.source())
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.toSet());
            cause.differences().stream().limit(CauseLines.MAX_DIFFERENCES).forEach(one -> add(one, names));
            if (cause.differences().isEmpty()) {
                all.add(new Clue(steps(cause.path()), "", names, ""));
            }
        }
        all.add(new Clue(List.of(), "", OF_AN_ERROR, ""));
    }

    private void add(Difference difference, Set<String> names) {
        List<String> path = steps(difference.path());
        String expected = Line.clip(Difference.show(difference.expected()), Excerpt.WIDTH / 2);
        Node actual = difference.actual();
        if (difference.path().matches("(?s).* line \\d+")) {
            all.add(new Clue(path, "", names, ""));
        } else if (actual.type() == Node.Type.MISSING) {
            String lacking = path.isEmpty() ? "" : path.remove(path.size() - 1);
            all.add(new Clue(path, "", names, lacking.isEmpty() ? "" : "lacks " + lacking + ": " + expected));
        } else {
            String value = switch (actual.type()) {
                case MAP -> "{";
                case LIST -> "[";
                default -> Difference.show(actual);
            };
            all.add(new Clue(path, value, names, "expected " + expected));
        }
    }

    private static List<String> steps(String path) {
        List<String> steps = new ArrayList<>();
        Matcher step = STEP.matcher(Line.clip(path, Line.MAX_TEXT));
        while (step.find()) {
            steps.add(
                    step.group(3) != null
                            ? step.group(3).replaceAll("\\\\(.)", "$1")
                            : requireNonNullElse(step.group(1), step.group(2)));
        }
        return steps;
    }

    /** Is told of each value, or of the bracket that opens it. */
    void see(int row, List<String> path, String shown) {
        for (Clue clue : all) {
            int score = clue.score(path, shown);
            if (score > clue.score) {
                clue.score = score;
                clue.row = row;
            }
        }
    }

    List<Clue> found() {
        return all.stream().filter(clue -> clue.score > 0).toList();
    }
}
