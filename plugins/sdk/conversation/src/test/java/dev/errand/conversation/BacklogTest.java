package dev.errand.conversation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BacklogTest {
    @Test
    void itTakesMessagesUntilThoseThatWaitArePastTheLimit() {
        Backlog<Long> backlog = new Backlog<>(size -> size);
        backlog.add(Backlog.MAX_BYTES - Backlog.OVERHEAD);
        backlog.add(0L);
        assertThatThrownBy(() -> backlog.add(0L)).hasMessageContaining("more than 64 MB");
        backlog.poll();
        backlog.add(0L);
        assertThat(backlog.size()).isEqualTo(2);
    }
}
