package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void aMessageIsReadUpToItsLimit() {
        String text = "x".repeat(JsonRpc.MAX_MESSAGE_BYTES - 2);

        assertThat(JsonRpc.fromServer(('"' + text + '"').getBytes(UTF_8))
                        .asString()
                        .length())
                .isEqualTo(text.length());
        assertThatThrownBy(() -> JsonRpc.fromServer(('"' + text + "\" ").getBytes(UTF_8)))
                .hasMessageEndingWith("larger than 32 MB");
    }

    @Test
    void nestingAndNumbersAreReadUpToTheirLimits() {
        for (String most : List.of("[".repeat(500) + "1" + "]".repeat(500), "9".repeat(1000))) {
            String more = most.startsWith("[") ? "[" + most + "]" : most + "9";

            assertThat(JsonRpc.fromServer(most.getBytes(UTF_8)).toString()).isEqualTo(most);
            assertThatThrownBy(() -> JsonRpc.fromServer(more.getBytes(UTF_8)))
                    .hasMessageContaining("exceeds the maximum");
        }
    }

    @Test
    void aLineOverTheLimitIsNotHeldWhole() throws IOException {
        Lines lines = new Lines(new ByteArrayInputStream("abc\n\nabcdef\nz".getBytes(UTF_8)), 3);
        List<String> read = new ArrayList<>();
        for (byte[] line = lines.next(); line != null; line = lines.next()) {
            read.add(new String(line, UTF_8));
        }

        assertThat(read).containsExactly("abc", "", "abcd", "ef", "z");
    }

    @Test
    void aCallGetsAtLeastFiveSecondsAndNeverWaitsForEver() {
        assertThat(Session.callTimeout(Duration.ofMillis(4999))).hasSeconds(5);
        assertThat(Session.callTimeout(Duration.ofMillis(5001))).hasMillis(5001);
        assertThat(Session.callTimeout(Duration.ZERO)).hasSeconds(60);
    }
}
