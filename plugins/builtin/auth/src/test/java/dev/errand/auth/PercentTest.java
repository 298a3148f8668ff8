package dev.errand.auth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PercentTest {
    @Test
    void onlyUnreservedCharactersStayAsTheyAre() {
        assertThat(Percent.encode("aZ9-._~ *+%7Eé")).isEqualTo("aZ9-._~%20%2A%2B%257E%C3%A9");
    }

    @Test
    void anEscapeNeedNotBeUtf8AndALonePercentSignIsItself() {
        assertThat(Percent.encode(Percent.decode("%ff+é%-1%4"))).isEqualTo("%FF%2B%C3%A9%25-1%254");
    }
}
