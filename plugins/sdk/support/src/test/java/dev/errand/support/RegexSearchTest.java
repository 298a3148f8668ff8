package dev.errand.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegexSearchTest {
    /** In the texts, ¶ is a line feed and ® a carriage return. An empty result is no match. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            n\\d+                     ; an12x     ; n12
            (?P<my_key>\\w+)=         ; a é1=     ; é1
            (?<a.b>x)|y               ; y         ; y
            [[:alpha:]]+              ; é:ab1     ; ab
            [[:^digit:][:punct:]]+    ; 1a[_2     ; a[_
            [:alpha:]+                ; bla:b     ; la:
            (?-u)\\w+                 ; éa        ; a
            (?i)É                     ; é         ; é
            (a(?i)b)c                 ; aBC       ;
            a$                        ; a¶        ;
            (?m)^b$                   ; a¶b¶c     ; b
            (?m)¶^                    ; a¶        ; ¶
            (?m)a$                    ; a®¶       ;
            (?mR)a$                   ; a®¶       ; a
            (?m:a)$                   ; a¶        ;
            a.b                       ; a®b       ; a®b
            a.b                       ; a¶b       ;
            (?s)a.(?-s).              ; a¶¶a¶b    ; a¶b
            (?U)a+                    ; aaa       ; a
            (?U)a+?                   ; aaa       ; aaa
            (?x) a \\  [b c]+ # note  ; a bc b    ; a bc
            a{2}{2}                   ; aaaaa     ; aaaa
            (?:ab)++ab                ; abab      ; abab
            a{ 1, 2 }                 ; aaa       ; aa
            [a-z--aeiou]+             ; abcde     ; bcd
            [\\w&&[^\\d]]+            ; 1ab2      ; ab
            [a-c~~b-d]+               ; badc      ; ad
            [^a-c--b]+                ; abdc      ; bd
            []a]+                     ; x]a       ; ]a
            [-a&]+[b-]                ; -&a-      ; -&a-
            \\u{e9}\\U0001F600\\x41\\u0042 ; é😀AB ; é😀AB
            \\v                       ; ¶         ;
            \\p{Greek}+\\pN           ; aαβ1      ; αβ1
            \\p{Uppercase_Letter}+    ; aÉB       ; ÉB
            [\\p{sc!=latin}]+         ; aαa       ; α
            \\P{White Space}+         ; a b       ; a
            \\<b\\w*\\>               ; ab bc     ; bc
            \\b{start}.\\b{end}       ; ab c      ; c
            \\bé                      ; aé        ;
            (?<=a)(b)\\1(?!c)         ; abbd      ; b
            (?<x>a)\\k<x>\\Q.$\\E     ; aa.$      ; a
            """)
    void patternsMeanWhatTheyDoInRust(String regex, String text, String found) {
        assertThat(new RegexSearch(lines(regex)).extract(lines(text))).isEqualTo(found == null ? null : lines(found));
    }

    private static String lines(String text) {
        return text.replace('¶', '\n').replace('®', '\r');
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", ")", "[a", "[]", "[b-a]", "*a", "a\\", "(?z)", "\\p{Nope}", "a{2,1}", "{"})
    void aMistakeIsRefused(String regex) {
        assertThatThrownBy(() -> new RegexSearch(regex)).hasMessageStartingWith("The pattern is not a valid");
    }

    @Test
    void anyTextIsAPatternOrIsRefusedInWords() {
        Random random = new Random(7);
        String alphabet = "()[]{}?*+\\^$|-&~:<>#, axpPU1";
        for (int i = 0; i < 3000; i++) {
            StringBuilder regex = new StringBuilder(random.nextBoolean() ? "(?x)" : "");
            random.ints(random.nextInt(8), 0, alphabet.length()).forEach(at -> regex.append(alphabet.charAt(at)));
            try {
                new RegexSearch(regex.toString()).test("a1");
            } catch (Failure e) {
                assertThat(e).hasMessageStartingWith("The pattern is not a valid");
            }
        }
    }

    @Test
    void aClassMayReachItsLimits() {
        String deepest = "[".repeat(RustRegex.MAX_CLASS_NESTING) + "a" + "]".repeat(RustRegex.MAX_CLASS_NESTING);
        assertThat(new RegexSearch(deepest)).accepts("a");
        assertThatThrownBy(() -> new RegexSearch("[" + deepest + "]")).hasMessageContaining("nested more than 250");
        assertThat(new RegexSearch("[a" + "~~b".repeat(11) + "]")).accepts("a", "b");
        assertThatThrownBy(() -> new RegexSearch("[a" + "~~b".repeat(12) + "]")).hasMessageEndingWith("too large");
    }

    @Test
    void aRunawaySearchIsStopped() {
        RegexSearch search = new RegexSearch("(.*a){30}\\1b", Duration.ofMillis(1));
        assertThatThrownBy(() -> search.test("a".repeat(60))).hasMessageContaining("took more than 1ms");
    }

    @Test
    void aGroupMayRepeatOftenButNotWithoutEnd() {
        RegexSearch search = new RegexSearch("^(.|\\n)*$", Duration.ofMinutes(1));
        assertThat(search.test("a".repeat(50_000))).isTrue();
        assertThatThrownBy(() -> search.test("a".repeat(10_000_000))).hasMessageContaining("repeats a group too often");
    }
}
