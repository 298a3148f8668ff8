package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.transport.Send;
import java.lang.reflect.Proxy;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DigestTest {
    private static final String NONCE = "7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v";
    private static final String CNONCE = "f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ";
    private static final String OFFER = "Digest realm=\"http-auth@example.org\", nonce=\"" + NONCE + "\", ";

    private record Context(Fields fields, HttpRequest request, Send send) implements AuthScheme.Context {}

    @Test
    void answersTheWorkedExampleOfRfc7616WithTheStrongestOffer() {
        String md5 = OFFER + "qop=\"auth-int, auth\", algorithm=MD5, opaque=\"a\\\"b\"";
        String sha256 = OFFER + "qop=\"auth, auth-int\", algorithm=SHA-256";

        assertThat(answer("Mufasa", md5))
                .contains("response=\"8ca523f5e9506fed4657c9700eebdbec\"", "qop=auth,", "opaque=\"a\\\"b\"");
        assertThat(answer("Mufasa", "Negotiate abc==, Basic realm=\"a, Digest b\", " + md5, sha256))
                .contains("response=\"753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1\"")
                .doesNotContain("opaque");
    }

    @Test
    void protectsTheBodyAndHidesTheUserWhenAsked() throws Exception {
        String secret = sha(sha("Zoë:http-auth@example.org:Circle of Life") + ":" + NONCE + ":" + CNONCE);
        String content = sha("GET:/dir/index.html:" + sha("body"));
        String response = sha(secret + ":" + NONCE + ":00000001:" + CNONCE + ":auth-int:" + content);

        assertThat(answer(
                        "Zoë",
                        OFFER + "algorithm=SHA-256",
                        OFFER + "qop=auth-int, algorithm=SHA-512-256-sess, userhash=true"))
                .contains(
                        "username=\"" + sha("Zoë:http-auth@example.org") + "\", userhash=true",
                        "response=\"" + response + "\"");
    }

    /** Sections 3.5 and 3.6 of the IETF's draft-smith-sipping-auth-examples-01; RFC 7616 has no such example. */
    @Test
    void answersThePublishedExamplesThatProtectTheBody() {
        String body = """
                v=0
                o=bob 2890844526 2890844526 IN IP4 media.biloxi.com
                s=-
                c=IN IP4 media.biloxi.com
                t=0 0
                m=audio 49170 RTP/AVP 0
                a=rtpmap:0 PCMU/8000
                m=video 51372 RTP/AVP 31
                a=rtpmap:31 H261/90000
                m=video 53000 RTP/AVP 32
                a=rtpmap:32 MPV/90000
                """;
        HttpRequest invite = request("INVITE", "sip:bob@biloxi.com", body.replace("\n", "\r\n"));
        Map<String, String> login = Map.of("username", "bob", "password", "zanzibar");
        String offer = "Digest realm=biloxi.com, qop=auth-int, nonce=dcd98b7102dd2f0e8b11d0f600bfb0c093, algorithm=";

        assertThat(answer(login, invite, "0a4f113b", offer + "MD5"))
                .contains("qop=auth-int", "response=\"bdbeebb2da6adb6bca02599c2239e192\"");
        assertThat(answer(login, invite, "0a4f113b", offer + "MD5-sess"))
                .contains("response=\"91984da2d8663716e91554859c22ca70\"");
    }

    @Test
    void theCountsOfTheLatestNoncesAreKept() {
        NonceCounts counts = new NonceCounts();
        for (int i = 0; i <= NonceCounts.REMEMBERED; i++) {
            counts.next("origin", "n" + i);
        }

        assertThat(counts.next("origin", "n1")).isEqualTo("00000002");
        assertThat(counts.next("origin", "n0")).isEqualTo("00000001");
    }

    @Test
    void aNameThatIsNotAsciiIsEncoded() {
        assertThat(answer("Zoë B", OFFER)).startsWith("Digest username*=UTF-8''Zo%C3%AB%20B, ");
    }

    @Test
    void leavesUnansweredWhatItDoesNotKnow() {
        assertThat(answer("Mufasa", "Basic realm=x", OFFER + "algorithm=SHA-3", OFFER + "qop=auth-conf", "Digest"))
                .isNull();
    }

    /** Section 3.9.2. Its printed hashes are of a shortened SHA-512, so these are the corrected ones. */
    @Test
    void answersTheWorkedExampleWithAHashedUser() {
        String offer = "Digest realm=\"api@example.org\", qop=\"auth\", algorithm=SHA-512-256, charset=UTF-8, "
                + "nonce=\"5TsQWLVdgBdmrQ0XsxbDODV+57QdFR34I9HAbC/RVvkK\", userhash=true";
        String cnonce = "NTg6RKcb9boFIAS3KrFK9BGeh+iDa/sm6jUMp2wds69v";

        assertThat(answer(
                        Map.of("username", "Jäsøn Doe", "password", "Secret, or not?"),
                        request("GET", "/doe.json", ""),
                        cnonce,
                        offer))
                .contains(
                        "username=\"793263caabb707a56211940d90411ea4a575adeccb7e360aeb624ed06ece9b0b\"",
                        "response=\"3798d4131c277846293534c3edc11bd8a5e4cdcbff78b05db9d95eeb1cec68a5\"");
    }

    @Test
    void aHeaderFullOfEscapesIsReadWithoutOverflow() {
        assertThat(answer("Mufasa", OFFER + "opaque=\"" + "a\\\"".repeat(20_000) + "\""))
                .startsWith("Digest ");
    }

    private static String answer(String user, String... offers) {
        return answer(
                Map.of("username", user, "password", "Circle of Life"),
                request("GET", "/dir/index.html", "body"),
                CNONCE,
                offers);
    }

    private static HttpRequest request(String method, String target, String body) {
        return HttpRequest.builder(method, new HttpUrl("http", "example.org", 80, target, null))
                .body(body.getBytes(UTF_8))
                .build();
    }

    private static String answer(Map<String, String> login, HttpRequest request, String cnonce, String... offers) {
        Fields fields = Fields.verbatim(Node.of(login));
        Send deaf = (Send) Proxy.newProxyInstance(
                Send.class.getClassLoader(), new Class<?>[] {Send.class}, (self, method, args) -> null);
        Headers challenge = new Headers(Stream.of(offers)
                .map(offer -> new Header("WWW-Authenticate", offer))
                .toList());
        HttpRequest answer = new Digest(() -> cnonce).answer(new Context(fields, request, deaf), challenge);
        return answer == null ? null : answer.headers().first("Authorization");
    }

    private static String sha(String text) throws GeneralSecurityException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512/256").digest(text.getBytes(UTF_8)));
    }
}
