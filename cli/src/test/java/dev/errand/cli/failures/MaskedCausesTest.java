package dev.errand.cli.failures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each credential has LEAK in it, which no encoding changes. */
class MaskedCausesTest extends Explained {
    private static final String BASIC = Base64.getEncoder().encodeToString("ada:LEAK/a+b&c<d".getBytes(UTF_8));

    @Override
    MockResponse answer(RecordedRequest request) {
        return switch (request.getPath()) {
            case "/login" ->
                new MockResponse()
                        .setResponseCode(302)
                        .setHeader("Location", "/home")
                        .setHeader("Set-Cookie", "sid=LEAK-cookie");
            case "/home" -> Api.json("{\"access_token\":\"LEAK\\/a+b&c<d\",\"monkey\":\"banana\"}");
            default ->
                Api.json("{\"said\":[\"LEAK/a+b&c<d\",\"LEAK\\u002fa+b\\u0026c\\u003Cd\",\"LEAK%2fa%2bb%26c%3cd\","
                                + "\"LEAK&#x2F;a+b&amp;c&lt;d\",\"LEAK-cookie\",\"LEAK-form\",\"Basic " + BASIC
                                + "\"],\"password\":\"LEAK-1\"}")
                        .setResponseCode(500);
        };
    }

    @BeforeEach
    void logInAndFail() {
        project.request("Login", """
                url: '{{base}}/login'
                method: POST
                body: {type: formUrlencoded, form: [{key: password, value: LEAK-form}]}
                scripts: {postResponse: 'pm.variables.set("t", pm.response.json().access_token)'}
                """);
        project.request("Later", """
                url: '{{base}}/later/{{t}}'
                headers: [{key: X-Note, value: '{{t}}'}, {key: Idempotency-Key, value: plain-to-see}]
                scripts:
                  postResponse: |
                    const j = pm.response.json();
                    pm.test("whole", () => pm.expect(j).to.eql({}));
                    pm.test("named", () => pm.expect(j).to.have.property("password", "LEAK-literal"));
                    pm.test("cut", () => pm.expect("x".repeat(30) + j.said[0]).to.equal(""));
                    pm.test("inside", () => pm.expect(j.said).to.include("x".repeat(30) + j.said[0]));
                    throw new Error(j.said[0]);
                """);
    }

    private static String shown(Result result) {
        List<Object> parts = new ArrayList<>();
        for (Cause cause : result.causes()) {
            parts.addAll(List.of(cause.message(), cause.source(), cause.differences()));
            Stream.of(cause.expected(), cause.actual())
                    .filter(Objects::nonNull)
                    .map(Difference::show)
                    .forEach(parts::add);
        }
        for (Exchange one : result.exchanges()) {
            parts.addAll(List.of(
                    one.curl(), one.responseHeaders().all(), one.responseBody().text()));
        }
        return parts.toString();
    }

    @Test
    void aLoginThatPassedDoesNotLeakThroughALaterFailure() {
        Result later = run(".").get(1);
        assertThat(later.causes()).hasSize(5);
        assertThat(shown(later)).contains("plain-to-see").doesNotContain("LEAK", BASIC);
        assertThat(later.masked().tests()).noneMatch(test -> test.error().contains("LEAK"));
    }

    @Test
    void norThroughAnotherLane() {
        harness.option("--parallel", "2").option("--iterations", "2").option("--exchanges", "all");
        assertThat(run(".")).hasSize(4).map(MaskedCausesTest::shown).noneMatch(text -> text.contains("LEAK"));
    }

    @Test
    void showingCredentialsStillHidesDeclaredSecrets() {
        harness.option("--show-credentials", "").option("--secret", "s=LEAK-form");
        assertThat(shown(run(".").get(1))).contains("LEAK-cookie", "{{s}}").doesNotContain("LEAK-form");
    }
}
