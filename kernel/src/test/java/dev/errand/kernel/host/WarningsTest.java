package dev.errand.kernel.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class WarningsTest {
    private final List<Problem> told = new ArrayList<>();
    private final Warnings warnings = new Warnings(told::add);

    private boolean add(String message) {
        int before = told.size();
        warnings.add(new Problem(Position.UNKNOWN, message));
        return told.size() > before;
    }

    @Test
    void aWarningBelongsToTheEarliestUnitThatGaveItWhicheverWasQuicker() {
        AtomicLong unit = warnings.followLane();
        unit.set(2);
        add("both");
        add("later");
        unit.set(1);
        assertThat(add("both")).isFalse();
        unit.set(0);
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
