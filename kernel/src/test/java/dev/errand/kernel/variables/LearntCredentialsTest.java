package dev.errand.kernel.variables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Headers;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearntCredentialsTest {
    private final LearntCredentials learnt = new LearntCredentials();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"password\": \"VALUE\", \"a\": 1}",
                "{\"user\":{\"accessToken\"\n:\n\"VALUE\"}}",
                "{\\\"client_secret\\\":\\\"VALUE\\\"}",
                "{ apiKey: 'VALUE', a: 1 }",
                "{\"tokens\": [\"VALUE\"], \"a\": \"b\"}",
                "{\"secrets\": {\"db\": \"VALUE\"}, \"a\": \"b\"}",
                "[{\"key\": \"password\", \"value\": \"VALUE\"}]",
                "a=1&api_key=VALUE&b=2",
                "/p?user%5Bpassword%5D=VALUE",
                "<a:Password Type=\"x\">VALUE</a:Password>",
                "<token><![CDATA[VALUE]]></token>",
                "<login token=\"VALUE\"/>",
                "<input name=\"csrf_token\" value=\"VALUE\">",
                "name=\"password\"\r\n\r\nVALUE\r\n--edge--",
                "  password: VALUE",
                "Authorization: VALUE",
                "const secret = 'VALUE';",
                "{\"token\": \"VALUE"
            })
    void aValueUnderItsNameIsMaskedThereAndWhereverItComesAgain(String template) {
        String text = template.replace("VALUE", "s3cr3t-v4lue");
        assertThat(learnt.mask(text)).isEqualTo(template.replace("VALUE", "***"));
        learnt.learn(text);
        assertThat(learnt.mask("it said s3cr3t%2Dv4lue twice")).isEqualTo("it said *** twice");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"monkey\": \"banana\", \"Idempotency-Key\": \"abcdefgh\", \"secretary\": \"someone\"}",
                "{\"token_type\": \"Bearer\", \"max_tokens\": 100, \"token\": null}",
                "has a token: expected 1 to equal 2",
                "const token = pm.response.json().token;",
                "Authorization: Bearer {{token}}",
                "{\"password\": \"{{password}}\"}",
                "if (token === 'a') {}"
            })
    void otherTextStays(String text) {
        assertThat(learnt.mask(text)).isEqualTo(text);
    }

    @Test
    void maskedJsonStaysJson() {
        assertThat(learnt.mask("{\"password\":123456,\"token\":\"a\\\"b\\\\\",\"c\":1}"))
                .isEqualTo("{\"password\":\"***\",\"token\":\"***\",\"c\":1}");
    }

    @Test
    void aJwtAndThePasswordOfAUrlNeedNoName() {
        assertThat(learnt.mask("got eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln from http://me:pw@host/"))
                .isEqualTo("got *** from http://me:***@host/");
    }

    @Test
    void headersGiveTokensCookiesAndPasswords() {
        learnt.learn(Headers.NONE
                .plus("Authorization", "Bearer abc123")
                .plus("Proxy-Authorization", "Basic bWU6aHVudGVyMg==")
                .plus("Set-Cookie", "sid=0123456789; Path=/customers")
                .plus("Location", "/in?token=fedcba"));
        assertThat(learnt.mask("abc123 hunter2 0123456789 fedcba /customers")).isEqualTo("*** *** *** *** /customers");
    }

    @Test
    void theFirstAndTheLatestAreKept() {
        for (int i = 0; i < 4 * LearntCredentials.GENERATION; i++) {
            learnt.add("value-" + i + "-end");
        }
        learnt.add("12345");
        assertThat(learnt.mask("value-0-end value-1500-end value-3999-end 12345"))
                .isEqualTo("*** value-1500-end *** 12345");
    }

    @Test
    void noTextMakesItFail() {
        Random random = new Random(14);
        String[] parts = {
            "token",
            "password",
            "eyJ",
            "\"",
            "'",
            "\\",
            ":",
            "=",
            "<",
            ">",
            "[",
            "]",
            "{",
            "}",
            " ",
            "\n",
            ".",
            "1",
            "aaaaaaaa",
            "\"\r\n\r\n",
            "<![CDATA[",
            ", value:"
        };
        for (int round = 0; round < 20_000; round++) {
            String text =
                    random.ints(12, 0, parts.length).mapToObj(i -> parts[i]).collect(Collectors.joining());
            int[] done = {0};
            NamedValues.find(text, (start, end, bare) -> {
                assertThat(start).as(text).isBetween(done[0], end - 1);
                assertThat(end).as(text).isLessThanOrEqualTo(text.length());
                done[0] = end;
            });
        }
    }
}
