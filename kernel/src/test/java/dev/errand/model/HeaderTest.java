package dev.errand.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class HeaderTest {
    @Test
    void anyBytesGoBackAsTheyCame() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            byte[] bytes = new byte[random.nextInt(6)];
            random.nextBytes(bytes);
            assertThat(Header.encode(Header.decode(bytes))).isEqualTo(bytes);
        }
    }

    @Test
    void peopleReadUtf8OrElseLatin1() {
        String text = "José 💀 \uFFFD";
        assertThat(Header.readable(Header.decode(text.getBytes(UTF_8)))).isEqualTo(text);
        assertThat(Header.encode(text)).isEqualTo(text.getBytes(UTF_8));
        assertThat(Header.readable(Header.decode("José".getBytes(ISO_8859_1)))).isEqualTo("José");
    }
}
