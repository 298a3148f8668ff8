package dev.errand.kernel.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Position;
import dev.errand.model.Problem;
import org.junit.jupiter.api.Test;

class WarningsTest {
    private final Warnings warnings = new Warnings();

    private boolean add(String message) {
        return warnings.add(new Problem(Position.UNKNOWN, message));
    }

    @Test
    void aWarningBelongsToTheEarliestUnitThatGaveItWhicheverWasQuicker() {
        warnings.enterUnit(2);
        add("both");
        add("later");
        warnings.enterUnit(1);
        assertThat(add("both")).isFalse();
        warnings.enterUnit(3);
        warnings.leaveUnit();
        add("tear-down");
        assertThat(warnings.upToUnit(1)).extracting(Problem::message).containsExactly("both", "tear-down");
    }

    @Test
    void pastTheLimitAWarningIsStillGivenButNotRemembered() {
        for (int i = 1; i <= Warnings.MAX_REMEMBERED + 1; i++) {
            add("w" + i);
        }
        assertThat(add("w10000")).isFalse();
        assertThat(add("w10001")).isTrue();
        assertThat(warnings.all()).hasSize(10_000);
    }
}
