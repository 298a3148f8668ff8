package dev.errand.postman;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.http.HttpUrl;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputsTest {
    @Test
    void theApiKeyIsForPostmansApiOverTlsAlone() {
        assertThat(List.of(
                        new HttpUrl("https", "api.getpostman.com", 443, "/collections/1", null),
                        new HttpUrl("https", "api.postman.com", 443, "/", null)))
                .allMatch(Inputs::getsApiKey);
        assertThat(List.of(
                        new HttpUrl("http", "api.getpostman.com", 80, "/", null),
                        new HttpUrl("https", "api.getpostman.com", 8443, "/", null),
                        new HttpUrl("https", "api.getpostman.com.shop.test", 443, "/", null)))
                .noneMatch(Inputs::getsApiKey);
    }
}
