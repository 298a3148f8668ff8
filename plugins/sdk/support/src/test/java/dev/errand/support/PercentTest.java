package dev.errand.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PercentTest {
    @Test
    void strictEncodingLeavesOnlyUnreservedCharacters() {
        assertThat(Percent.strict("aZ9-._~ *+%7Eé")).isEqualTo("aZ9-._~%20%2A%2B%257E%C3%A9");
    }

    @Test
    void decodingKeepsAPlusAPercentThatStartsNoEscapeAndBytesThatAreNotUtf8() {
        assertThat(Percent.decode("é+%C3%A9%zz%%41%4")).isEqualTo("é+é%zz%A%4");
        assertThat(Percent.strict(Percent.decodeBytes("%ff+é%-1%4"))).isEqualTo("%FF%2B%C3%A9%25-1%254");
    }

    @Test
    void encodedTextIsSafeInARequestLineAndStrictEncodingCanBeUndone() {
        List<String> pieces = List.of(" ", "\r\n", "%", "%41", "é", "😀", "#", "+", "a", "\u007f", "\0");
        Random random = new Random(7);
        for (int round = 0; round < 2000; round++) {
            String text = random.ints(random.nextInt(12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            assertThat(Percent.encode(text, "#")).matches("[!$-~]*");
            assertThat(Percent.decode(Percent.strict(text))).isEqualTo(text);
        }
    }
}
