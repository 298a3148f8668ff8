package dev.errand.kernel.sending;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.load.Dialect;
import dev.errand.model.Repeat;
import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeLimitsTest {
    @Test
    void pollingGoesOnOnlyIfTheNextSendWouldStartBeforeItsLimit() {
        Repeat repeat = new Repeat(null, 1000, 30_000);
        assertThat(Polling.hasTimeToSendAgain(repeat, 28_999.999)).isTrue();
        assertThat(Polling.hasTimeToSendAgain(repeat, 29_000)).isFalse();
        assertThat(Polling.hasTimeToSendAgain(new Repeat(null, Long.MAX_VALUE, 30_000), 1))
                .isFalse();
    }

    @Test
    void aRequestHasAMinuteAndAScriptFiveSecondsUnlessOptionsSayOtherwise() {
        Rules usual = Rules.of(name -> List.of(), Dialect.WORKSPACE);
        assertThat(usual.timeout()).hasSeconds(60);
        assertThat(usual.scriptTimeout()).hasSeconds(5);
        Rules unlimited = Rules.of(name -> name.endsWith("timeout") ? List.of("0") : List.of(), Dialect.WORKSPACE);
        assertThat(unlimited.timeout()).isZero();
        assertThat(unlimited.scriptTimeout()).isZero();
    }

    @Test
    void aDeadlinePassesAtItsLimitAndZeroNever() {
        Deadline hour = Deadline.after(Duration.ofHours(1));
        Deadline used = hour.postponed(-Duration.ofHours(1).toNanos());
        assertThat(hour.postponed(-Duration.ofMinutes(59).toNanos()).hasPassed())
                .isFalse();
        assertThat(used.remainingNanos()).isZero();
        assertThat(hour.earlier(used)).isSameAs(used);
        assertThat(Deadline.after(Duration.ZERO).earlier(hour)).isSameAs(hour);
    }

    @Test
    void theLongestLimitThatCanBeTypedDoesNotOverflow() {
        assertThat(Deadline.after(Duration.ofMillis(Long.MAX_VALUE)).remainingNanos())
                .isGreaterThan(Duration.ofDays(36_499).toNanos());
    }
}
