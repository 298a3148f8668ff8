package dev.errand.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.ConsoleLine;
import dev.errand.support.Json;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeptMessagesTest {
    private final KeptMessages kept = new KeptMessages();
    private final List<ConsoleLine> console = new ArrayList<>();

    private void add(long size) {
        kept.add(size, () -> size);
    }

    private int count() {
        return ((List<?>) Json.parse(new String(kept.body(console::add), UTF_8))).size();
    }

    @Test
    void theMessageAfterTheLastThatFitsIsCountedAndReported() {
        for (int i = 0; i < KeptMessages.MAX_MESSAGES; i++) {
            add(1);
        }
        assertThat(count()).isEqualTo(1000);
        assertThat(console).isEmpty();
        assertThat(kept.shortfall()).isNull();
        add(1);
        assertThat(count()).isEqualTo(1000);
        assertThat(console.get(0).message()).startsWith("The body holds the first 1000 of 1001 messages");
    }

    @Test
    void nothingIsKeptAfterTheByteLimit() {
        add(KeptMessages.MAX_BYTES);
        add(1);
        add(0);
        assertThat(count()).isEqualTo(1);
        assertThat(console.get(0).message()).startsWith("The body holds the first 1 of 3 messages");
        assertThat(kept.shortfall()).endsWith("(limit 1000 messages or 32 MB)");
    }
}
