package dev.errand.transports.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.support.Percent;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlsTest {
    private static final HttpUrl BASE = Urls.typed("https://a.test/b/c?q").url();
    private static final String[] PIECES = {
        "http://",
        "https://",
        "ws:",
        "/",
        "/",
        "\\",
        ".",
        "..",
        "%2e",
        "%",
        "%41",
        "?",
        "#",
        ":",
        "@",
        "[",
        "]",
        "::",
        "0x",
        "1",
        "80",
        "a",
        "B",
        "é",
        "😀",
        " ",
        "\t",
        "\n",
        "\0",
        "{",
        "|",
        "'",
        "_",
        "\u00AD"
    };

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '~', textBlock = """
            example.test -> http://example.test/
            localhost:8080/x -> http://localhost:8080/x
            HTTP://EXAMPLE.test:80 -> http://example.test/
            wss://a.test:443/s -> https://a.test/s
            https:a.test -> https://a.test/
            http://my_service/a|b -> http://my_service/a|b
            http://a.test/a b/é?c d=é+%zz#top -> http://a.test/a%20b/%C3%A9?c%20d=%C3%A9+%zz
            http://a.test/{x}?{y}='z' -> http://a.test/%7Bx%7D?{y}=%27z%27
            http://a.test/a/./b/../%2E%2e/c/.. -> http://a.test/
            http://a.test\\b\\c//d? -> http://a.test/b/c//d?
            http://Bücher.test/ -> http://xn--bcher-kva.test/
            http://Faß.test./ -> http://xn--fa-hia.test./
            http://www。GRÖẞE-Straße.test/ -> http://www.xn--gre-strae-h1ag2y.test/
            http://Βόλος.test/ -> http://xn--nxasmm1c.test/
            http://%61.test:/ -> http://a.test/
            http://0x7f.1/ -> http://127.0.0.1/
            http://017700000001/ -> http://127.0.0.1/
            http://[0:0:0:0:0:0:0:1]:81/ -> http://[::1]:81/
            http://[A:0:0:B:0:0:0:C]/ -> http://[a:0:0:b::c]/
            http://[::ffff:1.2.3.4]/ -> http://[::ffff:102:304]/
            http://u:p@w@a.test:65535/ -> http://a.test:65535/
            """)
    void typedUrlsAreNormalised(String typed, String wire) {
        assertThat(Urls.typed(typed).url()).hasToString(wire);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '~', textBlock = """
            ~ ~ -> URL is empty
            http:// -> URL 'http://' has no host
            ftp://a.test/ -> Unsupported URL scheme 'ftp' (use http or https)
            mailto:x@a.test -> Unsupported URL scheme 'mailto' (use http or https)
            http://u:secret@a.test:65536 -> Invalid URL 'http://u:***@a.test:65536': the port must be a number up to 65535
            http://a b/ -> Invalid URL 'http://a b/': the host has a character that is not allowed
            http://a\u200Db.test/ -> Invalid URL 'http://a\u200Db.test/': type this host in its xn-- form
            http://u:se#cr@et@a.test/ -> Invalid URL 'http://u:***@a.test/': percent-encode each of / ? # and \\ in the password
            u.x:se/cret@a.test -> Invalid URL 'u.x:***@a.test': percent-encode each of / ? # and \\ in the password
            http://a.test:65536/@me -> Invalid URL 'http://a.test:65536/@me': the port must be a number up to 65535
            http://1.2.3.256/ -> Invalid URL 'http://1.2.3.256/': the host is not a valid IPv4 address
            http://[1::2::3]/ -> Invalid URL 'http://[1::2::3]/': the host is not a valid IPv6 address
            a.test/?to=http://b -> Invalid URL 'a.test/?to=http://b': it must start with http:// or https://
            """)
    void badUrlsAreRefusedWithTheReason(String typed, String message) {
        assertThatThrownBy(() -> Urls.typed(typed)).isInstanceOf(Failure.class).hasMessage(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            d -> https://a.test/b/d
            ../../d?x -> https://a.test/d?x
            ?y -> https://a.test/b/c?y
            '#top' -> https://a.test/b/c?q
            //other.test -> https://other.test/
            /\\other.test -> https://other.test/
            https:d -> https://a.test/b/d
            http:other.test -> http://other.test/
            """)
    void locationsResolveAgainstTheUrlThatRedirected(String location, String target) {
        assertThat(Urls.location(BASE, location).url()).hasToString(target);
    }

    @Test
    void userInfoIsDecoded() {
        assertThat(Urls.typed("http://a%40b:p%3A%C3%A9@h/").userInfo()).isEqualTo("a@b:p:é");
        assertThat(Urls.typed("http://token@h/").userInfo()).isEqualTo("token:");
        assertThat(Urls.typed("http://@h/").userInfo()).isNull();
    }

    @Test
    void anInternationalHostMayReachItsLengthLimitButNotPassIt() {
        String longest = "é.".repeat(InternationalName.MAX_LENGTH / 2);
        assertThat(Urls.typed("http://" + longest).url().host()).startsWith("xn--9ca.");
        assertThatThrownBy(() -> Urls.typed("http://" + longest + "a")).hasMessageEndingWith("the host is too long");
    }

    @Test
    void anyTextIsRefusedOrGivesAPrintableUrlThatParsesToItself() {
        Random random = new Random(3);
        int accepted = 0;
        for (int round = 0; round < 30_000; round++) {
            String text = text(random);
            HttpUrl url;
            try {
                url = (round % 2 == 0 ? Urls.typed(text) : Urls.location(BASE, text)).url();
            } catch (Failure refused) {
                continue;
            }
            accepted++;
            assertThat(url.toString()).as(text).matches("https?://[!-~]+").doesNotContain("#");
            assertThat(Urls.typed(url.toString()).url()).as(text).isEqualTo(url);
        }
        assertThat(accepted).isGreaterThan(10_000);
    }

    @Test
    void anyTextSurvivesPercentEncoding() {
        Random random = new Random(4);
        for (int round = 0; round < 2000; round++) {
            String text = text(random);
            assertThat(Percent.component(text)).matches("([A-Za-z0-9*._-]|%[0-9A-F]{2})*");
            assertThat(Percent.decode(Percent.component(text))).isEqualTo(text);
        }
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(10), 0, PIECES.length).forEach(piece -> text.append(PIECES[piece]));
        return text.toString();
    }
}
