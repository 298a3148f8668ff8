package dev.errand.scripting;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * newman hands a script its globals as parameters, so {@code var responseBody = JSON.parse(responseBody)} works there.
 * Here only those that a script declares with {@code var} become parameters, and the others stay unmade until used.
 */
final class LegacyNames {
    private LegacyNames() {}

    /**
     * The parameter list for a script.
     *
     * @param handedOut the globals that the sandbox hands to each script
     * @param parses whether the engine accepts a function of these parameters and that body
     */
    static String parameters(String source, Words words, List<String> handedOut, BiPredicate<String, String> parses) {
        if (handedOut.isEmpty() || words.endsOf("var").isEmpty()) {
            return "";
        }
        List<String> redeclared = new ArrayList<>();
        for (String name : handedOut) {
            List<Integer> ends = words.endsOf(name);
            // A "let" clashes with any declaration in the function's own scope, and a parameter with all but "var".
            if (mayBeDeclared(source, ends)
                    && !parses.test("", source + "\n;let " + name)
                    && parses.test(name, source)
                    && !isRequired(words, ends)) {
                redeclared.add(name);
            }
        }
        return String.join(",", redeclared);
    }

    private static boolean mayBeDeclared(String source, List<Integer> ends) {
        for (int end : ends) {
            if (end == source.length() || ".([)".indexOf(source.charAt(end)) < 0) {
                return true;
            }
        }
        return false;
    }

    /** To make a library a parameter is to load it, which {@code var _ = require(…)} does not ask for. */
    private static boolean isRequired(Words words, List<Integer> ends) {
        return words.anyIsCode(ends.stream()
                .filter(end -> words.follow(end, "=", "require", "("))
                .toList());
    }
}
