package dev.errand.kernel.variables;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CredentialsTest {
    private final Credentials credentials = new Credentials();

    @Test
    void aMessageLosesThemInAnyEncoding() {
        credentials.add("a/b&c-0123456789xyz");
        assertThat(credentials.hideInMessage("a\\/b\\u0026c-0123456789xyz, a%2fb&amp;c-0123456789x"))
                .isEqualTo("***, ***");
    }

    @Test
    void aMessageLosesThoseOfEightCharactersAndStartsOfSixteen() {
        credentials.add("seven77");
        credentials.add("eight888");
        credentials.add("0123456789abcdefghij");
        assertThat(credentials.hideInMessage("seven77 eight888 0123456789abcde 0123456789abcdef"))
                .isEqualTo("seven77 *** 0123456789abcde ***");
        assertThat(credentials.inExchanges().apply("seven77")).isEqualTo("***");
    }

    @Test
    void theLatestTwoHundredAreRemembered() {
        for (int i = 0; i <= 200; i++) {
            credentials.add("token-" + i + "-end");
        }
        assertThat(credentials.hideInMessage("token-0-end token-1-end")).isEqualTo("token-0-end ***");
    }
}
