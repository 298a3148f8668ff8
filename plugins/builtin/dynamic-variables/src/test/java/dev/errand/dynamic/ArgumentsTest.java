package dev.errand.dynamic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.Period;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    private final Source source = new Source(1);

    private void gives(String expression, String... values) {
        assertThat(Set.copyOf(source.many(expression))).as(expression).containsExactlyInAnyOrder(values);
    }

    @Test
    void argumentsAreTrimmedMayBeQuotedAndTakeDefaultsWhenEmpty() {
        gives("$randomInt( -1 , '1' )", "-1", "0", "1");
        gives("$randomInt(, 1)", "0", "1");
        gives("$randomInt(999)", "999", "1000");
        gives("$randomFrom(\"a, b\", ' c)', it's, )", "a, b", " c)", "it's", "");
        gives("$randomFrom({x})", "{x}");
        assertThat(source.one("$uuid()")).hasSize(36);
    }

    @Test
    void rangesIncludeBothEndsAndNeverRoundPastThem() {
        gives("$randomInt(9223372036854775806, 9223372036854775807)", "9223372036854775806", "9223372036854775807");
        assertThat(source.one("$randomInt(-9223372036854775808, 9223372036854775807)"))
                .matches("-?\\d+");
        gives("$randomFloat(-0.15, 0.15, 1)", "-0.1", "0.0", "0.1");
        gives("$randomFloat(1, 2, 0)", "1", "2");
        gives("$randomPrice(999999999999999.99, 1e15)", "999999999999999.99", "1000000000000000.00");
        gives("$randomLatitude(89.9999)", "89.9999", "90.0000");
        gives("$randomAge(0, 1)", "0", "1");
    }

    @Test
    void theClocksValuesAreInUtcAndTakeAnOffset() {
        gives("$timestamp", "1933520700");
        gives("$timestampMs(+1s)", "1933520701250");
        gives("$isoTimestamp(now)", "2031-04-09T17:05:00.250Z");
        gives("$isoTimestamp(-2h30m)", "2031-04-09T14:35:00.250Z");
        gives("$isoDate(1w1d)", "2031-04-17");
        gives("$today", "2031-04-09");
        gives("$tomorrow", "2031-04-10");
        gives("$yesterday", "2031-04-08");
        gives("$httpDate(0)", "Wed, 09 Apr 2031 17:05:00 GMT");
        gives("$randomDate(-1d, 0)", "2031-04-08", "2031-04-09");
        assertThat(source.many("$randomDateFuture(1)")).allMatch(date -> date.matches("(Wed Apr 09|Thu Apr 10) .*"));
        assertThat(source.many("$randomDateRecent")).allMatch(date -> date.matches("(Tue Apr 08|Wed Apr 09) .*"));
    }

    @Test
    void aBirthdateFitsTheAges() {
        assertThat(source.many("$randomBirthdate(30, 31)"))
                .extracting(date -> Period.between(LocalDate.parse(date), LocalDate.of(2031, 4, 9))
                        .getYears())
                .containsOnly(30, 31);
    }

    @Test
    void countsAndChoicesAreHonoured() {
        assertThat(source.one("$randomLoremSentence(12)").split(" ", -1)).hasSize(12);
        assertThat(source.one("$randomLoremLines(7)")).hasLineCount(7);
        assertThat(source.many("$randomStrongPassword(4)")).allMatch(text -> text.matches("(?=.*\\d)(?=.*[A-Z]).{4}"));
        assertThat(source.one("$randomE164Phone(gb)")).startsWith("+44");
        assertThat(source.one("$randomCatsImage(1, 2)")).contains("/1/2/cats?");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "$randomString(%d)|100000", "$randomWords(%d)|10000", "$randomLoremParagraphs(%d)|1000",
                "$randomDatePast(%d)|36525", "$randomAge(0, %d)|150", "$randomBirthdate(0, %d)|150",
                "$randomImageUrl(1, %d)|10000", "$randomFloat(0, 1, %d)|10", "$randomPrice(0, %d)|1000000000000000",
                "$randomLongitude(0, %d)|180", "$isoDate(%dd)|2910518", "$isoDate(-%dd)|741540"
            })
    void eachArgumentEndsAtItsLimit(String expression, long limit) {
        assertThat(source.one(String.format(Locale.ROOT, expression, limit))).isNotNull();
        assertThat(source.one(String.format(Locale.ROOT, expression, limit + 1)))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$",
                "$random",
                "$nope",
                "$email",
                "$randompart.byte",
                "$randomcard.visa",
                "$uuid(1)",
                "$uuid(",
                "$uuid()x",
                "$randomInt(2, 1)",
                "$randomInt(1.5)",
                "$randomInt(a)",
                "$randomHex(0)",
                "$randomFrom",
                "$randomFrom()",
                "$randomFrom('a)",
                "$randomFrom('a'b)",
                "$randomStrongPassword(3)",
                "$randomFloat(0.11, 0.12, 1)",
                "$randomFloat(0, 1e999999999)",
                "$randomPrice(-1)",
                "$timestamp(5)",
                "$timestamp(-)",
                "$timestamp(h)",
                "$timestamp(1h5)",
                "$timestamp(1y)",
                "$timestamp(99999999999999999999w)",
                "$randomDate(1d, 0)",
                "$randomBirthdate(31, 30)",
                "$randomBankAccountIban(US)",
                "$randomCreditCardNumber(x)",
                "$randomE164Phone(XX)"
            })
    void whatIsUnknownOrMalformedIsUndefined(String expression) {
        assertThat(source.one(expression)).isNull();
    }
}
