package dev.errand.jsonpath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IRegexpTest {
    private static boolean holds(String function, String pattern, String text) {
        return !JsonPath.parse("$[?" + function + "(@[0], @[1])]")
                .select(List.of(List.of(text, pattern)))
                .isEmpty();
    }

    @Test
    void matchAndSearchAgreeWithJavaWhereTheDialectsDo() {
        Random random = new Random(9485);
        for (int i = 0; i < 3000; i++) {
            String pattern = pick(random, "", "", "^") + pattern(random, 2) + pick(random, "", "", "$");
            StringBuilder text = new StringBuilder();
            for (int left = random.nextInt(5); left > 0; left--) {
                text.append(pick(random, "a", "a", "b", "Ж", "😀", "-", ".", "7"));
            }
            assertThat(List.of(holds("match", pattern, text.toString()), holds("search", pattern, text.toString())))
                    .as("%s on %s", pattern, text)
                    .containsExactly(
                            Pattern.matches(pattern, text),
                            Pattern.compile(pattern).matcher(text).find());
        }
    }

    private static String pattern(Random random, int depth) {
        String atom = depth > 0 && random.nextInt(3) == 0
                ? "(" + pattern(random, depth - 1) + ")"
                : pick(
                        random,
                        "a",
                        "b",
                        ".",
                        "\\.",
                        "😀",
                        "[^a]",
                        "[-a-c]",
                        "[\\]a.-]",
                        "\\p{Lu}",
                        "[\\P{L}b]",
                        "\\p{Pd}");
        String piece = atom + pick(random, "", "", "", "*", "+", "?", "{2}", "{0,2}", "{1,}", "{0}");
        return random.nextBoolean() ? piece : piece + pick(random, "", "", "|") + pattern(random, depth);
    }

    private static String pick(Random random, String... options) {
        return options[random.nextInt(options.length)];
    }

    @Test
    void aDotIsAnythingButALineFeedOrCarriageReturn() {
        assertThat(List.of("\n", "\r", "\u2028", "\u0085"))
                .filteredOn(text -> holds("match", ".", text))
                .containsExactly("\u2028", "\u0085");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\d",
                "\\w",
                "(?:a)",
                "a*?",
                "(a)\\1",
                "a{,2}",
                "a{2,1}",
                "[]",
                "[^]",
                "[b-a]",
                "[a-c-e]",
                "[[a]]",
                "]",
                "(",
                ")",
                "\\p{Cs}",
                "\\p{Greek}",
                "\\p{L",
                "\\"
            })
    void whatIsNoIRegexpMatchesNothing(String pattern) {
        assertThat(holds("search", "a|" + pattern, "a")).isFalse();
    }

    @Test
    void aPatternThatWouldBacktrackForEverIsAnswered() {
        assertThat(holds("search", "(a*)*b", "a".repeat(100_000))).isFalse();
        assertThat(holds("match", "(.|\\n)*", "a".repeat(100_000))).isTrue();
    }

    @Test
    void aPatternPastALimitFailsRatherThanMatchingNothing() {
        int most = Automaton.MAX_STATES - 2;
        assertThat(holds("match", "a{" + most + "}", "a".repeat(most))).isTrue();
        assertThatThrownBy(() -> holds("match", "a{" + (most + 1) + "}", "")).hasMessageContaining("100000 parts");
        String deepest = "(".repeat(Parser.MAX_NESTING) + ")".repeat(Parser.MAX_NESTING);
        assertThat(holds("match", deepest, "")).isTrue();
        assertThatThrownBy(() -> holds("match", "(" + deepest + ")", "")).hasMessageContaining("more than 64 deep");
    }
}
