package dev.errand.jsonschema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class EcmaPatternTest {
    @Test
    void syntaxMeansWhatItDoesInJavaScript() {
        tells("^[^[\\]]+$", "abc", "a[c");
        tells("^{[a-z]+}$", "{abc}", "abc");
        tells("^a{,2}]$", "a{,2}]", "aa]");
        tells("^[a&&b]$", "&", "c");
        tells("^[^]$|[]", "\n", "ab");
        tells("^[\\w-.]+$", "a-.", "a,");
        tells("^[--/a-]$", ".", "b");
        tells("^\\s+$", "\u00a0\ufeff\u2003\u000b\u2029", "\u0085");
        tells("^[^\\S]$", "\u00a0", "a");
        tells("^.$", "\u0085", "\u2028");
        tells("^a$", "a", "a\n");
        tells("^\\w\\d$", "a1", "é١");
        tells("a\\b", "aé", "ab");
        tells("^\\cc\\0\\v[\\b]\\x41\\u0042\\103$", "\3\0\13\bABC", "ABC");
        tells("^\\h\\Q\\e\\/$", "hQe/", " /");
        tells("^\\uD83D\\uDE00{2}\\u{1F600}.$", "😀😀😀😀", "😀😀😀");
        tells("^\\p{Letter}\\p{Lu}\\P{L}\\p{Script=Greek}\\p{digit}\\p{White_Space}$", "éÉ1λ١ ", "éé1λ١ ");
        tells("^(?<first_one>a|b)\\k<first_one>$", "bb", "ab");
        tells("^(?:(a)|b)\\1c$", "bc", "ac");
        tells("(?<!a|bc)d(?=e)", "cde", "bcde");
        tells("(?i)^é$", "É", "e");
    }

    @Test
    void longTextsDoNotOverflowTheStack() {
        tells("^(.|\\n)*$", "a\n".repeat(1_000_000), "\r");
        tells("^(?:ab|c)*$", "abc".repeat(50_000), "abb");
    }

    @Test
    void runawayBacktrackingIsAFailure() {
        assertThatThrownBy(() -> new EcmaPattern("^(.*a){30}$").isFoundIn("a".repeat(40) + "!"))
                .hasMessage("The pattern '^(.*a){30}$' takes too long on a text of 41 characters");
    }

    @Test
    void brokenPatternsAreRefused() {
        for (String source : List.of("(", ")", "[a", "a\\", "a**", "[z-a]", "a{2,1}", "(?x)", "\\p{Nothing}")) {
            assertThatThrownBy(() -> new EcmaPattern(source)).as(source).hasMessageContaining("can't be read");
        }
    }

    @Test
    void anySourceIsReadOrRefusedInWords() {
        List<String> pieces = List.of("( ) [ ] { } \\ ^ $ | ? * - < > 1 , a k p u c = ! : 😀".split(" "));
        Random random = new Random(7);
        int read = 0;
        for (int i = 0; i < 2000; i++) {
            String source =
                    random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            try {
                new EcmaPattern(source).isFoundIn("a1-");
                read++;
            } catch (Failure refusal) {
                assertThat(refusal).hasMessageStartingWith("The pattern '" + source + "' can't be read: ");
            }
        }
        assertThat(read).isGreaterThan(500);
    }

    private static void tells(String source, String matching, String other) {
        EcmaPattern pattern = new EcmaPattern(source);
        assertThat(pattern.isFoundIn(matching)).as(source).isTrue();
        assertThat(pattern.isFoundIn(other)).as(source).isFalse();
    }
}
