package dev.errand.datafiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.errand.model.Failure;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DotenvTest {
    private static Map<String, String> parse(String text) {
        return Dotenv.parse(".env", text);
    }

    @Test
    void unquotedValuesAreTrimmedAndEndAtACommentAfterABlank() {
        assertThat(parse("""
                        # note
                        export A = one two  # note
                          B=#fff
                        C= # nothing

                        export=a=b#c
                        api.base-url=${A}\\n
                        A=again"""))
                .containsExactly(
                        entry("A", "again"),
                        entry("B", "#fff"),
                        entry("C", ""),
                        entry("export", "a=b#c"),
                        entry("api.base-url", "${A}\\n"));
        assertThat(parse("A = one two  # note")).containsExactly(entry("A", "one two"));
    }

    @Test
    void onlyDoubleQuotesKnowEscapesAndAllQuotesSpanLines() {
        assertThat(parse("A=\" a\\n\\\"\\\\\\d # \" # note\r\nB='a\\n\r\n\"b'\rC=`'\"`"))
                .containsExactly(entry("A", " a\n\"\\\\d # "), entry("B", "a\\n\n\"b"), entry("C", "'\""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hunter2|.env:2:8: expected NAME=value",
                "B: hunter2|.env:2:2: expected NAME=value",
                "=hunter2|.env:2:1: expected NAME=value",
                "B=\"hunter2|.env:2:3: this quote is never closed",
                "B=\"a\"hunter2|.env:2:6: text follows the closing quote"
            })
    void aFaultGivesItsPlaceAndQuotesNothing(String line, String message) {
        assertThatThrownBy(() -> parse("A=1\r\n" + line + "\r\nC=2"))
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void anyValuesSurviveBeingWrittenAndRead() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            Map<String, String> variables = new LinkedHashMap<>();
            StringBuilder file = new StringBuilder();
            for (int i = random.nextInt(4); i >= 0; i--) {
                String value = Noise.of(random, 8);
                variables.put("K" + i, value);
                String escaped =
                        value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\r", "\\r");
                file.append(random.nextBoolean() ? "export K" : "K")
                        .append(i)
                        .append(value.matches("[^'\r]*") ? "='" + value + "'" : " = \"" + escaped + "\"")
                        .append(random.nextBoolean() ? " # it's\n" : "\n\n");
            }
            assertThat(parse(file.toString())).as("%s", file).containsExactlyEntriesOf(variables);
            assertThat(parse(file.toString().replace("\n", "\r\n")))
                    .as("%s", file)
                    .isEqualTo(variables);
        }
    }

    @Test
    void anyTextGivesVariablesOrAFailureInsideIt() {
        Random random = new Random(2);
        for (int round = 0; round < 20_000; round++) {
            String text = (round % 2 == 0 ? "a=" : "") + Noise.of(random, 12);
            try {
                assertThat(parse(text).keySet()).noneMatch(String::isBlank);
            } catch (Failure failure) {
                assertThat(failure.problem().position().line()).isBetween(1, TextFile.lineAt(text, text.length()));
            }
        }
    }

    @Test
    void namesMayBeInAnyScriptAndFilesMayBeJoined() {
        assertThat(parse("नाम=1\r\n\uFEFFชื่อ=2")).containsExactly(entry("नाम", "1"), entry("ชื่อ", "2"));
    }

    @Test
    void aCharacterThatCannotBeSeenIsNamed() {
        assertThatThrownBy(() -> parse("a=1\r\nb\0=\0")).hasMessageContainingAll(".env:2:2", "UTF-16");
        assertThatThrownBy(() -> parse("a\u00A0=1")).hasMessageContainingAll(".env:1:2", "no-break space");
    }
}
