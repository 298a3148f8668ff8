package dev.errand.datafiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.errand.model.Failure;
import dev.errand.model.Value;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonRowsTest {
    private static void refused(String json, String message) {
        assertThatThrownBy(() -> JsonRows.read(json))
                .isInstanceOf(Failure.class)
                .hasMessage(message);
    }

    @Test
    void valuesKeepTheirTypesDigitsAndKeyOrder() {
        Rows rows = JsonRows.read("""
                [{"s": "4", "n": 12345678901234567890.10, "b": true, "z": null,
                  "o": {"z": [4, 5.0, {}], "a": "é\\n"}}, {}]
                """);
        String compact = "{\"z\":[4,5.0,{}],\"a\":\"é\\n\"}";
        assertThat(rows.get(0))
                .containsExactly(
                        entry("s", Value.of("4")),
                        entry("n", new Value("12345678901234567890.10", "12345678901234567890.10")),
                        entry("b", new Value("true", "true")),
                        entry("z", new Value("", "null")),
                        entry("o", new Value(compact, compact)));
        assertThat(rows.get(1)).isEmpty();
    }

    @Test
    void faultsAreNamed() {
        refused(" ", "The data file has no rows");
        refused("[]", "The data file has no rows");
        refused("{\"a\": 1}", "JSON data must be an array of objects, one per iteration");
        refused("[{}, [{}]]", "Item 2 of the JSON data is not an object");
        refused("[{}]\n[]", "The data file is not valid JSON: more follows the array at line 2 column 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[\n{\"a\": hunter2}]", "[\n{\"a\": 1},]", "[\n{\"a\": 1}", "[\n{\"a\": \"\\x\"}]", "[\n{'a': 1}]",
                "[\n// note\n]", "[\n{\"a\": NaN}]", "[\n{\"a\": +1}]", "[\n{\"a\": 1]", "{\n\"a\""
            })
    void aSyntaxErrorGivesItsLineAndNothingOfTheParsersInsides(String json) {
        assertThatThrownBy(() -> JsonRows.read(json))
                .hasMessageStartingWith("The data file is not valid JSON: ")
                .hasMessageContaining(" at line 2 column ")
                .hasMessageNotContainingAny("hunter2", "Source", "Feature", "`");
    }

    @Test
    void rowsAndNestingEndAtTheirLimits() {
        String full = "[" + "{},".repeat(Rows.MAX_ROWS - 1);
        assertThat(JsonRows.read(full + "{}]").size()).isEqualTo(Rows.MAX_ROWS);
        refused(full + "{},{}]", "The data file has more than 100000 rows (the most iterations a run can have)");
        String deep = "[".repeat(JsonRows.MAX_DEPTH - 2) + "]".repeat(JsonRows.MAX_DEPTH - 2);
        assertThat(JsonRows.read("[{\"a\":" + deep + "}]").get(0).get("a").text())
                .isEqualTo(deep);
        assertThatThrownBy(() -> JsonRows.read("[{\"a\":[" + deep + "]}]")).hasMessageContainingAll("depth", "200");
    }

    @Test
    void everyRowIsFoundAgainWhereverItStarts() {
        Random random = new Random(1);
        List<String> texts = Stream.generate(() -> "x😀".repeat(random.nextInt(60)))
                .limit(3000)
                .toList();
        String json = texts.stream()
                .map(text -> " \r\n".repeat(random.nextInt(3)) + "{\"a\": \"" + text + "\"}")
                .collect(Collectors.joining(",", "[", "]"));
        assertThat(JsonRows.read(json)).extracting(row -> row.get("a").text()).isEqualTo(texts);
    }
}
