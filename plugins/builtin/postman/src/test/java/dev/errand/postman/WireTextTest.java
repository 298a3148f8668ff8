package dev.errand.postman;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.support.Json;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WireTextTest {
    private final Random random = new Random(7);

    private String text(String... pieces) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(12), 0, pieces.length).forEach(i -> text.append(pieces[i]));
        return text.toString();
    }

    @Test
    void commentsGoAndAnyStringStays() {
        for (int round = 0; round < 2000; round++) {
            String string = Json.write(text("//", "/*", "*/", "\\", "\"", "\n", "a"));
            String comment = text("//", "/* ", "\\", "\"", "a");
            assertThat(JsonComments.strip("[/*" + comment + " */" + string + ",//" + comment + "\n" + string + "]"))
                    .isEqualTo("[" + string + ",\n" + string + "]");
        }
    }

    @Test
    void anyTextReadsAsAnAddressThatReadsBackTheSame() {
        for (int round = 0; round < 2000; round++) {
            String shown = new Address("http://h" + text("/", "?", "#", "&", "=", "\\", ":", "@h", "a")).toString();
            assertThat(new Address(shown)).hasToString(shown);
        }
    }

    @Test
    void numbersAreSpelledAsInJavaScript() {
        List<Double> numbers =
                List.of(-0.0, 100.0, 0.1, 1e-6, 1.5e-7, 1e15, 1e20, 1e21, Double.parseDouble("2e23"), -1.25e300);

        assertThat(numbers.stream().map(number -> Js.string(number)))
                .containsExactly(
                        "0",
                        "100",
                        "0.1",
                        "0.000001",
                        "1.5e-7",
                        "1000000000000000",
                        "100000000000000000000",
                        "1e+21",
                        "2e+23",
                        "-1.25e+300");
    }
}
