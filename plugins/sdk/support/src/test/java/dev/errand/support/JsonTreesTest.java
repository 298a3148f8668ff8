package dev.errand.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTreesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hunter2              | syntax error
            {"token": hunter2}   | syntax error
            {} hunter2           | syntax error
            {"token": "hunter2   | Unexpected end-of-input
            {                    | Unexpected end-of-input
            """)
    void aMistakeIsPlacedAndNotQuoted(String text, String reason) {
        assertThatThrownBy(() -> JsonTrees.parse(text.getBytes(UTF_8)))
                .hasMessageMatching(reason + " at line 1, column \\d+");
    }
}
