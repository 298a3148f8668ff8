package dev.errand.cli.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import okhttp3.HttpUrl;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedirectTest {
    private final Api api = new Api(RedirectTest::answer);
    private final Api other = new Api(RedirectTest::answer);
    private Project project;

    private static MockResponse answer(RecordedRequest request) {
        HttpUrl url = request.getRequestUrl();
        MockResponse response = new MockResponse();
        url.queryParameterValues("cookie").forEach(cookie -> response.addHeader("Set-Cookie", cookie));
        if (url.encodedPath().equals("/loop")) {
            return response.setResponseCode(302).setHeader("Location", "loop");
        }
        if (url.encodedPath().equals("/digest")) {
            return response.setResponseCode(401).setHeader("WWW-Authenticate", "Digest realm=\"r\", nonce=\"n\"");
        }
        String to = url.queryParameter("to");
        return to == null
                ? response
                : response.setResponseCode(Integer.parseInt(url.pathSegments().get(0)))
                        .setHeader("Location", to);
    }

    @BeforeEach
    void start(@TempDir Path dir) {
        project = new Project(dir);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
        other.close();
    }

    @Test
    void theStatusAndMethodDecideWhetherTheBodyGoesAlong() {
        for (String call : List.of("POST 301", "POST 302", "PUT 302", "PUT 303", "HEAD 303", "POST 307", "POST 308")) {
            String body = call.startsWith("HEAD") ? "" : "\nbody: {type: text, text: x}";
            project.request(
                    call,
                    "method: " + call.split(" ", 2)[0] + "\nurl: " + api.url() + "/" + call.split(" ", 2)[1] + "?to=end"
                            + body);
        }
        Outcome outcome = project.json();
        assertThat(outcome.each("status")).containsOnly("200");
        assertThat(outcome.each("url")).allMatch(url -> url.endsWith("?to=end"));
        assertThat(api.seen())
                .filteredOn(seen -> seen.getPath().equals("/end"))
                .extracting(seen -> seen.getMethod() + " " + seen.getHeader("Content-Type") + " " + seen.getBodySize())
                .containsExactly(
                        "GET null 0",
                        "GET null 0",
                        "PUT text/plain 1",
                        "GET null 0",
                        "HEAD null 0",
                        "POST text/plain 1",
                        "POST text/plain 1");
    }

    @Test
    void credentialsStayWithTheirOriginAndDoNotComeBack() {
        project.request(
                "A", "url: " + api.url() + "/302?to=/302?to=" + other.url() + "/302?to=" + api.url() + "/back\n" + """
                auth: {type: apiKey, key: X-Key, value: k}
                headers: [{key: Authorization, value: a}, {key: Cookie, value: c=1}, {key: X-Plain, value: p}]
                """);
        assertThat(project.json().problems()).isEmpty();
        Function<RecordedRequest, String> sent = seen -> seen.getHeader("X-Key")
                + seen.getHeader("Authorization")
                + seen.getHeader("Cookie")
                + seen.getHeader("X-Plain");
        assertThat(api.seen()).map(sent).containsExactly("kac=1p", "kac=1p", "nullnullnullp");
        assertThat(other.seen()).map(sent).containsExactly("nullnullnullp");
    }

    @Test
    void oneChallengeIsAnsweredAndOnlyFromTheOriginalOrigin() {
        String auth = "/digest\nauth: {type: digest, username: u, password: p}";
        project.request("Same", "url: " + api.url() + "/302?to=" + auth)
                .request("Other", "url: " + api.url() + "/302?to=" + other.url() + auth);
        assertThat(project.json().each("status")).containsExactly("401", "401");
        assertThat(api.seen()).hasSize(4);
        assertThat(api.seen().get(2).getHeader("Authorization")).contains("uri=\"/digest\"");
        assertThat(other.seen())
                .extracting(seen -> seen.getHeader("Authorization"))
                .containsOnlyNulls()
                .hasSize(1);
    }

    @Test
    void redirectsEndAtTheirLimitOrAtABadLocation() {
        project.request("Loop", "url: " + api.url() + "/loop")
                .request("Zero", "url: " + api.url() + "/302?to=x\nsettings: {maxRedirects: 0}")
                .request("One", "url: " + api.url() + "/302?to=x\nsettings: {maxRedirects: 1}")
                .request("Off", "url: " + api.url() + "/302?to=x\nsettings: {followRedirects: false}")
                .request("Scheme", "url: " + api.url() + "/302?to=myapp://done")
                .request("Port", "url: " + api.url() + "/302?to=//127.0.0.1:x");
        Outcome outcome = project.json();
        assertThat(outcome.each("error"))
                .containsExactly(
                        "Stopped after 10 redirects (last: " + api.url() + "/loop)",
                        "Stopped after 0 redirects (last: " + api.url() + "/x)",
                        "",
                        "",
                        "Redirect to unsupported URL 'myapp://done'",
                        "Invalid redirect location '//127.0.0.1:x': the port must be a number up to 65535");
        assertThat(outcome.each("status")).containsSequence("200", "302");
        assertThat(api.paths()).filteredOn("/loop"::equals).hasSize(11);
    }

    @Test
    void cookiesAreKeptOnEveryHopAndJoinTheUsersOwn() {
        project.request("Login", "url: " + api.url() + "/302?cookie=a=1&cookie=b=2&to=/home")
                .request("Own", "url: " + api.url() + "\nheaders: [{key: cookie, value: b=mine}]");
        assertThat(project.json("-n", "2").problems()).isEmpty();
        assertThat(api.seen())
                .extracting(seen -> seen.getHeader("Cookie"))
                .startsWith(null, "a=1; b=2", "b=mine; a=1", "a=1; b=2");
        assertThat(api.seen()).extracting(RecordedRequest::getSequenceNumber).containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void onlyAWebSocketFollowsARedirectToAWebSocketUrl() {
        String url = "url: " + api.url() + "/302?to=" + other.url().replace("http:", "WS:") + "/feed";
        project.request("Socket", "kind: websocket\n" + url).request("Plain", url);
        assertThat(project.json("--plugin", "websocket").each("error").get(1))
                .startsWith("Redirect to unsupported URL");
        assertThat(other.seen()).extracting(seen -> seen.getHeader("Upgrade")).containsExactly("websocket");
    }

    @Test
    void aHopGetsAtMostThreeAnswers() throws IOException {
        AtomicInteger nonce = new AtomicInteger();
        try (Api stale = new Api(request -> new MockResponse()
                .setResponseCode(401)
                .setHeader("WWW-Authenticate", "Digest realm=r, stale=true, nonce=n" + nonce.incrementAndGet()))) {
            project.request("A", "url: " + stale.url() + "\nauth: {type: digest, username: u, password: p}");
            assertThat(project.json().each("status")).containsExactly("401");
            assertThat(stale.seen()).hasSize(4);
        }
    }
}
