package dev.errand.transports.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.http.Cookie;
import dev.errand.http.HttpUrl;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JarTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final String SITE = "http://www.shop.test/a/b";

    private final Jar jar = new Jar(Clock.fixed(NOW, ZoneOffset.UTC));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k=v | http://www.shop.test/a | true
            k=v | http://www.shop.test:81/a/c | true
            k=v | http://www.shop.test/ab | false
            k=v | http://x.www.shop.test/a | false
            k=v; Domain=.SHOP.test | http://api.shop.test/a | true
            k=v; Domain=shop.test | http://workshop.test/a | false
            k=v; Domain=test | http://www.shop.test/a | false
            k=v; Domain=other.test | http://other.test/a | false
            k=v; Path=/ | http://www.shop.test/z | true
            k=v; Path=/; Path=z | http://www.shop.test/z | false
            k=v; Secure | http://www.shop.test/a | false
            k=v; secure | https://www.shop.test/a | true
            k=v; Max-Age=0 | http://www.shop.test/a | false
            k=v; Max-Age=-1 | http://www.shop.test/a | false
            k=v; Max-Age=soon | http://www.shop.test/a | true
            k=v; Max-Age=99999999999999999999999 | http://www.shop.test/a | true
            k=v; Max-Age=9; Expires=Thu, 01 Jan 1970 00:00:00 GMT | http://www.shop.test/a | true
            k=v; Expires=Thu, 01 Jan 1970 00:00:00 GMT | http://www.shop.test/a | false
            k=v; Expires=31 Feb 1970 00:00:00 | http://www.shop.test/a | true
            novalue | http://www.shop.test/a | false
            =v | http://www.shop.test/a | false
            """)
    void aCookieGoesOnlyWhereItsAttributesAllow(String setCookie, String url, boolean sent) {
        jar.store(url(SITE), setCookie);
        assertThat(pairs(url)).isEqualTo(sent ? List.of("k=v") : List.of());
    }

    @Test
    void loopbackGetsSecureCookiesAndAnAddressHasNoParentDomain() {
        jar.store(url("http://127.0.0.1"), "a=1; Secure");
        jar.store(url("http://127.0.0.1"), "b=2; Domain=0.0.1");
        jar.store(url("http://app.localhost"), "c=3; Domain=localhost");
        assertThat(pairs("http://127.0.0.1")).containsExactly("a=1");
        assertThat(pairs("http://localhost")).containsExactly("c=3");
    }

    @Test
    void longerPathsComeFirstAndAReplacementKeepsItsPlace() {
        List.of("a=1; Path=/", "b=2; Path=/", "c=3", "a= \"4\" ; Path=/", "d=5", "d=; Max-Age=0")
                .forEach(cookie -> jar.store(url(SITE), cookie));
        assertThat(pairs(SITE)).containsExactly("c=3", "a=\"4\"", "b=2");
    }

    @Test
    void aForkStartsWithTheCookiesAndThenGoesItsOwnWay() {
        jar.store(url(SITE), "a=1");
        Jar fork = jar.fork();
        fork.store(url(SITE), "b=2");
        assertThat(fork.matching(url(SITE))).hasSize(2);
        assertThat(pairs(SITE)).containsExactly("a=1");
    }

    @Test
    void theOldestCookieMakesRoomOnceTheJarIsFull() {
        for (int i = 0; i < Jar.MAX_COOKIES; i++) {
            jar.store(url(SITE), "c" + i + "=v");
        }
        assertThat(pairs(SITE)).hasSize(Jar.MAX_COOKIES).startsWith("c0=v");
        jar.store(url(SITE), "last=v");
        assertThat(pairs(SITE)).hasSize(Jar.MAX_COOKIES).startsWith("c1=v").endsWith("last=v");
    }

    @Test
    void aCookieMayReachTheLengthLimitButNotPassIt() {
        String longest = "k=" + "v".repeat(SetCookie.MAX_LENGTH - 2);
        assertThat(jar.store(url(SITE), longest)).isNotNull();
        assertThat(jar.store(url(SITE), longest + "v")).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sun, 06 Nov 1994 08:49:37 GMT",
                "Sunday, 06-Nov-94 08:49:37 GMT",
                "Sun Nov  6 08:49:37 1994",
                "1994 NOVEMBER 6th 8:49:37z"
            })
    void datesAreReadInAnyOfTheirForms(String date) {
        assertThat(CookieDate.parse(date)).isEqualTo("1994-11-06T08:49:37Z");
    }

    @Test
    void anyHttpDateIsReadBack() {
        Random random = new Random(5);
        for (int round = 0; round < 2000; round++) {
            Instant instant = Instant.ofEpochSecond(random.nextLong(250_000_000_000L));
            assertThat(CookieDate.parse(DateTimeFormatter.RFC_1123_DATE_TIME.format(instant.atOffset(ZoneOffset.UTC))))
                    .isEqualTo(instant);
        }
    }

    @Test
    void noCookieReachesAnotherSiteOrBreaksItsHeader() {
        String[] pieces = {
            "k",
            "=",
            "=",
            ";",
            "; Domain=",
            "; Path=",
            "; Expires=",
            "; Max-Age=",
            ".",
            "shop",
            "other",
            "test",
            "/",
            "-",
            "1",
            " ",
            "\r\n",
            "\0",
            "é",
            "1:1:1",
            "jan"
        };
        Random random = new Random(6);
        int sent = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder(round % 2 == 0 ? "k=" : "");
            random.ints(random.nextInt(9), 0, pieces.length).forEach(piece -> text.append(pieces[piece]));
            Jar one = jar.fork();
            one.store(url(SITE), text.toString());
            assertThat(one.matching(url("https://other.test/a"))).as("%s", text).isEmpty();
            for (Cookie cookie : one.matching(url(SITE))) {
                assertThat(cookie.name() + cookie.value()).doesNotContain(";", "\r", "\n", "\0");
                sent++;
            }
        }
        assertThat(sent).isGreaterThan(3000);
    }

    private List<String> pairs(String url) {
        return jar.matching(url(url)).stream()
                .map(cookie -> cookie.name() + "=" + cookie.value())
                .toList();
    }

    private static HttpUrl url(String text) {
        return Urls.typed(text).url();
    }

    @Test
    void aPublicSuffixSharesNoCookies() {
        for (String suffix : List.of("co.uk", "github.io", "xn--55qx5d.cn", "co.uk.", "com.")) {
            assertThat(jar.store(url("http://a." + suffix), "k=v; Domain=" + suffix))
                    .as(suffix)
                    .isNull();
        }
        jar.store(url("http://github.io"), "own=1; Domain=github.io");
        jar.store(url("http://www.shop.co.uk"), "site=1; Domain=shop.co.uk");
        jar.store(url("http://a.my_app.b_c"), "odd=1; Domain=my_app.b_c");
        assertThat(pairs("http://github.io")).containsExactly("own=1");
        assertThat(pairs("http://a.github.io")).isEmpty();
        assertThat(pairs("http://api.shop.co.uk")).containsExactly("site=1");
        assertThat(pairs("http://b.my_app.b_c")).containsExactly("odd=1");
    }
}
