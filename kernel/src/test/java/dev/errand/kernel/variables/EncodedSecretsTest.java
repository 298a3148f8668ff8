package dev.errand.kernel.variables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class EncodedSecretsTest {
    private static final List<String> PIECES = List.of(
            "a", "Z", "7", " ", "+", "/", "&", "%", "\\", "\"", "'", "<", ";", "ä", "€", "😀", "\n", "%41", "&lt;");

    private static final List<UnaryOperator<String>> ENCODINGS = List.of(
            text -> URLEncoder.encode(text, UTF_8),
            text -> URLEncoder.encode(text, UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "%2f")
                    .replace("%C3", "%c3"),
            text -> text.replace("\\", "\\\\")
                    .replace("\"", "\\\"")
                    .replace("/", "\\/")
                    .replace("\n", "\\n"),
            text -> text.chars()
                    .mapToObj(c -> String.format(Locale.ROOT, "\\u%04X", c))
                    .collect(joining()),
            text -> text.replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace("'", "&#039;")
                    .replace("ä", "&auml;"),
            text -> text.codePoints()
                    .mapToObj(c -> "&#x" + Integer.toHexString(c) + ";")
                    .collect(joining()));

    private final Secrets secrets = new Secrets(Set.of("key", "token"));

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @Test
    void anyValueIsMaskedUnderAnyTwoEncodings() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            String value =
                    random.ints(6, 0, PIECES.size()).mapToObj(PIECES::get).collect(joining("", "k", "y"));
            Secrets one = new Secrets(Set.of("key"));
            one.observe("key", value);
            for (UnaryOperator<String> inner : ENCODINGS) {
                for (UnaryOperator<String> outer : ENCODINGS) {
                    String echo = outer.apply(inner.apply(value));
                    assertThat(one.mask("%20(" + echo + ")&lt;")).as(value).isEqualTo("%20({{key}})&lt;");
                }
            }
        }
    }

    @Test
    void layersEndAtTheirLimit() {
        secrets.observe("key", "a/b");
        String deepest = "a%" + "25".repeat(Reading.MAX_LAYERS - 1) + "2Fb";
        assertThat(secrets.mask(deepest)).isEqualTo("{{key}}");
        assertThat(secrets.mask(deepest.replace("%", "%25"))).doesNotContain("{{key}}");
    }

    @Test
    void base64IsSeenThroughAtEveryAlignmentInEitherAlphabet() {
        String value = "pä??>>~~ss/word";
        secrets.observe("key", value);
        for (String user : List.of("", "a:", "ab:", "abc:", "u".repeat(50))) {
            byte[] pair = (user + value).getBytes(UTF_8);
            for (String echo : List.of(
                    base64(user + value),
                    Base64.getUrlEncoder().withoutPadding().encodeToString(pair),
                    Base64.getMimeEncoder().encodeToString(pair),
                    Base64.getEncoder().encodeToString((user + value).getBytes(ISO_8859_1)),
                    base64(user + URLEncoder.encode(value, UTF_8)),
                    base64(user + value).replace("/", "\\/").replace("+", "%2B"))) {
                for (String before : List.of("Basic ", "x", "xy", "xyz")) {
                    String whole = base64(user).substring(0, user.length() * 4 / 3);
                    assertThat(secrets.mask(before + echo)).matches(before + whole + "\\{\\{key}}=*");
                }
            }
        }
    }

    @Test
    void neighboursInBase64AreBothMasked() {
        secrets.observe("key", "first-1");
        secrets.observe("token", "second");
        assertThat(secrets.mask(base64("first-1second"))).isEqualTo("{{key}}{{token}}==");
    }

    @Test
    void aCutMayFallInsideAnEscape() {
        secrets.observe("key", "01234567€abcdef");
        for (String rest : List.of("%", "%E2", "%E2%82%A", "\\u20a", "&eur", "&euro;a")) {
            assertThat(secrets.mask("01234567" + rest + "…")).isEqualTo("{{key}}…");
        }
    }

    @Test
    void otherTextStaysAsItIsHoweverBrokenItsEscapes() {
        secrets.observe("key", "secret");
        List<String> pieces =
                List.of("%", "\\", "&", "#", "x", "u", ";", "F4", "90", "%BF", "9999", "…", "\uD83D", "\n");
        Random random = new Random(2);
        for (int round = 0; round < 5000; round++) {
            String text = random.ints(round % 16, 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining());
            assertThat(secrets.mask(text)).isEqualTo(text);
        }
    }

    @Test
    void aLongValueThatRepeatsItselfIsMaskedAllThroughALargeBody() {
        secrets.observe("key", "x".repeat(1 << 14));
        assertThat(secrets.mask("x".repeat(1 << 18))).isEqualTo("{{key}}".repeat(16));
    }
}
