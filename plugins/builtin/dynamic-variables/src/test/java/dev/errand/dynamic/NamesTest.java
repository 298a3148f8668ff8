package dev.errand.dynamic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Currency;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private final Source source = new Source(1);

    private static Map<String, Pattern> formats() throws IOException {
        Map<String, Pattern> formats = new LinkedHashMap<>();
        try (InputStream in = NamesTest.class.getResourceAsStream("formats.txt")) {
            new String(in.readAllBytes(), UTF_8).lines().skip(1).forEach(line -> {
                String[] parts = line.split(": ", 2);
                for (String name : parts[0].split(" ", -1)) {
                    formats.put("$" + name.replace("+", "random"), Pattern.compile(parts[1]));
                }
            });
        }
        return formats;
    }

    @Test
    void everyNameGivesValuesOfItsFormatInAnyLetterCase() throws IOException {
        assertThat(formats()).hasSize(170).allSatisfy((name, format) -> {
            assertThat(source.many(name)).as(name).allMatch(format.asMatchPredicate());
            assertThat(source.one(name.toUpperCase(Locale.ROOT))).as(name).isNotNull();
        });
    }

    @Test
    void aSeedRepeatsEveryValueAndAllButTheClocksVary() throws IOException {
        Source twin = new Source(1);
        for (String name : formats().keySet()) {
            List<String> values = source.many(name);
            assertThat(twin.many(name)).as(name).isEqualTo(values);
            boolean clockAlone = name.matches("\\$(timestamp.*|iso.*|httpDate|today|tomorrow|yesterday)");
            assertThat(Set.copyOf(values).size() == 1).as(name).isEqualTo(clockAlone);
        }
    }

    @Test
    void noNameTakesSurplusArguments() throws IOException {
        assertThat(formats().keySet())
                .filteredOn(name -> !name.contains("("))
                .allSatisfy(name -> assertThat(source.one(name + "(,,,)")).isNull());
    }

    @Test
    void timeOrderedIdsRiseWhileTheClockStandsStill() {
        for (String name : List.of("$uuidv7", "$ulid", "$snowflake")) {
            assertThat(Stream.generate(() -> source.one(name)).limit(5000).toList())
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void timeOrderedIdsStartWithTheTime() {
        long now = Source.NOW.toEpochMilli();
        assertThat(UUID.fromString(source.one("$uuidv7")).getMostSignificantBits() >>> 16)
                .isEqualTo(now);
        assertThat((Long.parseLong(source.one("$snowflake")) >>> 22) + 1_288_834_974_657L)
                .isEqualTo(now);
        assertThat(Long.parseLong(source.one("$objectId").substring(0, 8), 16)).isEqualTo(now / 1000);
        assertThat(decode(source.one("$ulid").substring(0, 10), "0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
                .isEqualTo(now);
    }

    @Test
    void codesAreThoseOfTheirStandards() {
        assertThat(source.many("$randomTimezone")).isSubsetOf(ZoneId.getAvailableZoneIds());
        assertThat(source.many("$randomLanguageCode")).isSubsetOf(Locale.getISOLanguages());
        assertThat(source.many("$randomCurrencyCode")).allSatisfy(Currency::getInstance);
        assertThat(ZonedDateTime.parse(source.one("$httpDate(-3w)"), DateTimeFormatter.RFC_1123_DATE_TIME))
                .hasToString("2031-03-19T17:05Z");
    }

    @ParameterizedTest
    @CsvSource({"AT,20", "BE,16", "CH,21", "de,22", "DK,18", "ES,24", "FR,27", "GB,22", "IE,22", "NL,18", "SE,24"})
    void anIbanHasItsCountrysLengthAndCheckDigits(String country, int length) {
        for (String iban : source.many("$randomBankAccountIban(" + country + ")")) {
            assertThat(iban).hasSize(length).startsWithIgnoringCase(country);
            String digits = (iban.substring(4) + iban.substring(0, 4))
                    .chars()
                    .mapToObj(c -> String.valueOf(Character.digit(c, 36)))
                    .collect(Collectors.joining());
            assertThat(new BigInteger(digits).mod(BigInteger.valueOf(97))).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"VISA,4,16", "mastercard,5,16", "amex,3,15", "discover,6011,16", "jcb,35,16", "diners,36,14"})
    void aCardNumberHasItsBrandsFormAndPassesLuhn(String brand, String prefix, int length) {
        int[] doubled = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};
        for (String card : source.many("$randomCreditCardNumber(" + brand + ")")) {
            assertThat(card).hasSize(length).startsWith(prefix);
            int sum = IntStream.range(0, length)
                    .map(i -> (length - i) % 2 == 0 ? doubled[card.charAt(i) - '0'] : card.charAt(i) - '0')
                    .sum();
            assertThat(sum % 10).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "$randomIsbn13,1 3 1 3 1 3 1 3 1 3 1 3 1,10",
        "$randomEan13,1 3 1 3 1 3 1 3 1 3 1 3 1,10",
        "$randomUpc,3 1 3 1 3 1 3 1 3 1 3 1,10",
        "$randomIsbn10,10 9 8 7 6 5 4 3 2 1,11"
    })
    void anArticleNumbersWeightedDigitsDivideEvenly(String name, String weights, int modulus) {
        String[] weight = weights.split(" ", -1);
        for (String code : source.many(name)) {
            int sum = IntStream.range(0, weight.length)
                    .map(i -> "0123456789X".indexOf(code.charAt(i)) * Integer.parseInt(weight[i]))
                    .sum();
            assertThat(sum % modulus).as(code).isZero();
        }
    }

    @Test
    void aBitcoinAddressEndsInItsChecksum() throws NoSuchAlgorithmException {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        for (String address : source.many("$randomBitcoin")) {
            BigInteger number = decode(address, "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz");
            byte[] bytes = HexFormat.of().parseHex(String.format("%050x", number));
            assertThat(sha.digest(sha.digest(Arrays.copyOf(bytes, 21)))).startsWith(Arrays.copyOfRange(bytes, 21, 25));
        }
    }

    private static BigInteger decode(String text, String alphabet) {
        return text.chars()
                .mapToObj(c -> BigInteger.valueOf(alphabet.indexOf(c)))
                .reduce(
                        BigInteger.ZERO,
                        (sum, digit) -> sum.multiply(BigInteger.valueOf(alphabet.length()))
                                .add(digit));
    }
}
