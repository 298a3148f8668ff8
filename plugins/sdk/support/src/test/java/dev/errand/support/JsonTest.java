package dev.errand.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @Test
    void orderAndDigitsSurvive() {
        String text = "{\"z\":[1.50,-0,1E+400," + "9".repeat(5000) + "],\"a\":{\"/<é\\n\":null},\"b\":true}";
        assertThat(Json.write(Json.parse("\uFEFF " + text + "\r\n"))).isEqualTo(text);
    }

    @Test
    void prettyTextIsIndentedByTwo() {
        assertThat(Json.pretty(Json.parse("{\"a\":[1,null,{}],\"b\":[]}")))
                .isEqualTo("{\n  \"a\": [\n    1,\n    null,\n    {}\n  ],\n  \"b\": []\n}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{a:1}", "[1,]", "[1", "{\"a\":", "{\"a\"", "1 2", "01", "NaN", "'a'", "\"\t\"", "]"})
    void aMistakeHasItsPlace(String text) {
        assertThatThrownBy(() -> Json.parse("\n" + text))
                .isInstanceOf(Failure.class)
                .hasMessageStartingWith("it is not JSON at line 2 column ");
    }

    @Test
    void nestingMayReachItsLimit() {
        String deepest = "[".repeat(Json.MAX_DEPTH) + "]".repeat(Json.MAX_DEPTH);
        assertThat(Json.write(Json.parse(deepest))).isEqualTo(deepest);
        assertThatThrownBy(() -> Json.parse("[" + deepest + "]")).hasMessageContaining("more than 1000 levels");
    }

    @Test
    void anExponentMayReachItsLimit() {
        String longest = "1e+0" + "9".repeat(JsonNumber.MAX_EXPONENT_DIGITS);
        assertThat(JsonNumber.parse(longest).compareTo(JsonNumber.of(1))).isPositive();
        assertThat(JsonNumber.parse(longest).plain()).isEqualTo(longest);
        assertThatThrownBy(() -> JsonNumber.parse(longest + "9").isInteger()).isInstanceOf(Failure.class);
    }

    @Test
    void numbersAgreeWithBigDecimal() {
        Random random = new Random(8259);
        for (int i = 0; i < 3000; i++) {
            String a = number(random);
            String b = number(random);
            BigDecimal exact = new BigDecimal(a).stripTrailingZeros();
            JsonNumber number = JsonNumber.parse(a);
            assertThat(Integer.signum(number.compareTo(JsonNumber.parse(b))))
                    .as("%s and %s", a, b)
                    .isEqualTo(exact.compareTo(new BigDecimal(b)));
            assertThat(number.plain()).isEqualTo(exact.toPlainString());
            assertThat(number.isInteger()).as(a).isEqualTo(exact.scale() <= 0);
            assertThat((Object) number).isEqualTo(JsonNumber.of(exact)).hasSameHashCodeAs(JsonNumber.of(exact));
        }
    }

    private static String number(Random random) {
        return pick(random, "", "-")
                + pick(random, "0", "1", "10", "12", "120", "9007199254740993")
                + pick(random, "", ".0", ".2", ".20", ".012")
                + pick(random, "", "e0", "E+1", "e-01", "e2", "e-30");
    }

    private static String pick(Random random, String... options) {
        return options[random.nextInt(options.length)];
    }
}
