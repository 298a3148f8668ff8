package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.transport.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TokenTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");

    @Test
    void aTokenIsStaleFromTheMarginBeforeItExpires() {
        Token token = read("{\"access_token\": \"a\", \"expires_in\": 100}");
        Instant edge = NOW.plusSeconds(100).minus(Token.MARGIN);

        assertThat(token.isStale(edge.minusMillis(1))).isFalse();
        assertThat(token.isStale(edge)).isTrue();
    }

    @Test
    void aTokenWithoutAUsableLifetimeOutlastsTheRun() {
        for (String lifetime : List.of("null", "\"soon\"", "1e300", "{\"expires_in\": 1}")) {
            Token token = read("\uFEFF{\"expires_in\": " + lifetime + ", \"access_token\": \"a\"}");
            assertThat(token.isStale(NOW.plus(Duration.ofDays(365))))
                    .as(lifetime)
                    .isFalse();
        }
    }

    @Test
    void aSecretIsFoundHoweverTheServerEscapedIt() {
        Redaction redaction = new Redaction();
        redaction.hide("a&b c/é");
        redaction.hide("to");

        assertThat(redaction.apply("a&b c/é to a%26b+c%2f%C3%A9 to a&amp;b c&#x2F;&#233; to a\\u0026b%20c\\/\\u00e9"))
                .isEqualTo("*** to *** to *** to ***");
    }

    private static Token read(String json) {
        return TokenReply.read(Response.builder(200).body(json.getBytes(UTF_8)).build(), NOW, new Redaction());
    }
}
