package dev.errand.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigestJourneyTest {
    @TempDir
    Path dir;

    @Test
    void eachHopIsAnsweredAndANonceThatComesAgainIsCounted() throws Exception {
        try (Api api = new Api(request -> request.getHeader("Authorization") == null
                ? challenge("nonce=n")
                : new MockResponse()
                        .setResponseCode(request.getPath().equals("/") ? 301 : 200)
                        .setHeader("Location", "/b"))) {
            assertThat(run(api).each("status")).containsExactly("200");
            assertThat(answers(api)).containsExactly("", "n / 00000001", "", "n /b 00000002");
        }
    }

    @ParameterizedTest
    @CsvSource({"stale=true, 200, 3", "stale=\"TRUE\", 200, 3", "stale=false, 401, 2"})
    void aRefusedAnswerIsRepeatedOnlyForAStaleNonce(String stale, String status, int sends) throws Exception {
        try (Api api = new Api(request -> request.getHeader("Authorization") == null
                ? challenge("nonce=old")
                : request.getHeader("Authorization").contains("\"old\"")
                        ? challenge("nonce=new, " + stale)
                        : new MockResponse())) {
            assertThat(run(api).each("status")).containsExactly(status);
            assertThat(answers(api))
                    .isEqualTo(List.of("", "old / 00000001", "new / 00000001").subList(0, sends));
        }
    }

    private Outcome run(Api api) {
        return new Project(dir)
                .request("R", "url: " + api.url() + "\nauth: {type: digest, username: u, password: p}")
                .json();
    }

    private static MockResponse challenge(String more) {
        return new MockResponse()
                .setResponseCode(401)
                .setHeader("WWW-Authenticate", "Digest realm=r, qop=auth, " + more);
    }

    private static List<String> answers(Api api) {
        return api.seen().stream()
                .map(request -> String.join("+", request.getHeaders().values("Authorization"))
                        .replaceAll(".*? nonce=\"(\\w+)\", uri=\"(.*?)\".*? nc=(\\w+)[^+]*", "$1 $2 $3"))
                .toList();
    }
}
